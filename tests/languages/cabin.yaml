values:
  room: [hall, study, porch]
  appliance: [kettle, radio, projector]
  guest: [Noor, Felix, Greta]
intents:
  appliance_on:
    - turn on the [kettle](appliance)
    - switch the [radio](appliance) on
  appliance_off:
    - turn off the [kettle](appliance)
    - switch the [projector](appliance) off
  all_off:
    - turn off all the lights
    - switch every light off
  lamp:
    - turn [on](state) the [hall](room) lamp
    - switch the [study](room) lamp [off](state)
  set_volume:
    - set the volume to [four](level)
    - volume [six](level)
  change_volume:
    - turn the volume [up](way)
    - turn the volume [down](way) by [two](step)
    - "[raise](way:up) the volume by [three](step)"
    - make it [quieter](way:down)
  set_heat:
    - set the heating to [twenty](degrees) degrees
    - make it [nineteen](degrees) degrees
  play:
    - play [Blue Train](track)
    - play [some folk](track)
    - put on [Nina Simone](track)
  tell:
    - tell [Noor](guest) that [dinner is ready](message)
    - text [Felix](guest) [we are on the porch](message)
  scroll:
    - go down [three](lines) lines
    - go down
  cancel_taxi:
    - cancel the taxi
    - call off the taxi
  wipe_log:
    confirm: inexact
    examples: [erase the log, delete the log]
  halt:
    urgent: true
    examples: [stop, halt]
