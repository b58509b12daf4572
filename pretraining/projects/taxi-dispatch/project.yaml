intents:
  book:
    slots: {at: time}
    examples:
      - new job from [the Grand Hotel](pickup) to [the airport](dropoff)
      - can you book [Mrs Hill](passenger) a car at [5 pm](at:17:00) from [Park Road](pickup)
      - I've got a pickup at [the Red Lion](pickup) going to [Westfield](dropoff)
      - put in a fare for [Jackson](passenger) out to [the hospital](dropoff)
      - we need a cab outside [the station](pickup) for [6:15 pm](at:18:15)
      - customer called [Amir](passenger) wants collecting from [Tesco](pickup)
      - enter a booking to [the docks](dropoff) from [Albion Street](pickup)
      - get a taxi round to [the school](pickup)
      - there's a run from [the casino](pickup) at [11 pm](at:23:00)
      - add a trip for [Dr Shah](passenger) between [the clinic](pickup) and [Oak Lane](dropoff)
  assign:
    - give that job to [Terry](driver)
    - "[Bilal](driver) can do this one"
    - put [Sandra](driver) on the [Mrs Hill](passenger) booking
    - I want [Kev](driver) to take it
    - allocate the fare to [Olu](driver)
    - hand it over to [Big John](driver)
    - let [Marek](driver) have [Jackson](passenger)
    - dispatch [Denise](driver)
  locate:
    - where's [Terry](driver) got to
    - show me [Bilal](driver) on the map
    - I need a position for [Sandra](driver)
    - whereabouts is [Kev](driver) at the moment
    - can you track down [Olu](driver)
    - what street is [Marek](driver) on
  message:
    - tell [Terry](driver) [the customer is round the back](message)
    - let [Sandra](driver) know [the bridge is shut](message)
    - send [Kev](driver) a message saying [ring the office](message)
    - text [Olu](driver) that [she has a wheelchair](message)
    - pass on to [Denise](driver) [take your break](message)
    - radio [Bilal](driver) and say [it is a cash job](message)
  free:
    - who's free
    - have we got any cars available
    - is anybody clear near [the station](pickup)
    - list the drivers without a job
    - how many cabs are empty
    - who could get to [Park Road](pickup)
