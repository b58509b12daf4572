# A language for a desk lamp and a timer. Change anything, then:
#   deixis learn . -o app.deixis
#   deixis interpret app.deixis "could you make the lamp green"
format: 1
language: en

# A slot with a list takes only these values. Other slots take any number, or any words.
values:
  state: [on, off]
  colour:
    - red
    - green
    - blue
    - {value: white, names: [daylight]}

# About ten examples a command work well. Mark each value as [its words](slot).
intents:
  power:
    - turn the lamp [on](state)
    - turn [off](state) the light
    - switch the light [off](state)
    - switch [on](state) the lamp
    - lamp [on](state)
    - lights [off](state)
  colour:
    - make the lamp [red](colour)
    - set the light to [blue](colour)
    - change the colour to [green](colour)
    - i want [daylight](colour)
  timer:
    slots:
      length: {type: duration, required: true}
    examples:
      - set a timer for [ten minutes](length)
      - wake me in [an hour](length)
      - start a [30 second](length) timer
  remind:
    - remind me to [water the plants](note)
    - make a note to [call the bank](note)

# Sentences that look like commands and are none.
reject:
  - light reading
