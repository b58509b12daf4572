values:
  program: [{value: bisque, names: [biscuit]}, earthenware, stoneware, lustre]
intents:
  fire:
    confirm: true
    examples: ["start a [bisque](program) firing", "run the [stoneware](program) program", "fire the kiln for [lustre](program)"]
  peak:
    slots:
      temperature: {type: number, unit: degC}
    examples: ["set the peak to [1240](temperature) degrees", "top temperature [one thousand](temperature)", "go up to [980](temperature)"]
  ramp: ["ramp [faster](direction)", "[slow](direction:slower) the climb by [twenty](rate) degrees an hour", "heat more [slowly](direction:slower)"]
  soak:
    slots: {time: duration}
    examples: ["soak for [fifteen minutes](time:900)", "hold the temperature for [an hour](time:3600)", "add a [ten minute](time:600) soak"]
  damper: ["[open](state) the damper", "damper [closed](state)", "[shut](state:closed) the damper"]
  reading: [how hot is the kiln, read the pyrometer, current temperature]
  log: ["log [the top shelf is underfired](note)", "note that [cone six is down](note)", "write in the firing log [new elements fitted](note)"]
