intents:
  find:
    - are there any volunteer openings with [animals](cause) in [denver](area)
    - i have [saturdays](day) free and want to help out somewhere
    - find charities that could use a [driver](skill)
    - show me ways to get involved in [homelessness](cause) work
    - i'm a retired [teacher](skill) looking to give back around [kent](area)
    - who needs helpers [this weekend](day)
    - search for [environmental](cause) projects near [the coast](area)
    - what unpaid roles are there for a [photographer](skill)
    - my teenager needs service hours so look for something in [literacy](cause)
    - list opportunities in [midtown](area) on [weekday evenings](day)
  join:
    - sign me up for the [beach cleanup](event) on [sunday](day)
    - i'll take a shift at [the food bank](charity)
    - put my name down as a [marshal](skill) for the [fun run](event)
    - tell [oxfam](charity) i can work [tuesday](day)
    - i would like to join the [tree planting](event) with [green city](charity)
    - register me to help at the [blood drive](event)
    - can you add me to [friday](day)'s rota
    - count me in as [cook](skill) at [the shelter](charity)
    - book a volunteer slot with [habitat](charity) for [next week](day)
    - yes to the [bake sale](event) enrol me
  withdraw:
    - i can't do my shift at [the food bank](charity) on [monday](day)
    - take me off the [fun run](event) team
    - please let [red cross](charity) know i have to pull out
    - cancel my volunteering for [tomorrow](day)
    - something came up so drop me from the [gala](event)
    - i need to step down as [treasurer](skill) of [the scouts](charity)
    - remove my name from [thursday](day)'s rota
    - back me out of the [litter pick](event) i'm unwell
    - give up my slot with [meals on wheels](charity)
    - i won't be helping at the [raffle](event) after all
  donate:
    - give [twenty dollars](amount) to [unicef](charity)
    - i want to make a donation for [flood relief](cause)
    - send [ten pounds](amount) to [the hospice](charity) in memory of [my aunt](person)
    - can you chip in [fifty](amount) toward the [roof appeal](event)
    - sponsor [jake](person) [five quid](amount) for his [marathon](event)
    - contribute something to [cancer research](cause) from me
    - i got a bonus so donate [a hundred](amount) to [water aid](charity)
    - pledge [15](amount) to the [telethon](event)
    - make a gift to [the library fund](charity) on behalf of [mrs lee](person)
    - put [thirty euros](amount) towards [refugees](cause)
  hours:
    - log [three hours](length) at [the shelter](charity) for [today](day)
    - i did [two hours](length) of [tutoring](skill) please record it
    - add [yesterday](day)'s [beach cleanup](event) to my timesheet
    - note that i volunteered [all morning](length) with [oxfam](charity)
    - can you credit me [ninety minutes](length) for the [phone bank](event)
    - enter [four hours](length) as a [steward](skill)
    - update my service record with [a full day](length) on [saturday](day)
    - track the time i spent at [habitat](charity) it was [five hours](length)
    - put down [one hour](length) for [monday](day)
    - submit my [six hours](length) from the [fair](event)
  goods:
    - where can i drop off old [coats](item) in [boston](area)
    - does [goodwill](charity) take [mattresses](item)
    - i have a box of [toys](item) to give away who wants them
    - find a place accepting [canned food](item) on [sunday](day)
    - which charity collects [furniture](item) around [york](area)
    - tell me who could use spare [blankets](item)
    - is there a donation bin for [shoes](item) near [downtown](area)
    - we cleared the attic and need a home for the [books](item)
    - would [the salvation army](charity) accept a [microwave](item)
    - look up drop off points for [eyeglasses](item)
