# The flight timetable of D'Ulizia's thesis: airlines and cities are named, or touched on a map.
format: 1
language: en
values:
  airline: [Blue Heron, Northwind, Air Aurora]
  destination: [Rome, Paris, Berlin, Lisbon, New York]
intents:
  airlines:
    - which airlines fly to [Rome](destination)
    - who flies to [New York](destination)
    - speech: what company flies here
      gesture: "[Paris](destination)"
  serves:
    - does [Northwind](airline) fly to [Berlin](destination)
    - speech: does this company fly here
      gesture: ["[Blue Heron](airline)", "[Lisbon](destination)"]
    - speech: does [Air Aurora](airline) go there
      gesture: "[Rome](destination)"
  timetable:
    slots:
      day: {type: date, required: false}
    examples:
      - show the flights to [Paris](destination) [tomorrow](day)
      - list flights to [Lisbon](destination) on [friday](day)
      - show the flights to [Berlin](destination)
  zoom:
    - zoom in on [Paris](destination)
    - speech: zoom this
      gesture: "[Rome](destination)"
    - speech: zoom
      gesture: "[Berlin](destination)"
  book:
    confirm: true
    examples:
      - book a seat with [Northwind](airline)
      - speech: i want to take this
        gesture: "[Air Aurora](airline)"
