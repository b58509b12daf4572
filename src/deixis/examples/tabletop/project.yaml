# "Put that there", after Bolt (1980). The marks alone teach taps, loops, arrows, gaze,
# descriptions ("the red cup") and "it". The things come with each utterance, in its context.
format: 1
language: en
values:
  colour: [red, green, blue, yellow]
intents:
  move:
    - put [that](object:@entity) [there](to:@point)
    - move [this](object:@entity) [here](to:@point)
    - drag [that one](object:@entity) to [this spot](to:@point)
  paint:
    - paint [this](object:@entity) [red](colour)
    - make [that](object:@entity) [blue](colour)
    - colour [it](object:@entity) [green](colour)
  swap:
    - swap [this](first:@entity) with [that](second:@entity)
    - exchange [this](first:@entity) and [that](second:@entity)
  delete:
    - delete [this](objects:@entity)
    - remove [these](objects:@entity)
    - get rid of [those](objects:@entity)
  undo:
    - undo
    - take that back
