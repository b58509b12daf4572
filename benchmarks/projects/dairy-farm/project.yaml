values:
  group: [milkers, heifers, dry cows, calves]
  gate: [yard, parlour, {value: pasture, names: [field]}]
intents:
  yield:
    - how much did cow [214](cow) give
    - milk yield for [eighty](cow)
    - what is the yield today
  flag:
    - flag cow [52](cow) for the vet
    - mark [ninety](cow) for a vet check
    - put number [17](cow) on the vet list
  feed:
    slots:
      amount: {type: number, unit: kg}
    examples:
      - give the [heifers](group) [forty](amount) kilos
      - feed the [calves](group)
      - dispense [100](amount) kg to the [milkers](group)
  ration:
    slots:
      amount: {type: number, unit: kg}
    examples:
      - "[increase](direction:up) the ration for the [dry cows](group) by [two](amount) kilos"
      - "[cut](direction:down) the [heifers](group) ration"
      - ration [up](direction) for the [milkers](group)
  open_gate: ["open the [yard](gate) gate", "open up the [parlour](gate)", "[pasture](gate) gate open"]
  close_gate: ["close the [parlour](gate) gate", "shut the [yard](gate) gate", "[pasture](gate) gate closed"]
  wash: [wash the milk lines, start the wash cycle, clean the clusters]
reject:
  - the vet was here on Monday
  - open the post
