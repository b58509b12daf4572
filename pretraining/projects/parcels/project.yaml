intents:
  track:
    - can you find out where the [shoes](item) i ordered from [zappos](sender) have got to
    - i am waiting on a package from [my sister](sender) sent with [ups](carrier) where is it now
    - track the [fedex](carrier) shipment that has my [laptop](item) in it
    - has the [birthday present](item) going to [denver](city) arrived yet
    - give me the latest status on my [ikea](sender) order please
    - any news about the [dhl](carrier) box that was headed for [leeds](city)
    - i'd like to know how far along my [contact lenses](item) are in the mail
    - look up whether [royal mail](carrier) has scanned the parcel from [the bank](sender)
    - it's been a week so tell me what happened to the [rug](item) from [wayfair](sender)
    - whereabouts is the delivery with the [printer ink](item) at the moment
  pickup:
    - have [ups](carrier) come get a box from [14 elm street](address) on [monday](day)
    - i need somebody to collect a [guitar](item) from [my office](address)
    - schedule a courier pickup for [tomorrow](day) if you would
    - there's a [crate of books](item) at [the garage](address) that needs fetching by [dpd](carrier)
    - could a driver swing by [friday](day) to take my parcel
    - book a collection at [flat 2 mill road](address) for [next week](day)
    - i can't get to the post office so arrange for the [stroller](item) to be picked up
    - ask [fedex](carrier) to send a van round [today](day) for my outgoing stuff
    - set up a home collection of one [monitor](item) for [saturday](day)
    - please get my packages picked up from [the shop](address)
  quote:
    - how much would it be to send a [bike](item) to [portland](city)
    - what does [dhl](carrier) charge for [five kilos](weight) going to [mumbai](city)
    - i want a price on shipping a [two pound](weight) box
    - work out the postage for a [wedding dress](item) with [usps](carrier)
    - get me rates to [berlin](city) for something around [ten pounds](weight)
    - is it expensive to mail [candles](item) to [toronto](city)
    - estimate the cost of a [500 gram](weight) packet by [evri](carrier)
    - my son lives in [perth](city) and i wonder what posting him a [quilt](item) costs
    - find the cheapest shipping for [golf clubs](item)
    - tell me the fee to get [three kg](weight) over to [dublin](city)
  redirect:
    - send the [amazon](sender) parcel to [my work](address) instead
    - i won't be in so have the [blender](item) left at [number 12](address)
    - change the delivery address on my [ups](carrier) package to [9 king street](address)
    - can the [tiles](item) go to [the building site](address) rather than here
    - reroute whatever is coming from [etsy](sender) to [the corner shop](address)
    - we moved and the [mattress](item) needs to come to [40 lake drive](address) now
    - tell [dpd](carrier) to drop it at [my mum's](address)
    - i would prefer my [nike](sender) order delivered to [the locker](address)
    - divert the [flowers](item) over to [the hospital](address) please
    - wrong address on the order make it [7 park lane](address)
  redeliver:
    - i missed the [fedex](carrier) guy can he try again [tomorrow](day)
    - rebook delivery of the [desk](item) for [thursday](day)
    - nobody was home for the [argos](sender) parcel so bring it back [monday](day)
    - got a card through the door from [royal mail](carrier) and need another attempt
    - move the arrival of my [fridge](item) to [the weekend](day)
    - please have them come again on [wednesday](day) with the [wine](item)
    - is a second delivery possible [friday](day) for my [apple](sender) order
    - i slept through the doorbell arrange a redelivery for [tuesday](day)
    - push my [dhl](carrier) drop off back to [the 15th](day)
    - the day that suits me to receive the [sofa](item) is [saturday](day) so switch it
  claim:
    - my [vase](item) showed up [smashed](problem) and i want to file a claim
    - report the parcel from [target](sender) as [stolen](problem)
    - open a complaint with [ups](carrier) because the box was [soaking wet](problem)
    - i need compensation for a [dented](problem) [kettle](item)
    - let [evri](carrier) know that my [coat](item) came [ripped](problem)
    - start a damage report on the [tv](item) from [costco](sender)
    - the package was [half empty](problem) please raise a case
    - help me get money back from [usps](carrier) for the [lost](problem) [ring](item)
    - log that the [ebay](sender) delivery was [already opened](problem)
    - put in a claim for my [picture frame](item) it is [cracked](problem)
