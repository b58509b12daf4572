encoder: none
values:
  room: [kitchen, bedroom, garage, hallway]
  state: [on, off]
  contact: [Ann, Peter, Siobhan]
pronunciations:
  Siobhan: SH IH0 V AO1 N
intents:
  light:
    - turn [on](state) the [kitchen](room) light
    - turn [off](state) the [bedroom](room) light
    - switch the [garage](room) light [on](state)
  call:
    - call [Ann](contact)
    - call [Peter](contact) at home
  tell:
    - tell [Ann](contact) [the parcel has arrived](message)
    - tell [Peter](contact) [dinner is ready](message)
  timer:
    - set a timer for [five](minutes) minutes
    - set a timer for [twenty](minutes) minutes
  move:
    - put [that](object:@entity) [there](to:@point)
  unlock:
    confirm: true
    examples: [unlock the front door]
