# A bird park's aviaries. Model-written.
values:
  aviary: [finch house, parrot house, owl wood, wetland, nursery]
  food: [millet, mealworms, fruit, sprats]
  keeper: [Odile, Marcus, Wen, Bridget]
  state: ["on", "off"]
intents:
  open_hatch:
    - open the [nursery](aviary) hatch
    - open the hatch in the [wetland](aviary)
    - unlatch the [owl wood](aviary) hatch
    - open up the hatch of the [finch house](aviary)
  close_hatch:
    - close the [nursery](aviary) hatch
    - shut the hatch in the [parrot house](aviary)
    - close the hatch of the [wetland](aviary)
    - shut the [owl wood](aviary) hatch
  misters:
    - turn [on](state) the misters in the [parrot house](aviary)
    - switch the [wetland](aviary) misters [off](state)
    - misters [on](state) in the [finch house](aviary)
    - turn the [nursery](aviary) misters [off](state)
  feed:
    slots: {grams: {type: number, unit: g}}
    examples:
      - give the [finch house](aviary) [200](grams) grams of [millet](food)
      - put [500](grams) grams of [fruit](food) in the [parrot house](aviary)
      - dispense [fifty](grams) grams of [mealworms](food) in the [nursery](aviary)
      - feed the [wetland](aviary) [800](grams) grams of [sprats](food)
  birdsong:
    slots: {steps: {type: number, default: 1}}
    examples:
      - turn the birdsong [up](direction)
      - turn the birdsong [down](direction) by [two](steps)
      - birdsong [up](direction) by [3](steps)
      - birdsong [down](direction) a little
  cleaning:
    slots: {when: recurrence}
    examples:
      - schedule cleaning for the [wetland](aviary) [every Monday](when)
      - have the [nursery](aviary) cleaned [daily](when)
      - book a clean of the [owl wood](aviary) [on Fridays](when)
  find_bird:
    slots: {ring: code}
    examples:
      - where is ring [B204](ring)
      - find the bird with ring [K17](ring)
      - locate ring [T930](ring)
  radio:
    - radio [Odile](keeper)
    - call [Marcus](keeper)
    - get [Wen](keeper) on the radio
  assign:
    - send [Bridget](keeper) to the [wetland](aviary)
    - assign [Wen](keeper) to the [nursery](aviary)
    - I need [Marcus](keeper) in the [owl wood](aviary)
