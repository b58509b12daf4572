values:
  direction: [left, right, up, down]
  mode: [brightfield, darkfield, {value: phase, names: [phase contrast]}, fluorescence]
intents:
  objective:
    - switch to the [forty](power) times objective
    - magnification [10](power)
    - use the [100](power) x lens
  stage:
    slots:
      distance: {type: number, unit: mm}
    examples:
      - move the stage [left](direction)
      - go [up](direction) [two](distance) millimetres
      - shift [right](direction) by [0.5](distance) mm
  focus: [autofocus, focus the image, find the focus]
  lamp:
    - lamp [brighter](change)
    - "[dim](change:dimmer) the lamp by [ten](percent) percent"
    - "[less](change:dimmer) light"
  mode:
    - change to [darkfield](mode)
    - "[fluorescence](mode) mode"
    - view in [phase](mode)
  capture:
    - capture an image
    - save a picture as [liver section](name)
    - take a snapshot named [control](name)
  annotate:
    - annotate [cells look irregular here](note)
    - add a note [staining is uneven](note)
    - comment [this needs a second opinion](note)
