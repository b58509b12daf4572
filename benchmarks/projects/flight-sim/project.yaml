values:
  view: [cockpit, {value: chase, names: [outside]}, tower, wing]
intents:
  gear: ["gear [up](position)", "[lower](position:down) the landing gear", "[retract](position:up) the gear"]
  flaps: ["flaps [fifteen](degrees)", "set flaps to [5](degrees)", "give me [thirty](degrees) degrees of flap"]
  altitude:
    - climb to [eight thousand](feet) feet
    - descend to [3000](feet)
    - maintain [five thousand](feet) feet
  altitude_change:
    - go [up](direction) by [five hundred](feet) feet
    - "[descend](direction:down) by [1000](feet)"
    - a little [higher](direction:up)
  autopilot: ["autopilot [on](state)", "[disengage](state:off) the autopilot", "turn [off](state) autopilot"]
  direct:
    - fly direct to [Innsbruck](airport)
    - divert to [Shannon](airport)
    - set [Oslo](airport) as the destination
  view: ["[cockpit](view) view", "switch to the [tower](view) camera", "show me the [wing](view)"]
  fuel: [fuel remaining, how much fuel is on board, say fuel]
