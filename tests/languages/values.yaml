values:
  person: [Ada, Ben]
intents:
  raise:
    slots: {height: {type: number, unit: cm}}
    examples:
      - raise the desk by [20](height) centimetres
      - lift the desk [one](height) metre
      - speech: move the desk up by two inches
        slots: {height: 5.08}
  heat:
    slots: {warmth: {unit: degC, min: 5, max: 30}}
    examples:
      - heat the room to [twenty degrees](warmth)
  pay:
    slots: {amount: {type: number, unit: EUR}}
    examples:
      - pay [Ada](person) [fifteen](amount) euros
      - send [20](amount) euros to [Ben](person)
  locker:
    slots: {locker: code}
    examples:
      - open locker [b seven](locker)
      - unlock locker [oh four two](locker:042)
      - speech: release locker one two
        slots: {locker: 12}
  water:
    slots: {repeat: recurrence}
    examples:
      - water the plants [every day](repeat)
      - water the plants on [Mondays](repeat)
      - water the plants [on gym days](repeat:FREQ=WEEKLY;BYDAY=MO,TH)
  scroll:
    - go down [three](lines) lines
    - scroll down [10](lines) lines
