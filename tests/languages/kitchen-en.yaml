language: en
values:
  dish: [Tomato Soup, Fish and Chips, Chef's Special, Crème Brûlée, "Menu No. 2", Pad Thai, Pad Thai Deluxe]
  station: [grill, pastry, cold line]
  cook: [Ida Berg, Omar Diaz, Noël Petit]
  power: [on, off]
intents:
  recipe:
    - display [tomato soup](dish)
    - bring up [pad thai](dish)
    - open the recipe for [tomato soup](dish) please
  weigh:
    - weigh out [200](grams) grams
    - measure [fifty](grams) grams
  flame:
    slots:
      level: {type: percentage, min: 0, max: 100}
    examples:
      - flame at [twenty percent](level)
      - put the flame on [60%](level)
  timer:
    slots: {length: duration}
    examples:
      - start a timer for [five minutes](length)
      - count down [an hour](length)
  delivery:
    slots: {day: date, at: time}
    examples:
      - book a delivery [tomorrow](day) at [6 pm](at)
      - expect the van on [friday](day)
  step:
    slots: {rank: ordinal}
    examples:
      - read the [second](rank) step
      - jump to the [5th](rank) step
  lookup:
    - look up [saffron](ingredient)
    - look up [sea salt](ingredient) in [pastry](station)
    - do we have [olive oil](ingredient)
  note:
    - notify [Ida Berg](cook) [the oven is hot](message)
    - notify [Omar Diaz](cook) [we are out of eggs](message)
  page:
    - page [Omar Diaz](cook)
    - speech: page this cook
      gesture: "[Ida Berg](cook)"
  void:
    - speech: void this
      gesture: "[t4](ticket)"
    - speech: scrap that ticket
      gesture: "[t7](ticket)"
  wipe:
    - erase the orders
    - erase the [grill](station) orders
  fan:
    - switch the fan [on](power)
    - switch [off](power) the fan
  heat:
    - raise the heat
    - increase the heat
  close:
    confirm: true
    examples: [close the till]
  gas:
    match: exact
    examples: [vent the gas line]
reject:
  - page turner
