values:
  mode: [{value: self use, names: [self consumption]}, backup, export]
intents:
  production: [how much are the panels making, solar output, what are we generating]
  level: [how full is the battery, state of charge, battery percentage]
  reserve: ["keep [twenty](percent) percent in reserve", "set the reserve to [30](percent)", "reserve level [fifty](percent) percent"]
  reserve_change: ["[raise](direction:up) the reserve by [ten](percent) percent", "reserve [down](direction)", "hold [more](direction:up) back"]
  charge:
    slots: {at: time}
    examples: [charge from the grid, "start a grid charge at [2 am](at:02:00)", "top up the battery at [11 pm](at:23:00)"]
  mode: ["switch to [backup](mode) mode", "[export](mode) mode", "go back to [self use](mode)"]
  earnings:
    slots: {day: date}
    examples: [what have we earned, "how much did we sell on [March 1st](day:2027-03-01)", export earnings]
