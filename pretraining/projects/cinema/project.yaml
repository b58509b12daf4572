intents:
  showtimes:
    - when is [dune](film) playing at [the odeon](venue)
    - what times can i catch [the long walk](film) [tonight](day)
    - give me the screenings at [regal downtown](venue) for [saturday](day)
    - is there a late showing of [alien](film) in [imax](format)
    - i'm free [tomorrow](day) and want to know when [wicked](film) starts
    - schedule for [the rex](venue) please
    - could you check if [paddington](film) is still on [this weekend](day)
    - list the [3d](format) sessions of [avatar](film)
    - what's showing over at [amc](venue) on [friday](day)
    - i need start times for [subtitled](format) [parasite](film)
  buy:
    - get me [two](count) tickets to [barbie](film) for [tonight](day)
    - i'd like to book [four](count) seats at [cineworld](venue)
    - we're taking the kids to [moana](film) so reserve [five](count)
    - purchase an [imax](format) ticket for [oppenheimer](film)
    - can you grab seats for [jaws](film) at [the drive in](venue) on [sunday](day)
    - book [three](count) for the [dolby](format) showing [tomorrow](day)
    - i want to see [heat](film) and need you to pay for [one](count) admission
    - order tickets for [frozen](film) at [vue](venue)
    - "[six](count) of us are going to [the batman](film) sort out the tickets"
    - secure a spot for me at [friday](day)'s [rocky](film)
  refund:
    - i can't go to [dune](film) anymore so refund my tickets
    - cancel my booking at [the odeon](venue) for [saturday](day)
    - get my money back on [two](count) of the [wicked](film) seats
    - the babysitter bailed please return [tonight](day)'s tickets
    - i want to give back the [imax](format) tickets
    - undo the purchase i made for [shrek](film)
    - would [regal](venue) reimburse me for [tomorrow](day) go ahead and ask
    - release my [three](count) seats for [titanic](film)
    - scrap the movie reservation on [monday](day)
    - i bought [cats](film) by mistake and need a refund
  recommend:
    - suggest a good [comedy](genre) for [tonight](day)
    - what should i watch if i loved [inception](film)
    - i'm in the mood for something with [tom hanks](actor)
    - pick a [horror](genre) movie for date night
    - any decent [westerns](genre) starring [clint eastwood](actor)
    - help me choose a film similar to [amelie](film)
    - my mom likes [meryl streep](actor) what would she enjoy
    - recommend me a [family](genre) picture at [the plaza](venue)
    - i have no idea what to see give me a [thriller](genre)
    - which new [documentary](genre) is worth going out for
  reviews:
    - what are critics saying about [nosferatu](film)
    - is the new [brad pitt](actor) one any good
    - read me a review of [gladiator](film)
    - how many stars did [elvis](film) get
    - i wonder whether people liked [tenet](film) in [imax](format)
    - show audience scores for that [zendaya](actor) [romance](genre)
    - before i spend money tell me the rating of [joker](film)
    - did [the marvels](film) get panned
    - look up opinions on the latest [sci fi](genre) with [ryan gosling](actor)
    - what's the verdict on [conclave](film)
  snacks:
    - preorder a [large popcorn](snack) for [tonight](day)
    - have [two](count) [hot dogs](snack) waiting at [the odeon](venue)
    - add [nachos](snack) to my [dune](film) booking
    - i'd like some [ice cream](snack) brought to my seat
    - can we get [three](count) [slushies](snack) with the tickets
    - the kids will want [gummy bears](snack) so include those
    - put a [diet coke](snack) on my order for [saturday](day)
    - order ahead [pretzels](snack) from the stand at [amc](venue)
    - skip the queue and buy me [maltesers](snack) now
    - throw in [four](count) [waters](snack) for the movie
