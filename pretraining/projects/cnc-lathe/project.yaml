values:
  axis: [x, z]
intents:
  spindle_speed:
    - spindle [800](rpm) rpm
    - set the spindle to [twelve hundred](rpm)
    - run at [500](rpm) rpm
  feed_change:
    - feed [up](direction) [ten](percent) percent
    - "[reduce](direction:down) the feed by [5](percent) percent"
    - feed [down](direction)
  jog:
    slots:
      distance: {type: number, unit: mm}
    examples:
      - jog [x](axis) [two](distance) millimetres
      - move [z](axis) by [10](distance)
      - step [z](axis) [0.5](distance) mm
  tool:
    - tool [three](number)
    - change to tool [7](number)
    - index the turret to [one](number)
  coolant:
    - coolant [on](state)
    - turn the coolant [off](state)
    - "[start](state:on) coolant"
  load:
    slots:
      program: {type: code}
    examples:
      - load program [A120](program)
      - open program [B 4 7](program:B47)
      - call up [K9](program)
  halt:
    urgent: true
    examples: [stop, emergency stop, halt the machine]
