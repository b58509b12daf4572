intents:
  hire:
    - i need a [plumber](trade) to fix a [leaking tap](job) on [monday](day)
    - send an [electrician](trade) out to [12 grove road](place)
    - can you book somebody for [gutter cleaning](job) [this week](day)
    - our [boiler](job) died so get an engineer round [today](day)
    - i'd like to hire [bob's roofing](firm) for the [chimney](job)
    - arrange for a [locksmith](trade) to come to [the flat](place)
    - have a [handyman](trade) stop by [saturday](day) please
    - get [ace pest control](firm) in as we've got a problem
    - line up a [painter](trade) for the [hallway](job)
    - somebody has to deal with this [blocked drain](job) book them
  estimate:
    - how much does it cost to get a [new fence](job)
    - get me quotes from [tilers](trade) in [reading](place)
    - what would [smith and sons](firm) charge for [rewiring](job)
    - is [five hundred](budget) enough for a [bathroom fan](job)
    - i want a rough price on [loft insulation](job)
    - tell me the hourly rate of a [carpenter](trade) near [tampa](place)
    - ask around for estimates on [tree removal](job) under [two grand](budget)
    - what's the call out fee for an [emergency glazier](trade)
    - price up a [driveway](job) for me
    - could you find what people pay a [plasterer](trade) these days
  vet:
    - is [bob's roofing](firm) any good
    - show reviews for [quickfix](firm) in [leeds](place)
    - check that [dan murphy](firm) is a licensed [electrician](trade)
    - i've heard mixed things about [aqua pro](firm) what do customers say
    - does [green thumb](firm) have insurance
    - look up complaints against [city builders](firm)
    - how is [maria's cleaning](firm) rated for [carpets](job)
    - can i trust [a1 heating](firm) with a [gas fire](job)
    - find references for the [decorator](trade) called [lee](firm)
    - what's the reputation of [top notch](firm) around [austin](place)
  eta:
    - where is the [plumber](trade) he should be here by now
    - what time is [quickfix](firm) arriving [today](day)
    - find out how far away the [electrician](trade) is
    - i have to go out so when will the [dishwasher](job) man come
    - is [dan murphy](firm) still on his way to [the cottage](place)
    - give me an arrival window for [tomorrow](day)'s [roofer](trade)
    - has the [gardener](trade) set off yet
    - check the eta on my [window repair](job)
    - how much longer do i wait for [aqua pro](firm)
    - track the [engineer](trade)'s van please
  pay:
    - pay [bob's roofing](firm) [three hundred](amount)
    - settle the invoice for the [leaking tap](job)
    - the [painter](trade) has finished so send him [450 dollars](amount)
    - please transfer the [fifty pound](amount) deposit to [lee](firm)
    - i owe the [sweep](trade) for [tuesday](day) take care of it
    - release the money for the [patio](job)
    - can you clear my bill with [a1 heating](firm)
    - put [eighty](amount) through to the [window cleaner](trade)
    - make the final payment on the [kitchen](job) to [city builders](firm)
    - go ahead and give [green thumb](firm) their [120](amount)
  complain:
    - i want to complain that [quickfix](firm) was [rude](issue)
    - the [shower](job) is [still dripping](issue) so raise it with them
    - report the [builder](trade) for [not turning up](issue) on [friday](day)
    - file a grievance about [overcharging](issue) by [top notch](firm)
    - tell [smith and sons](firm) i'm unhappy with the [tiling](job)
    - open a dispute because the [decking](job) is [uneven](issue)
    - log a complaint the [fitter](trade) left [a mess](issue)
    - i'm not satisfied with [lee](firm) please escalate
    - let the agency know about [shoddy work](issue) at [the shop](place)
    - flag the [roofer](trade) for [damaging my car](issue)
