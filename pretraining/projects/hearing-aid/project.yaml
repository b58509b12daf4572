values:
  ear: [left, right, both]
  program: [restaurant, music, outdoor, {value: everyday, names: [normal]}, {value: loop, names: [telecoil]}]
intents:
  louder: [louder, "turn the [left](ear) one up", "volume up by [two](steps)"]
  softer: [softer, "turn the [right](ear) ear down", "volume down by [one](steps)"]
  volume: ["set the volume to [five](level)", "[left](ear) ear on [7](level)", "level [three](level)"]
  program: ["[restaurant](program) mode", "switch to the [music](program) program", "use the [loop](program)"]
  stream: ["stream from [the television](device)", "connect to [my phone](device)", "listen to [the tablet](device)"]
  battery: [how is the battery, "battery in the [left](ear) one", do they need charging]
  find: [find my hearing aids, "where is the [right](ear) one", I have lost my hearing aid]
