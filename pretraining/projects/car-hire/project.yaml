intents:
  rent:
    - i need to rent a [minivan](vehicle) in [orlando](place) from [saturday](day)
    - book me something from [hertz](company) at [the airport](place)
    - we land in [lisbon](place) on [monday](day) and will want a [small automatic](vehicle)
    - can you reserve a [pickup truck](vehicle) for [three days](length)
    - get a hire car sorted for [a fortnight](length) starting [tomorrow](day)
    - i'd like an [suv](vehicle) through [avis](company) please
    - mine is at the mechanic so line up a rental for [a week](length)
    - set me up with a [convertible](vehicle) to collect in [san diego](place)
    - make a reservation with [sixt](company) for [friday](day)
    - hire a [van](vehicle) near [the station](place) for [one day](length)
  price:
    - how much is a [compact](vehicle) per day in [denver](place)
    - what would [enterprise](company) charge for [five days](length)
    - compare rental rates around [malaga](place) for [next week](day)
    - i'm curious what it costs to have a [tesla](vehicle) for [a weekend](length)
    - find the cheapest deal on a [camper](vehicle)
    - give me a quote from [budget](company) for an [estate](vehicle)
    - are cars expensive to hire in [iceland](place)
    - tell me the going price for [a month](length) with a [sedan](vehicle)
    - roughly what am i paying if i take a [jeep](vehicle) on [sunday](day)
    - check [alamo](company) prices at [lax](place)
  extend:
    - i want to keep the car [two more days](length)
    - push my [hertz](company) return back to [thursday](day)
    - our trip got longer so extend the [van](vehicle) by [a week](length)
    - can i hang on to the rental until [monday](day)
    - add [one night](length) to my current hire
    - ask [avis](company) to let me have the [suv](vehicle) a bit longer
    - lengthen the booking through [the 20th](day) please
    - i won't get it back in time and need [three hours](length) extra
    - renew the [hatchback](vehicle) for another [ten days](length)
    - tell [europcar](company) i'm staying till [sunday](day)
  cancel:
    - cancel the car i booked in [rome](place)
    - we're taking the train so drop the [sixt](company) reservation
    - i no longer need the [minivan](vehicle) on [saturday](day)
    - please call off my rental for [tomorrow](day)
    - get me out of the booking with [thrifty](company)
    - scrap the [convertible](vehicle) it was a silly idea
    - would you void my hire at [gatwick](place)
    - the trip's off so delete the [friday](day) pickup
    - withdraw my request for a [truck](vehicle) from [u haul](company)
    - tell the [boston](place) branch i'm not coming
  extras:
    - add a [child seat](extra) to my booking
    - i'll need [snow chains](extra) with the [jeep](vehicle)
    - can [hertz](company) include a [sat nav](extra)
    - put [full insurance](extra) on the rental for [monday](day)
    - my wife wants to drive too so get the [second driver](extra) option
    - make sure the car in [geneva](place) comes with a [ski rack](extra)
    - i'd like to pay for [prepaid fuel](extra)
    - throw in a [toll pass](extra) if you can
    - upgrade my reservation with [unlimited miles](extra)
    - request a [booster](extra) from [avis](company)
  breakdown:
    - the rental has a [flat tyre](fault) and i'm stuck outside [reno](place)
    - call [hertz](company) roadside because of a [dead battery](fault)
    - i need help the [van](vehicle) is [overheating](fault)
    - report a [cracked windscreen](fault) on my hire car
    - send someone to [junction 12](place) we've broken down
    - there's a [warning light](fault) on so let [budget](company) know
    - get a tow for the [sedan](vehicle) at [the mall](place)
    - my rented car is [leaking oil](fault) please get assistance
    - i've got [keys locked inside](fault) here in [tampa](place)
    - notify the rental people about [bad brakes](fault)
