encoder: none
values:
  colour: [red, green, blue]
intents:
  move:
    - put [that](object:@entity) [there](to:@point)
    - move [this](object:@entity) [here](to:@point)
  paint:
    - paint [this](object:@entity) [red](colour)
  remove:
    confirm: true
    examples:
      - remove [this](object:@entity)
  note:
    - speech: note this
      handwriting: "[milk](text)"
  grid:
    - show the grid
