values:
  filter: [red, green, blue, {value: h-alpha, names: [hydrogen alpha]}, luminance]
  direction: [north, south, east, west]
intents:
  goto:
    - go to [Saturn](target)
    - point at [the Orion Nebula](target)
    - slew to [Vega](target)
    - find [Andromeda](target)
  nudge:
    - nudge [north](direction)
    - move [east](direction) by [five](arcminutes) arcminutes
    - a bit further [south](direction)
  expose:
    slots: {length: duration}
    examples:
      - take a [thirty second](length:30) exposure
      - shoot [ten](frames) frames of [two minutes](length:120)
      - expose for [five seconds](length:5)
  filter:
    - use the [red](filter) filter
    - change filter to [luminance](filter)
    - "[h-alpha](filter) filter"
  open_dome: [open the dome, open the shutter, roll back the roof]
  close_dome: [close the dome, shut the roof, close the shutter]
  rises:
    - when does [Mars](target) rise
    - what time is [the moon](target) up
    - rise time for [Sirius](target)
  park: [park the telescope, go to the park position, stow the mount]
