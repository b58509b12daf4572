# A house
---
type: entity
name: room
automatically_extensible: false
values:
  - hall
  - [lounge, living room]
---
type: intent
name: heat
slots:
  - {name: place, entity: room}
utterances:
  - heat the [place] for [length:snips/duration](ten minutes)
  - warm the [place](lounge) to [level:snips/temperature](20 degrees)
  - warm it at [moment:snips/datetime]
