values:
  item: [towels, pillows, {value: shampoo, names: [shower gel]}, blanket, iron, toothbrush]
intents:
  bring:
    - could I have some more [towels](item)
    - please send up [two](count) [pillows](item)
    - I need an [iron](item)
  wake_up:
    slots: {at: time}
    examples:
      - wake me at [6:30 am](at:06:30)
      - I would like a wake up call at [seven am](at:07:00)
      - set a morning call for [8 am](at:08:00)
  clean: [please make up my room, the room needs cleaning, send housekeeping]
  privacy:
    - turn [on](state) do not disturb
    - do not disturb [off](state)
    - switch the privacy sign [on](state)
  report:
    - report that [the shower is leaking](note)
    - tell maintenance [the safe will not open](note)
    - let reception know [the bulb has gone](note)
  taxi:
    slots: {at: time}
    examples:
      - book me a taxi to [the airport](destination)
      - I need a cab to [the opera house](destination) at [7 pm](at:19:00)
      - order a taxi
  breakfast: [when is breakfast served, what are the breakfast hours, how late can I get breakfast]
  checkout:
    confirm: true
    examples: [I would like to check out, check me out, close my bill]
reject:
  - what a lovely room
  - order a pizza
  - I had breakfast already
