values:
  direction: [left, right, forward, {value: back, names: [backwards]}]
intents:
  take_off: [take off, launch the drone, get airborne]
  land:
    confirm: true
    examples: [land, land here, bring it in to land]
  altitude:
    slots:
      height: {type: number, unit: m}
    examples:
      - climb to [thirty](height) metres
      - set altitude [50](height)
      - descend to [ten](height) metres
  move:
    slots:
      distance: {type: number, unit: m}
    examples:
      - fly [left](direction) [five](distance) metres
      - move [forward](direction)
      - go [back](direction) by [twelve](distance) metres
  hold:
    urgent: true
    examples: [stop, hover, hold position]
  photo: [take a photo, snap a picture, capture a still]
  battery: [how much battery is left, battery level, how long can we stay up]
reject:
  - the land belongs to the farmer
