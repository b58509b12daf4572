values:
  zone: [neck, shoulders, {value: lower back, names: [lumbar]}, calves, feet]
  style: [kneading, tapping, shiatsu, rolling]
  way: [{value: up, names: [harder]}, {value: down, names: [softer]}]
  state: [on, off]
intents:
  focus: ["work on my [neck](zone)", "do the [feet](zone)", "concentrate on the [lumbar](zone:lower back)", "[kneading](style) on my [shoulders](zone)", "use [shiatsu](style)"]
  set_strength: ["set the strength to [3](level)", "intensity [five](level)", "pressure level [two](level)", "put it on strength [4](level)"]
  change_strength:
    - "[harder](way:up)"
    - strength [down](way) by [one](level)
    - go [two](level) levels [softer](way:down)
    - {speech: that hurts, slots: {way: down}}
  recline: [recline the chair, lay me back, tip me backwards, zero gravity position]
  upright: [sit me up, bring the chair upright, raise the backrest, back to sitting]
  heat:
    - heat [on](state)
    - switch the warmer [off](state)
    - {speech: warm me up, slots: {state: on}}
    - {speech: I'm sweating, slots: {state: off}}
  program: ["run [sunday soak](title)", "start the [deep sleep](title) program", "give me [after golf](title)", "load my [morning stretch](title) routine"]
  timer:
    slots: {span: duration}
    examples: ["set the timer for [ten minutes](span:600)", "a [twenty minute](span:1200) session", "session length [15 minutes](span:900)", "time me for [half an hour](span:1800)"]
  log: ["note for my therapist [left side is tight](note)", "log that [I slept badly](note)", "pain diary [stiff after gardening](note)", "write down [better than yesterday](note)"]
reject: [he's a pain in the neck]
