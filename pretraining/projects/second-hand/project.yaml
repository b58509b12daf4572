intents:
  browse:
    - i'm hunting for a used [dresser](goods) somewhere around [tacoma](area)
    - show me [bosch](brand) [drills](goods) going for less than [forty dollars](price)
    - is anyone near [croydon](area) getting rid of a [cot](goods)
    - find a [like new](condition) [kayak](goods) if there is one
    - what second hand [canon](brand) gear can i get for [200](price)
    - my kid needs [ice skates](goods) and i don't want to buy new so have a look
    - search the classifieds for [working](condition) [chest freezers](goods) in [dayton](area)
    - i have [fifty quid](price) to spend on a preloved [armchair](goods)
    - pull up any [trek](brand) [bikes](goods) people are selling
    - are there listings for [refurbished](condition) [tablets](goods) right now
  sell:
    - put my [lawn mower](goods) up for sale at [80 dollars](price)
    - i want to get rid of a [barely used](condition) [crib](goods) so make an ad
    - list a [sony](brand) [turntable](goods) for pickup in [salford](area)
    - create a posting for the old [wardrobe](goods) asking [thirty](price)
    - we're downsizing and the [piano](goods) has to go please advertise it
    - can you help me sell my [scuffed](condition) [doc martens](brand) [boots](goods)
    - new listing [coffee table](goods) [good condition](condition) [25 bucks](price)
    - let people in [reno](area) know i have a [tent](goods) for sale
    - i'd take [a hundred](price) for my [weber](brand) [grill](goods) so post it
    - stick the [rowing machine](goods) on the marketplace for me
  offer:
    - offer [dave](seller) [sixty](price) for the [bookshelf](goods)
    - see if the seller would accept [15 pounds](price)
    - i'd like to bid [ninety dollars](price) on that [amp](goods)
    - tell [maria](seller) i can go as high as [45](price)
    - make a lowball of [ten bucks](price) on the [lamp](goods)
    - counter [mr chen](seller) with [300](price) and see what happens
    - the [sofa](goods) is overpriced so propose [120](price)
    - would [retro rick](seller) do [twenty](price) for the [radio](goods) ask him
    - send in an offer on the [sled](goods) of [eight dollars](price)
    - try haggling [jo](seller) down to [seventy](price)
  viewing:
    - arrange for me to see the [canoe](goods) on [saturday](day)
    - ask [pete](seller) if i can come look at it [tomorrow](day)
    - set up a meeting with [lena](seller) in [midtown](area)
    - i want to try out the [scooter](goods) [this evening](day) before paying
    - fix a time [monday](day) to inspect the [trailer](goods) in [bolton](area)
    - could i drop by and check the [desk](goods) that [omar](seller) has
    - book a viewing of the [dining set](goods) please
    - i'm in [fremont](area) on [friday](day) so schedule a look at the [loom](goods)
    - organise a meetup with [sue](seller) for [sunday](day)
    - get me an appointment to test the [keyboard](goods) in person
  value:
    - what is a [worn](condition) [eames](brand) [chair](goods) worth these days
    - how much could i get for my [telescope](goods)
    - give me the going rate for [lego](brand) sets in [chicago](area)
    - estimate the resale value of a [broken](condition) [iphone](goods)
    - i inherited a [mantel clock](goods) and have no idea of its value
    - what do used [makita](brand) [saws](goods) usually sell for
    - appraise my [mint](condition) [comic books](goods) please
    - tell me a fair price for an old [pram](goods) around [hull](area)
    - would a [fender](brand) [bass](goods) fetch much second hand
    - check what people have been paying for [dehumidifiers](goods)
  withdraw:
    - take down my ad for the [mower](goods)
    - the [crib](goods) went to a neighbour so remove the listing
    - i changed my mind about selling the [omega](brand) [watch](goods)
    - delete the [twenty dollar](price) [rug](goods) posting
    - please unlist everything i have up in [tucson](area)
    - stop advertising my [skis](goods) they're gone
    - can you pull the [dell](brand) [monitor](goods) off the site
    - close the listing on the [fish tank](goods) i'm tired of messages
    - mark my [heater](goods) as no longer available
    - get rid of the advert with the [bunk beds](goods)
