intents:
  walk:
    - get someone to walk [bella](pet) on [tuesday](day)
    - my [beagle](breed) needs [an hour](length) outside while i'm at work
    - book [jenna](carer) to take the dog round [the park](place)
    - i'm stuck in meetings [today](day) so arrange a walker
    - can [max](pet) have a [thirty minute](length) stroll [tomorrow](day)
    - schedule a dog walk with [tom](carer) please
    - i'd like [rufus](pet) exercised at [the beach](place) on [sunday](day)
    - find a person to run my [husky](breed) for [two hours](length)
    - have [priya](carer) come by and take [coco](pet) out
    - set up walkies for [friday](day)
  board:
    - i need a place for [milo](pet) to stay for [a week](length)
    - book a kennel in [stockport](place) from [saturday](day)
    - we're going abroad and the [siamese](breed) has to be boarded
    - could [linda](carer) keep [daisy](pet) for [three nights](length)
    - reserve a cattery spot starting [the 10th](day)
    - find overnight care for my [parrot](breed) near [tempe](place)
    - put [bruno](pet) up at [happy tails](place) over [christmas](day)
    - arrange a sitter for [ten days](length) for our [rabbit](breed)
    - i want to leave the dog with [mark](carer) [this weekend](day)
    - get boarding sorted for [luna](pet)
  groom:
    - "[teddy](pet) needs a [haircut](service) can you book it"
    - make a grooming appointment for my [poodle](breed) on [monday](day)
    - i'd like a [nail trim](service) done at [petco](place)
    - the dog rolled in something so get him a [bath](service) [today](day)
    - schedule [deshedding](service) for [nala](pet) with [kim](carer)
    - can the groomer fit my [persian](breed) in [thursday](day)
    - book a [full groom](service) please
    - have [oscar](pet) tidied up at [pampered paws](place)
    - set up [ear cleaning](service) for the [spaniel](breed)
    - get [rosa](carer) to do a [puppy cut](service) [next week](day)
  can_eat:
    - can dogs eat [grapes](food)
    - is [tuna](food) safe for a [kitten](breed)
    - "[bella](pet) is begging for [cheese](food) is that ok"
    - tell me whether [celery](food) will hurt a [guinea pig](breed)
    - would it be bad to give my [lab](breed) some [peanut butter](food)
    - check if [avocado](food) is toxic to [budgies](breed)
    - i wonder if [milo](pet) is allowed [ham](food)
    - are [eggs](food) good for a [ferret](breed)
    - what happens when cats have [milk](food)
    - look up [chicken bones](food) for [puppies](breed)
  lost:
    - report [shadow](pet) missing near [elm park](place)
    - my [black](colour) [cat](breed) hasn't come home since [sunday](day) put out an alert
    - post a lost notice for a [tan](colour) [chihuahua](breed)
    - the gate was open and [rex](pet) is gone please tell the neighbourhood
    - i need to register my [tortoise](breed) as lost
    - spread the word that [ginger](pet) ran off at [the campground](place)
    - alert the shelters about a [white](colour) [terrier](breed) missing from [hove](place)
    - help i lost my dog [yesterday](day) file a report
    - create a missing poster for [pepper](pet) she is [grey](colour)
    - flag [buddy](pet)'s microchip as missing
  adopt:
    - show me [greyhounds](breed) up for adoption in [bristol](place)
    - we want to rescue a [young](age) [cat](breed)
    - are there any [senior](age) dogs needing homes
    - i'm ready for a pet so see what [the humane society](place) has
    - find a [tabby](colour) [kitten](breed) i can adopt
    - list rescues with [hamsters](breed) near [boise](place)
    - my kids would love a [golden](colour) [retriever](breed) from a shelter
    - search for [two year old](age) [collies](breed) to rehome
    - what animals are waiting at [battersea](place)
    - look for an adoptable [baby](age) [rat](breed)
