intents:
  open:
    - I'd like to carry on with [Great Expectations](title)
    - open up [The Overstory](title) for me
    - can you bring up that [Stephen King](author) book
    - let's read [Little Women](title) by [Alcott](author)
    - get [A Room with a View](title) on the screen
    - switch books to [Frankenstein](title)
    - I'm in the mood for [Treasure Island](title)
    - load the novel [Home Fire](title)
    - take me into [Walden](title)
    - pull [Ali Smith](author)'s [Autumn](title) from my shelf
  define:
    - what does [ineffable](word) mean
    - I don't know the word [lugubrious](word)
    - look up [quay](word) in the dictionary
    - give me a definition of [hubris](word)
    - can you explain the term [entail](word)
    - what on earth is a [barouche](word)
    - define [sanguine](word)
    - tell me the meaning of [fain](word)
    - dictionary entry for [gloaming](word) please
    - how would you define [pellucid](word)
  search:
    - find where it mentions [the locket](phrase)
    - search this book for [white whale](phrase)
    - where does [Mr Collins](phrase) first appear
    - show me every passage with [lighthouse](phrase) in it
    - I want the bit about [the shipwreck](phrase)
    - look through the text for [green light](phrase)
    - is [Paris](phrase) mentioned anywhere
    - hunt down the line [call me Ishmael](phrase)
  chapter:
    - go to chapter [nine](number)
    - I want to skip to chapter [20](number)
    - turn to the start of chapter [three](number)
    - take me back to chapter [one](number)
    - can we jump into chapter [fourteen](number)
    - chapter [six](number) is where I want to be
  font:
    - make the letters [bigger](direction)
    - I'd like the text a bit [smaller](direction)
    - "[enlarge](direction:bigger) the print by [two](steps) sizes"
    - can you [shrink](direction:smaller) the font
    - turn the type size [up](direction:bigger)
    - go [one](steps) size [smaller](direction) on the words
