values:
  club: [driver, putter, {value: wedge, names: [sand wedge]}, hybrid, long iron]
  target: [{value: pin, names: [flag]}, green, bunker, water]
intents:
  distance: ["how far to the [pin](target)", "distance to the [bunker](target)", "what's the yardage to the [green](target)"]
  advice: [which club should I use, recommend a club, what do I hit from here]
  score: ["put me down for a [five](strokes)", "give [Alan](player) a [four](strokes)", "record [six](strokes) for [Jean](player)"]
  penalty: [add a penalty stroke, "add [two](strokes) penalty shots for [Alan](player)", "penalise [Jean](player)"]
  shot: ["track this shot with the [driver](club)", "log a [wedge](club) shot", "mark a shot with the [hybrid](club)"]
  hole: ["go to hole [seven](number)", "show hole [12](number)", "switch to number [three](number)"]
  trolley: ["trolley [faster](direction)", "[slow](direction:slower) the trolley down", "make the cart go [slower](direction)"]
