values:
  wrap: [{value: kraft, names: [brown paper]}, cellophane, hatbox, vase]
  way: [up, down]
  state: [on, off]
intents:
  add_stems: ["add [six](count) [peonies](flower)", "put in some [eucalyptus](flower)", "[twelve](count) [red roses](flower) in the bouquet", "include [three](count) [sunflowers](flower)"]
  remove_stems: ["take out the [lilies](flower)", "remove [two](count) [carnations](flower)", "leave off the [baby's breath](flower)", "lose the [ferns](flower)"]
  set_budget: ["set the budget to [60](dollars) dollars", "make it a [forty](dollars) dollar bunch", "budget [85](dollars)", "they're spending [fifty](dollars)"]
  change_budget:
    - budget [up](way) by [ten](dollars)
    - knock the price [down](way) [five](dollars) dollars
    - {speech: that's more than she wants to pay, slots: {way: down}}
    - {speech: go a bit grander, slots: {way: up}}
  wrapping: ["wrap it in [kraft](wrap)", "use a [hatbox](wrap)", "present them in a [vase](wrap)", "packaging [cellophane](wrap)"]
  card: ["the card says [get well soon](message)", "write [love you always](message) on the card", "card message [sorry about the car](message)", "sign it [from all of us](message)"]
  deliver:
    slots: {day: date}
    examples: ["deliver to [Grace Okoye](recipient) [tomorrow](day:2027-03-03)", "send it to [Mrs Lindqvist](recipient)", "these go to [Dr Rao](recipient) on [Friday](day:2027-03-05)", "courier them to [Hillside Lodge](recipient)"]
  mister:
    - misters [on](state)
    - turn the misting [off](state)
    - {speech: give the display a spritz, slots: {state: on}}
    - {speech: everything is dripping, slots: {state: off}}
  stock: ["how many [tulips](flower) are left", "do we have any [freesias](flower)", "stock check on [gerberas](flower)", "are we out of [dahlias](flower)"]
reject: [stop and smell the roses]
