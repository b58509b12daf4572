values:
  position: [entry, {value: rinse, names: [spit]}, upper jaw, lower jaw]
  finding: [{value: caries, names: [decay, cavity]}, filling, crown, missing]
intents:
  preset:
    - go to the [rinse](position) position
    - chair to [entry](position)
    - position for the [upper jaw](position)
  height:
    slots:
      distance: {type: number, unit: cm}
    examples:
      - chair [up](direction)
      - "[lower](direction:down) the chair [five](distance) centimetres"
      - "[raise](direction:up) the patient by [10](distance)"
  lamp: ["lamp [on](state)", "switch the light [off](state)", "turn [on](state) the operating light"]
  drill_speed:
    - handpiece at [sixty](percent) percent
    - set the drill to [40](percent)
    - drill speed [eighty](percent)
  chart:
    - chart [caries](finding) on tooth [fourteen](tooth)
    - mark [36](tooth) as [missing](finding)
    - record a [crown](finding) on [twenty one](tooth)
  xray:
    - show the x-ray
    - bring up the x-ray of tooth [26](tooth)
    - display the radiograph
  cup: [fill the cup, water for the patient, refill the beaker]
  stop:
    urgent: true
    examples: [stop, stop the chair, freeze]
