values:
  way: [up, down]
  heading: [forward, {value: reverse, names: [backwards]}]
  route: [{value: main, names: [straight]}, {value: branch, names: [diverging]}]
  state: [on, off]
intents:
  select: ["give me control of [mallard](loco)", "select [the blue pullman](loco)", "i'll drive [big boy](loco)", "switch the throttle to [the shunter](loco)"]
  set_speed: ["speed step [20](step)", "set the throttle to [forty](step)", "run her at [12](step)", "make the speed [sixty](step)"]
  nudge:
    - throttle [up](way) by [five](step)
    - notch [down](way) [two](step)
    - {speech: faster, slots: {way: up}}
    - {speech: she'll come off at that speed, slots: {way: down}}
  direction: ["go [forward](heading)", "put her in [reverse](heading)", "run [backwards](heading:reverse)", "direction [forward](heading)"]
  points: ["set points [3](turnout) to the [branch](route)", "turnout [seven](turnout) [straight](route:main)", "throw [12](turnout) for the [main](route)", "line switch [one](turnout) [diverging](route:branch)"]
  couple: [couple up, hook on the wagons, attach the coaches, join the train]
  uncouple: [uncouple, drop the wagons, detach the coaches, split the train]
  smoke:
    - smoke [on](state)
    - turn the steam effect [off](state)
    - {speech: let her puff, slots: {state: on}}
    - {speech: the room stinks of smoke oil, slots: {state: off}}
  announce: ["announce [the express is running late](text)", "station speaker say [mind the gap](text)", "make the announcement [all change here](text)", "tell the passengers [platform two for the coast](text)"]
