values:
  program: [cottons, wool, {value: delicates, names: [gentle]}, quick, {value: eco, names: [economy]}]
intents:
  wash:
    - start a [cottons](program) wash at [sixty](degrees) degrees
    - run the [wool](program) cycle
    - wash this at [30](degrees)
  spin:
    - set the spin to [1200](rpm)
    - spin at [eight hundred](rpm)
    - spin speed [600](rpm)
  dryness:
    - dry it [more](direction)
    - a bit [less](direction) drying
    - leave the clothes [damper](direction:less)
  delay:
    slots: {wait: duration}
    examples:
      - delay the start by [two hours](wait:7200)
      - start in [thirty minutes](wait:1800)
      - wait [an hour](wait:3600) before washing
  finish_by:
    slots: {at: time}
    examples:
      - have it finished by [7 am](at:07:00)
      - end the wash at [six pm](at:18:00)
      - be done by [9 pm](at:21:00)
  rinse: [add an extra rinse, rinse it again, one more rinse]
  remaining: [how long to go, is the washing done, when does the cycle end]
  pause: [pause the wash, hold on, pause]
