intents:
  buy:
    slots: {day: date}
    examples:
      - I'd like a ticket to [Leeds](to) please
      - can I get [two](count) tickets from [York](from) to [Durham](to)
      - I need to travel to [Bristol Parkway](to) on [March 10th](day:2027-03-10)
      - sell me a seat on the train to [Glasgow](to)
      - there are [three](count) of us going to [Brighton](to)
      - book me through to [Penzance](to) starting from [Reading](from)
      - I want to buy a fare for [Oxford](to)
      - "[one](count) adult to [Milton Keynes](to)"
      - get me on a train to [Cardiff](to) for [April 3rd](day:2027-04-03)
      - we're off to [Bath](to) and need tickets
  next_train:
    - when's the next train to [Derby](to)
    - what time does something leave for [Hull](to)
    - is there a service to [Ely](to) soon
    - tell me the departures from [Crewe](from) to [Chester](to)
    - how long must I wait for the [Norwich](to) train
    - I'd like to know when I can get to [Exeter](to)
    - show the timetable for [Swansea](to)
    - what's the first thing going to [Preston](to)
    - any trains heading for [Dover](to)
    - next departure towards [King's Cross](to)
  price:
    - how much is it to [Leeds](to)
    - what would [Stoke](from) to [Euston](to) set me back
    - tell me the fare for [Inverness](to)
    - what do you charge to go to [Luton Airport](to)
    - is it expensive to get to [Carlisle](to)
    - give me a price from [Bangor](from) to [Rhyl](to)
    - I'm wondering what a ticket to [Perth](to) costs
    - cost of travelling to [Wigan](to)
  platform:
    - which platform for [Sheffield](to)
    - where does the [Lincoln](to) train go from
    - I can't find the platform for [Ipswich](to)
    - where should I stand for the train to [Poole](to)
    - what platform number is the [Stirling](to) service
    - where do I board for [Truro](to)
  collect:
    - I've come to pick up tickets booked under [Harris](name)
    - print my prepaid tickets
    - collect a booking in the name of [Jo Adeyemi](name)
    - I paid online and just need the tickets
    - there should be a reservation for [Mrs Kaur](name)
    - fetch the order for [Novak](name)
