values:
  mode: [fan, grill, {value: conventional, names: [top and bottom heat]}, steam, defrost]
intents:
  heat:
    slots:
      temperature: {type: number, unit: degC, min: 30, max: 280}
    examples:
      - preheat to [180](temperature) degrees
      - set the oven to [two hundred](temperature)
      - heat to [160](temperature) on [fan](mode)
  nudge:
    - turn it [up](direction) by [ten](amount) degrees
    - a little [cooler](direction:down)
    - "[lower](direction:down) the heat by [20](amount)"
  mode:
    - switch to [grill](mode)
    - use the [steam](mode) setting
    - "[defrost](mode) mode"
  timer:
    slots: {length: duration}
    examples:
      - set a timer for [twenty minutes](length:1200)
      - time [an hour](length:3600) for the [chicken](dish)
      - "[pizza](dish) timer [twelve minutes](length:720)"
  remaining:
    - how long is left
    - how much longer for the [bread](dish)
    - when will it be done
  switch_off: [turn the oven off, stop cooking, switch off]
  lock: [lock the door, put the child lock on, lock the oven]
reject:
  - this tastes great
  - turn the tap off
