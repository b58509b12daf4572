values:
  stitch: [straight, zigzag, buttonhole, {value: overlock, names: [overcast]}, blind hem]
intents:
  stitch: ["select [zigzag](stitch)", "use a [straight](stitch) stitch", "switch to [buttonhole](stitch)"]
  length:
    slots:
      length: {type: number, unit: mm}
    examples:
      - stitch length [three](length)
      - set the length to [2.5](length) mm
      - make the stitches [four](length) millimetres
  tension:
    - "[tighten](direction:up) the tension"
    - tension [down](direction) by [one](steps)
    - "[loosen](direction:down) the thread"
  foot: ["presser foot [up](position)", "[lower](position:down) the foot", "[lift](position:up) the foot"]
  cut: [cut the thread, snip, trim the threads]
  embroider:
    - embroider [Amelia](text)
    - stitch the words [home sweet home](text)
    - monogram [JRB](text)
  bobbin: [how much is left on the bobbin, bobbin level, is the bobbin running out]
  stop:
    urgent: true
    examples: [stop, stop sewing, halt]
