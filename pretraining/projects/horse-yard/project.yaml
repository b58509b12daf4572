values:
  field: [{value: top paddock, names: [top field]}, river meadow, sand school]
  feed: [hay, oats, {value: pellets, names: [nuts]}]
  way: [up, down]
  state: [on, off]
intents:
  turn_out: ["turn [Biscuit](horse) out in the [river meadow](field)", "[Captain Jack](horse) goes out to the [top paddock](field)", "put [Willow](horse) out", "mark [Duchess](horse) as turned out"]
  bring_in: ["bring [Willow](horse) in", "[Biscuit](horse) back to the stable", "mark [Rocket](horse) as stabled", "fetch in [Mister Darcy](horse)"]
  set_ration: ["set [Rocket](horse)'s [hay](feed) to [six](kilos) kilos", "[Duchess](horse) gets [two](kilos) kilos of [oats](feed)", "make the [pellets](feed) [1](kilos) kilo for [Pip](horse)", "[hay](feed) ration [8](kilos) for [Willow](horse)"]
  change_ration:
    - put [Pip](horse)'s [hay](feed) [up](way) by [one](kilos) kilo
    - "[cut](way:down) the [oats](feed) by [2](kilos) for [Rocket](horse)"
    - {speech: "[Biscuit](horse) is getting fat", slots: {way: down}}
    - {speech: "more [nuts](feed:pellets) for [Duchess](horse)", slots: {way: up}}
  walker:
    - horse walker [on](state)
    - switch the walker [off](state)
    - {speech: send them round, slots: {state: on}}
    - {speech: they've walked enough, slots: {state: off}}
  farrier:
    slots: {day: date}
    examples: ["book the farrier for [Pip](horse) on [Friday](day:2027-03-05)", "[Rocket](horse) needs shoeing [tomorrow](day:2027-03-03)", "farrier visit for [Willow](horse)", "get the blacksmith to [Duchess](horse) on [Thursday](day:2027-03-04)"]
  diary: ["yard diary [gate latch is loose](note)", "note down [grey mare was coughing](note)", "log that [the trough froze](note)", "write in the diary [shavings running low](note)"]
  locate: ["where is [Biscuit](horse)", "which field is [Pip](horse) in", "find [Captain Jack](horse)", "is [Rocket](horse) in or out"]
reject: [hold your horses, straight from the horse's mouth]
