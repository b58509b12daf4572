values:
  side: [{value: left, names: [anticlockwise]}, {value: right, names: [clockwise]}]
intents:
  hoist:
    slots:
      distance: {type: number, unit: m}
    examples:
      - hoist [up](direction)
      - "[lower](direction:down) the hook [two](distance) metres"
      - load [up](direction) by [five](distance)
  height:
    slots:
      height: {type: number, unit: m}
    examples:
      - hook to [twenty](height) metres
      - set hook height [8](height)
      - take the load to [fifteen](height) metres
  slew:
    - slew [left](side)
    - swing [right](side) [thirty](angle) degrees
    - rotate the jib [left](side) by [10](angle)
  trolley:
    - trolley [out](way)
    - bring the trolley [in](way)
    - run the trolley [out](way)
  weight: [what does the load weigh, weight on the hook, read the load cell]
  wind: [wind speed, how windy is it, what is the wind doing]
  stop:
    urgent: true
    examples: [stop, all stop, hold it]
