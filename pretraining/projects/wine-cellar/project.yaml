intents:
  add:
    - put [six](count) bottles of [Rioja](wine) in the cellar book
    - I want to log a [2019](year) [Barolo](wine)
    - add some [Chablis](wine) from [Majestic](merchant)
    - can you enter [twelve](count) [Cloudy Bay](wine)
    - new arrival, [three](count) of the [2015](year) [Margaux](wine)
    - record a case of [Malbec](wine) bought at [the auction](merchant)
    - stick [two](count) [Prosecco](wine) on the inventory
    - book in the [Riesling](wine)
    - catalogue [one](count) magnum of [Bollinger](wine)
    - the stock list needs [four](count) more [Chianti](wine)
  remove:
    - mark a bottle of [Rioja](wine) as drunk
    - take [two](count) [Sancerre](wine) off the list
    - check out the [2010](year) [Port](wine)
    - knock [one](count) [Merlot](wine) off the count
    - log that we opened the [Barolo](wine)
    - cross off [three](count) bottles of [Cava](wine)
    - remove the corked [Fleurie](wine)
    - subtract a [Shiraz](wine)
  where:
    - where did I put the [Sauternes](wine)
    - which rack has the [2016](year) [Pomerol](wine)
    - help me find the [Champagne](wine)
    - I can't see the [Albarino](wine) anywhere
    - locate my [Pinot Noir](wine)
    - what shelf is the [Madeira](wine) on
  pair:
    - what goes with [roast lamb](food)
    - suggest a bottle for [fish pie](food)
    - we're having [curry](food), what should I open
    - pick me something to drink with [blue cheese](food)
    - I need a match for [mushroom risotto](food)
    - which of my wines suits [duck](food)
  tasting:
    - tasting note [lots of cherry, a bit young](note)
    - write down that [it needs an hour to breathe](note)
    - my verdict is [not worth the money](note)
    - add the comment [better than last year](note)
    - for the notes, [smells of wet stone](note)
