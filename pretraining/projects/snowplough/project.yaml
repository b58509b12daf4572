values:
  side: [left, right]
  way: [up, down]
  state: [on, off]
  material: [{value: salt, names: [rock salt]}, sand, brine]
intents:
  lower: [drop the blade, lower the plow, blade down, put the plow on the road]
  lift: [raise the blade, lift the plow, blade up, get the plow off the road]
  angle:
    - angle the blade [left](side)
    - throw the snow to the [right](side)
    - swing the plow [right](side)
    - {speech: cast it toward the driver's side, slots: {side: left}}
  set_rate: ["set the spreader to [300](pounds)", "spread at [two hundred](pounds) pounds", "application rate [450](pounds)", "run the spinner at [150](pounds)"]
  change_rate:
    - spreader [up](way) by [fifty](pounds)
    - take the rate [down](way) [25](pounds)
    - {speech: lay it on heavier, slots: {way: up}}
    - {speech: we're wasting salt, slots: {way: down}}
  material: ["switch to [brine](material)", "use [sand](material)", "start putting down [salt](material)", "change the mix to [rock salt](material:salt)"]
  beacon:
    - beacons [on](state)
    - shut the strobes [off](state)
    - {speech: light me up, slots: {state: on}}
    - {speech: go dark, slots: {state: off}}
  cleared: ["mark [maple street](road) as cleared", "[county road nine](road) is done", "check off [the school loop](road)", "log [route 28](road) as plowed"]
  dispatch: ["tell dispatch [I need a refill](message)", "radio in [car in the ditch](message)", "message the depot [running an hour behind](message)", "let base know [bridge is icing](message)"]
