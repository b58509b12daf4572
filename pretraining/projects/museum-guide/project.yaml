intents:
  about:
    - tell me a bit about [The Night Ferry](work)
    - what's the story behind [the bronze horse](work)
    - I'd love to know more about [Woman with a Lute](work) by [Vermeer](artist)
    - can you explain [the Lewis chessmen](work) to me
    - give me the background on [Blue Harbour](work)
    - play the commentary for [the jade mask](work)
    - what am I supposed to see in [Composition Nine](work)
    - I'm curious about [Rodin](artist)'s [Thinker](work)
    - describe [the Roman mosaic](work)
    - is there any information on [Winter Orchard](work)
  directions:
    - how do I get to [the Egyptian gallery](place)
    - which way is [the cafe](place) from here
    - I'm looking for [the cloakroom](place)
    - take me from [the main hall](start) to [the sculpture court](place)
    - where would I find [the toilets](place)
    - point me towards [room twelve](place)
    - I can't seem to locate [the gift shop](place)
    - what's the quickest route to [the exit](place) starting at [the library](start)
    - guide me over to [the print room](place)
    - directions to [the east wing](place)
  by_artist:
    - do you have anything by [Turner](artist)
    - list the works of [Frida Kahlo](artist) in the collection
    - which [Monet](artist) paintings are on display
    - I came to see whatever you've got of [Hokusai](artist)
    - are there pieces by [Barbara Hepworth](artist) here
    - show me everything [Goya](artist) made
    - what else did [Klimt](artist) do that's in this museum
    - search the catalogue for the artist [Miro](artist)
    - is [Rembrandt](artist) represented here
    - find works from [Paula Rego](artist)
  favourite:
    - add [Blue Harbour](work) to my favourites
    - I want to remember this one for later
    - bookmark [the jade mask](work) for me
    - put this piece on my list
    - save [Winter Orchard](work) so I can look at home
    - give this a star
    - keep [the silver swan](work) in my collection
    - mark this as one I liked
  closing:
    - what time does the museum close
    - how much longer are you open
    - when do we have to be out
    - tell me today's closing time
    - are you open late this evening
    - until when can we stay
