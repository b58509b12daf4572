values:
  resident: [Mrs Patel, Mr Hughes, Doris, Albert, {value: Margaret, names: [Peggy]}, Stan]
  meal: [breakfast, lunch, {value: dinner, names: [supper]}]
intents:
  note:
    - note for [Doris](resident) [she slept badly](note)
    - add to [Albert](resident)'s notes that [his son visited](note)
    - write down for [Stan](resident) that [the rash is fading](note)
  fluids:
    slots:
      amount: {type: number, unit: ml}
    examples:
      - log [200](amount) ml for [Mrs Patel](resident)
      - record that [Stan](resident) drank [150](amount) millilitres
      - add [fifty](amount) ml to the fluid chart for [Doris](resident)
  meal:
    - mark [lunch](meal) as [eaten](outcome) for [Albert](resident)
    - record that [Margaret](resident) [refused](outcome) [breakfast](meal)
    - log [dinner](meal) [eaten](outcome) for [Mr Hughes](resident)
  read_notes:
    - read me the notes for [Doris](resident)
    - what's the latest on [Stan](resident)
    - show the handover for [Mr Hughes](resident)
  check_reminder:
    slots: {at: time}
    examples:
      - remind me to check on [Albert](resident) at [4 pm](at:16:00)
      - set a check for [Margaret](resident) at [10 pm](at:22:00)
      - schedule a visit to [Stan](resident) at [6 am](at:06:00)
  assistance:
    urgent: true
    examples: [I need help here, call a second carer, send assistance]
