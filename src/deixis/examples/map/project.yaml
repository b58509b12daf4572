# The map search of D'Ulizia's thesis: what to look for is spoken, sketched or written.
format: 1
language: en
values:
  feature:
    - {value: house, names: [houses]}
    - {value: school, names: [schools]}
    - {value: river, names: [rivers]}
    - {value: road, names: [roads]}
    - {value: park, names: [parks]}
  landmark: [school, station, river, park]
  detail: [name, length, area]
intents:
  find:
    - show the [rivers](feature) in [Rome](city)
    - find [houses](feature) near the [station](landmark)
    - show [parks](feature)
    - speech: show this in [Turin](city)
      sketch: "[road](feature)"
    - speech: show this near the [school](landmark)
      sketch: "[house](feature)"
  describe:
    - tell me the [length](detail) of the [river](feature)
    - speech: describe the [river](feature)
      handwriting: "[name](detail)"
  centre:
    - centre the map [here](at:@point)
    - zoom in [there](at:@point)
  measure:
    - how far is it from [here](from:@point) to [there](to:@point)
    - measure from [there](from:@point) to [here](to:@point)
