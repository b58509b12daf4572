values:
  part: [boom, {value: arm, names: [dipper]}, blade]
  mode: [eco, power, {value: fine, names: [precision]}]
intents:
  depth:
    slots:
      depth: {type: number, unit: cm}
    examples: ["dig to [sixty](depth) centimetres", "set the depth to [90](depth)", "target depth [120](depth) cm"]
  depth_change:
    slots:
      amount: {type: number, unit: cm}
    examples: ["go [ten](amount) centimetres [deeper](direction)", "a bit [shallower](direction)", "[deeper](direction) by [5](amount)"]
  move: ["[raise](way:up) the [boom](part)", "[blade](part) [down](way)", "[lower](way:down) the [arm](part)"]
  mode: ["[eco](mode) mode", "switch to [power](mode)", "use [fine](mode) control"]
  mark: ["mark this spot as [water main](name)", "save a point called [corner one](name)", "drop a pin named [manhole](name)"]
  horn: [sound the horn, beep, give a warning toot]
  hours: [engine hours, how long has it run, read the hour meter]
