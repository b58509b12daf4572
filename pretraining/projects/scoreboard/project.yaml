values:
  team: [{value: home, names: [hosts]}, {value: away, names: [visitors, guests]}]
intents:
  add: ["[two](points) points [home](team)", "give [away](team) [three](points)", "add [one](points) to the [visitors](team:away)"]
  subtract: ["take [two](points) off [home](team)", "[away](team) minus [one](points)", "deduct [three](points) from [home](team)"]
  set: ["set [home](team) to [forty](points)", "[away](team) score is [52](points)", "put [away](team) on [ten](points)"]
  foul: ["foul on number [seven](player) [home](team)", "[away](team) foul", "charge [23](player) of the [visitors](team:away) with a foul"]
  start_clock: [start the clock, clock on, run the clock]
  stop_clock:
    urgent: true
    examples: [stop the clock, clock off, hold the time]
  timeout: ["timeout [home](team)", "give [away](team) a timeout", "log a timeout for the [hosts](team:home)"]
  score: [what's the score, who is winning, read the score]
