encoder: none
values:
  colour: [red, green, blue]
  name: [Professor, Student, Lecture Hall]
intents:
  move:
    - put [that](object:@entity) [there](to:@point)
    - move [this](object:@entity) [here](to:@point)
  remove:
    - remove [these](objects:@entity)
    - remove [this](objects:@entity)
  join:
    - link [this](from:@entity) to [that](to_node:@entity)
  paint:
    - paint [this](object:@entity) [red](colour)
  add:
    - speech: add this
      sketch: "[rectangle](shape)"
    - speech: add this
      sketch: "[circle](shape)"
    - speech: add the [rhombus](shape)
      sketch: "[rhombus](shape)"
    - speech: add this called this
      sketch: "[rectangle](shape)"
      handwriting: "[Student](name)"
  caption:
    - speech: caption [this](object:@entity)
      handwriting: "[exit](text)"
  grid:
    - show the grid
  halt:
    urgent: true
    examples: [stop]
