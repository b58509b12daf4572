values:
  group: [house lights, front wash, backlight, {value: spot, names: [spotlight, follow spot]}, footlights, cyc]
  colour: [red, blue, amber, green, white, magenta]
intents:
  level:
    - "[front wash](group) at [fifty](percent) percent"
    - set the [spot](group) to [80](percent)
    - bring the [house lights](group) to [twenty](percent) percent
  brighter:
    - brighten the [cyc](group)
    - "[backlight](group) up by [ten](percent)"
    - more [front wash](group)
  dimmer:
    - dim the [house lights](group)
    - take the [spot](group) down by [five](percent) percent
    - less [backlight](group)
  colour:
    - make the [cyc](group) [blue](colour)
    - "[footlights](group) in [amber](colour)"
    - change the [backlight](group) to [red](colour)
  cue:
    - go to cue [twelve](number)
    - run cue [4](number)
    - cue [thirty](number) go
  save:
    - save this look as [sunrise](name)
    - record this as [act two opening](name)
    - store the scene under [storm](name)
  blackout: [blackout, kill all the lights, go to black]
