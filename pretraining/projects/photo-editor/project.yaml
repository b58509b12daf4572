values:
  setting: [brightness, contrast, saturation, {value: sharpness, names: [sharpening]}, warmth]
  filter: [sepia, {value: mono, names: [black and white]}, vintage, vivid]
intents:
  set:
    - set [contrast](setting) to [40](value)
    - "[brightness](setting) [sixty](value)"
    - put the [warmth](setting) at [ten](value)
  adjust:
    - "[increase](direction:up) the [saturation](setting)"
    - turn [brightness](setting) [down](direction) by [five](value)
    - a bit [more](direction:up) [contrast](setting)
    - "[less](direction:down) [warmth](setting)"
  filter:
    - apply the [sepia](filter) filter
    - make it [black and white](filter:mono)
    - use [vivid](filter)
  rotate:
    - rotate [left](way)
    - turn the photo [right](way)
    - rotate it [ten](angle) degrees to the [right](way)
  caption:
    - add the caption [summer at the lake](text)
    - caption it [our first house](text)
    - write [happy birthday](text) under the picture
  export: [export the photo, save a copy, export this as a file]
  undo: [undo, undo that, revert the last edit]
