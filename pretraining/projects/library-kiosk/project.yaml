intents:
  find:
    - do you have a copy of [Middlemarch](title) anywhere
    - I'm looking for [The Hobbit](title) by [Tolkien](author)
    - is there anything on the shelves by [Zadie Smith](author)
    - can you check whether [Dune](title) is in
    - search the catalogue for [Silent Spring](title)
    - I'd like to find a book about [volcanoes](topic)
    - where do you keep books on [knitting](topic)
    - help me track down [Toni Morrison](author)'s [Beloved](title)
    - what have you got written by [Ian Rankin](author)
    - I need something to read on [the French Revolution](topic)
  reserve:
    - put a hold on [Wolf Hall](title) for me
    - can I reserve [The Road](title) and pick it up at [Eastgate](branch)
    - I'd like to be next in line for [Educated](title)
    - set aside a copy of [Matilda](title)
    - add me to the waiting list for [Circe](title)
    - request [Small Island](title) to the [Central](branch) branch
    - keep [Rebecca](title) behind the desk for me
    - make a reservation for the book [Sapiens](title)
    - have [Emma](title) sent to [Hill Street](branch) for collection
    - I want dibs on [The Martian](title)
  renew:
    - I need more time with [War and Peace](title)
    - please renew [Jane Eyre](title)
    - can I hang on to [Bleak House](title) a bit longer
    - extend my loan of [Cosmos](title)
    - renew my books
    - push back the due date on [Ulysses](title)
    - I'd like to borrow [Persuasion](title) for another period
    - give me an extension for [Moby Dick](title)
    - roll over my loans
    - "[Dracula](title) needs renewing"
  due:
    - when do I have to bring [Emma](title) back
    - what's the due date for [Kindred](title)
    - is anything of mine overdue
    - tell me when my books are due
    - how long have I got left on [Atonement](title)
    - by what day must [Holes](title) be returned
    - am I late with [Nineteen Eighty-Four](title)
    - remind me of my return dates
  hours:
    - what are the opening hours at [Eastgate](branch)
    - when does the library shut
    - is the [Central](branch) branch open
    - what time do the doors open at [Riverside](branch)
    - till when can I stay here
    - give me the opening times
