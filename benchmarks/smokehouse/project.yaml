values:
  batch: [salmon, trout, bacon, cheese]
intents:
  salt:
    slots: {salt: {type: number, unit: g}}
    examples:
      - add [200 grams](salt) of salt to the [salmon](batch)
      - salt the [trout](batch) with [150 g](salt)
      - rub [one kilo](salt) of salt into the [bacon](batch)
      - give the [cheese](batch) [fifty grams](salt) of salt
  smoke:
    slots: {length: duration}
    examples:
      - smoke the [salmon](batch) for [six hours](length)
      - give the [cheese](batch) [90 minutes](length) of smoke
      - leave the [bacon](batch) in the smoke for [two days](length)
      - smoke the [trout](batch) [four hours](length)
  chamber:
    slots: {heat: {type: number, unit: degC}}
    examples:
      - set the chamber to [25 degrees](heat)
      - hold the chamber at [eighty](heat)
      - bring the chamber to [60 celsius](heat)
  damper:
    - open the damper to [30](opening) percent
    - set the damper to [eighty](opening) percent
    - damper at [10](opening) percent
  fire:
    slots: {start: time, end: time, day: date}
    examples:
      - run the fire [tomorrow](day) from [6 am](start) to [2 pm](end)
      - keep the fire going from [8 am](start) until [noon](end) on [Monday](day)
      - burn on [Friday](day) between [7:30 am](start) and [3 pm](end)
      - run the fire on [May 2nd](day) from [9 am](start) till [4 pm](end)
  ship:
    slots: {day: date, lot: code}
    examples:
      - ship lot [S204](lot) on [Thursday](day)
      - send out lot [B one seven](lot) [tomorrow](day)
      - dispatch lot [0415](lot) on [June 9th](day)
      - lot [TR88](lot) goes out [next Monday](day)
  rake:
    slots: {time: time, repeat: recurrence}
    examples:
      - rake the ash at [5 pm](time) [every day](repeat)
      - clear the ash [on Fridays](repeat) at [6:30 pm](time)
      - rake out [every Tuesday](repeat) at [4 pm](time)
  price:
    slots: {price: {type: number, unit: EUR}}
    examples:
      - price the [salmon](batch) at [thirty euros](price)
      - sell the [cheese](batch) for [€8](price)
      - mark the [trout](batch) at [14.50](price)
