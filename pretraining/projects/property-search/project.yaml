intents:
  search:
    - I'm after a [two](bedrooms) bedroom place in [Didsbury](area)
    - show me homes near [the university](area) with [a garden](feature)
    - what's on the market around [Clifton](area)
    - we need somewhere with [three](bedrooms) bedrooms and [a garage](feature)
    - find flats that have [a balcony](feature)
    - is anything for sale in [Old Town](area)
    - list [four](bedrooms) bed houses
    - can you look for a property close to [Epping Forest](area)
    - I'd love a cottage with [a sea view](feature)
    - pull up listings for [Leith](area)
  viewing:
    slots: {day: date}
    examples:
      - book a viewing at [Maple Drive](address)
      - I'd like to go and see [Rose Cottage](address) on [March 13th](day:2027-03-13)
      - can we look round this one
      - arrange a visit to [the flat on King Street](address)
      - get me in to view [Harbour Court](address)
      - set up a tour for [April 4th](day:2027-04-04)
      - I want an appointment to see [Elm Row](address)
      - schedule a walk through of [The Old Forge](address)
  ask_agent:
    - ask the agent [is there a chain](message)
    - send them a message saying [we are cash buyers](message)
    - tell the estate agent [we are still interested](message)
    - can you write to the seller [when was the roof done](message)
    - let the agency know [I will be ten minutes late](message)
    - pass on the question [are pets allowed](message)
  budget:
    slots:
      price: {type: number, unit: USD}
    examples:
      - my budget is [300000](price) dollars
      - we can't go above [250000](price)
      - set the maximum price to [four hundred thousand](price)
      - cap it at [500000](price) dollars
      - only show things under [200000](price)
      - the most I can spend is [350000](price)
  shortlist:
    - save this one
    - add [Maple Drive](address) to my shortlist
    - keep [Rose Cottage](address) as a maybe
    - put a heart on that
    - I'd like to hang on to this listing
    - favourite [Elm Row](address)
