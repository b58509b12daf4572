intents:
  diagnose:
    - my [tomatoes](plant) have [yellow leaves](symptom) what is wrong with them
    - why would a [lemon tree](plant) in the [conservatory](spot) be [dropping fruit](symptom)
    - there are [black spots](symptom) all over the [roses](plant) any idea
    - help me figure out what's causing [wilting](symptom) in my [basil](plant)
    - the [lawn](plant) got [brown patches](symptom) this [summer](season) and i can't tell why
    - what disease gives [cucumbers](plant) [white powder](symptom)
    - i noticed [curling tips](symptom) on everything in the [greenhouse](spot) please diagnose
    - is my [fern](plant) dying it has [crispy edges](symptom)
    - tell me what [soft stems](symptom) mean on a [cactus](plant)
    - something is giving the [cabbages](plant) [holes](symptom) what could it be
  when_plant:
    - when should i put in [garlic](plant) in [ohio](region)
    - is [autumn](season) the right time to sow [sweet peas](plant)
    - what month do [potatoes](plant) go in the ground
    - i live in [scotland](region) and want to know when to start [leeks](plant)
    - am i too late to plant [tulips](plant) in the [front bed](spot)
    - best date for setting out [peppers](plant) in [texas](region) please
    - give me the sowing window for [carrots](plant)
    - could [dahlias](plant) go out in [early spring](season) or should i wait
    - how soon can i seed [corn](plant) up here in [maine](region)
    - i bought [onion sets](plant) and need the planting time
  suggest:
    - what grows well on a [shady balcony](spot)
    - recommend something for [clay](soil) soil that flowers in [winter](season)
    - i have an empty [north wall](spot) and need ideas
    - which shrubs would survive in [arizona](region)
    - give me plants that like [sandy](soil) ground by the [driveway](spot)
    - looking for colour in [late summer](season) what do you suggest
    - pick some easy vegetables for a [window box](spot)
    - what could i put next to my [lavender](plant)
    - we just moved to [florida](region) so what should we grow
    - name a few things that tolerate [boggy](soil) conditions
  watering:
    - how often do i water an [orchid](plant)
    - does [rosemary](plant) need much to drink in [summer](season)
    - tell me how much water [strawberries](plant) in a [hanging basket](spot) want
    - i keep drowning my [aloe](plant) what's the right amount
    - watering schedule for [new turf](plant) on [chalky](soil) soil
    - should the [ficus](plant) be kept moist over [winter](season)
    - how long can [geraniums](plant) go without water
    - what's a good irrigation routine for [melons](plant) in [nevada](region)
    - do pots on the [patio](spot) need a soak daily
    - i'd like advice on watering [bamboo](plant)
  pests:
    - how do i get rid of [aphids](pest) on my [beans](plant)
    - the [slugs](pest) are eating everything in the [veg patch](spot) help
    - what keeps [deer](pest) away from [hostas](plant)
    - i need a natural remedy for [whitefly](pest)
    - best way to stop [squirrels](pest) digging up [bulbs](plant)
    - is there a spray that kills [spider mites](pest)
    - we have [moles](pest) under the [back yard](spot) and i want them gone
    - tell me how to protect [kale](plant) against [pigeons](pest)
    - what can be done about [wasps](pest) in [late summer](season)
    - give me tips to control [ants](pest) in the [raised bed](spot)
  prune:
    - how do i prune an [apple tree](plant)
    - walk me through cutting back [wisteria](plant) in [february](season)
    - my [hedge](plant) is out of control how hard can i trim it
    - where do i make the cut on [hydrangeas](plant)
    - instructions for deadheading [petunias](plant) please
    - the [ivy](plant) on the [shed](spot) needs a haircut what's the method
    - what's the proper technique for thinning [raspberries](plant)
    - i've never shaped a [bay](plant) before so explain it
    - which branches come off a [fig](plant) in [winter](season)
    - teach me to pinch out [chillies](plant)
