values:
  side: [port, starboard]
  tank: [{value: fuel, names: [diesel]}, {value: water, names: [fresh water]}, waste]
  light: [anchor, navigation, deck]
intents:
  heading:
    - steer [270](degrees)
    - set the heading to [ninety](degrees) degrees
    - new course [145](degrees)
  turn:
    - come [ten](degrees) degrees to [port](side)
    - turn to [starboard](side)
    - alter course by [five](degrees) to [starboard](side)
  navigate:
    - take us to [Falmouth](destination)
    - plot a route to [Gull Rock](destination)
    - navigate to [the marina](destination)
  tank:
    - how full is the [fuel](tank) tank
    - how much [water](tank) do we have
    - "[waste](tank) tank level"
  lights:
    - "[deck](light) lights [on](state)"
    - switch [off](state) the [anchor](light) light
    - turn the [navigation](light) lights [on](state)
  drop_anchor:
    confirm: true
    examples: [drop the anchor, let go the anchor, anchor here]
  depth: [how deep is it, what's the depth, read the sounder]
