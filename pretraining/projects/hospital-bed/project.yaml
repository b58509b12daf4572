values:
  part: [{value: head, names: [backrest, back]}, {value: legs, names: [feet, knees]}, {value: bed, names: [whole bed]}]
intents:
  raise:
    - raise the [head](part)
    - lift my [legs](part) by [ten](angle) degrees
    - "[bed](part) up"
  lower:
    - lower the [head](part) by [five](angle) degrees
    - put my [legs](part) down
    - lower the [bed](part)
  set_angle:
    - set the [head](part) to [thirty](angle) degrees
    - "[legs](part) at [15](angle) degrees"
    - put the [backrest](part:head) at [sixty](angle)
  flat: [lay me flat, flatten the bed, go to the flat position]
  call_nurse: [call the nurse, I need a nurse, get someone to help me]
  tell_nurse:
    - tell the nurse [I would like some water](message)
    - let the nurses know [my drip is beeping](message)
    - message the desk that [I am ready for my wash](message)
  light:
    - reading light [on](state)
    - turn the light [off](state)
    - switch [on](state) my lamp
  stop:
    urgent: true
    examples: [stop, stop moving, that's enough]
