values:
  source: [{value: room, names: [floor]}, phone, {value: internet, names: [online]}]
  way: [up, down]
  state: [on, off]
intents:
  open_lot: ["open lot [42](lot)", "start the bidding on [seventeen](lot)", "bring up lot [203](lot)", "we're on to lot [nine](lot)"]
  close_lot: [close the lot, hammer down, end the bidding, that's sold]
  set_ask: ["set the ask to [500](amount)", "asking [two hundred](amount)", "put the price at [80](amount)", "show [1200](amount) on the board"]
  move_ask:
    - go [up](way) by [fifty](amount)
    - bring the ask [down](way) [twenty](amount)
    - "[raise](way:up) it [ten](amount)"
    - {speech: nobody's biting at that price, slots: {way: down}}
  bid: ["take a bid from the [room](source)", "[phone](source) bid of [300](amount)", "accept the [internet](source) bid", "record [90](amount) from the [floor](source:room)"]
  buyer: ["the buyer is [Mrs Ashworth](name)", "knock it down to [Harlan Tate](name)", "assign the lot to [Bexley Antiques](name)", "put [Mr Cho](name) as purchaser"]
  find: ["find the [Meissen](item) lot", "which lot is the [Rolex](item)", "search the catalogue for [Tiffany lamp](item)", "look up the [Winchester rifle](item)"]
  notice: ["saleroom notice [the lid is a replacement](text)", "add to the description [one leg restored](text)", "condition note [foxing throughout](text)", "append [sold without keys](text) to the entry"]
  stream:
    - livestream [on](state)
    - turn the webcast [off](state)
    - {speech: go live, slots: {state: on}}
    - {speech: take us off air, slots: {state: off}}
reject: [I bid you good day, sold down the river]
