values:
  room: [crypt, {value: submarine, names: [sub]}, {value: laboratory, names: [lab]}, vault]
  way: [up, down]
  state: [on, off]
intents:
  unlock: ["unlock the [crypt](room)", "release the maglock in the [vault](room)", "open the [lab](room:laboratory) door", pop the exit]
  lock: ["lock the [submarine](room)", "seal the [vault](room) door", engage the maglock, "lock them in the [crypt](room)"]
  hint:
    - send the hint [look under the rug](text)
    - tell the [crypt](room) [count the candles](text)
    - clue for the [vault](room) [the painting moves](text)
    - put [try the red key](text) on their screen
  set_clock:
    slots: {span: duration}
    examples: ["set the countdown to [sixty minutes](span:3600)", "[lab](room:laboratory) clock to [ten minutes](span:600)", "make the timer read [five minutes](span:300)", "countdown at [45 minutes](span:2700)"]
  add_time:
    slots: {span: duration}
    examples: ["give them [two minutes](span:120) extra", "add [thirty seconds](span:30) in the [vault](room)", "extend the countdown by [five minutes](span:300)", "another [minute](span:60) for the [sub](room:submarine)"]
  fog:
    - fog [on](state) in the [crypt](room)
    - switch the smoke machine [off](state)
    - {speech: make it misty, slots: {state: on}}
    - {speech: clear the air, slots: {state: off}}
  sound:
    - soundtrack [up](way)
    - turn the ambience [down](way) in the [sub](room:submarine)
    - {speech: they can't hear each other, slots: {way: down}}
    - {speech: louder effects, slots: {way: up}}
  check_in: ["check in [the clueless crew](team)", "register [team biscuit](team) for the [vault](room)", "sign in [hens on tour](team)", "next group is called [lock stock](team)"]
  progress: ["how far along is the [crypt](room)", "which puzzle is the [lab](room:laboratory) on", progress report, how many puzzles are solved]
