intents:
  order:
    - I'll have [two](count) [fish tacos](dish) please
    - can I get a [veggie burrito](dish) for [Nadia](name)
    - put through [three](count) [loaded fries](dish)
    - new order for [Big Steve](name), a [pulled pork bun](dish)
    - we need a [halloumi wrap](dish) on the board
    - the gentleman would like [one](count) [chilli dog](dish)
    - add [four](count) [lemonades](dish) under the name [Kit](name)
    - ticket for a [corn on the cob](dish)
    - give me [churros](dish)
    - "[Mo](name) wants [two](count) [quesadillas](dish)"
  ready:
    - call out [Nadia](name), the food's up
    - mark the order for [Leon](name) as ready
    - tell [Bea](name) to come and collect
    - buzz [Hamid](name) for me
    - put [Chris](name) on the ready screen
    - "[Yolanda](name)'s order is good to go"
    - let [Finn](name) know it's waiting
    - page the customer called [Ros](name)
  sold_out:
    - we've run out of [brisket](dish)
    - take [nachos](dish) off the menu
    - mark the [fish tacos](dish) sold out
    - eighty six the [slaw](dish)
    - no more [churros](dish) today
    - stop selling [iced tea](dish)
    - cross [hot wings](dish) off the board
    - show [falafel](dish) as unavailable
  location:
    - tell our followers we're at [Victoria Park](place)
    - update our location to [the harbour car park](place)
    - post that we've pitched up on [Mill Road](place)
    - change the map pin to [the science campus](place)
    - let people know to find us by [the bandstand](place)
    - check us in at [Dock Street market](place)
  takings:
    - how much have we taken
    - what are sales like so far
    - give me the running total for the day
    - have we made much money yet
    - read out the takings
    - where are we on revenue
