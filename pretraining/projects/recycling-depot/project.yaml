values:
  bay: [cardboard, glass, {value: metal, names: [scrap]}, {value: garden, names: [green waste]}]
  way: [up, down]
  state: [full, empty]
intents:
  admit: [lift the barrier, let the next car in, open the gate, wave them through]
  bar: [lower the barrier, hold the queue, shut the gate, stop letting cars in]
  skip:
    - mark the [glass](bay) skip [full](state)
    - "[cardboard](bay) is [empty](state)"
    - {speech: "no room left in [metal](bay)", slots: {state: full}}
    - {speech: "fresh container in [garden](bay)", slots: {state: empty}}
  compact: ["compact the [cardboard](bay)", "run the crusher on [metal](bay)", "squash the [green waste](bay:garden)", cycle the ram]
  lookup: ["where does [paint](item) go", "which bay for [car batteries](item)", "do we accept [tyres](item)", "how do we class [plasterboard](item)"]
  set_fee: ["set the fee to [12](pounds) pounds", "charge them [twenty](pounds)", "this load is [35](pounds) pounds", "make the ticket [eight](pounds) quid"]
  change_fee:
    - fee [up](way) by [five](pounds)
    - take the charge [down](way) [three](pounds) pounds
    - {speech: "discount of [two](pounds) pounds", slots: {way: down}}
    - {speech: there's more under the tarp, slots: {way: up}}
  collect:
    slots: {day: date}
    examples: ["order a [glass](bay) collection for [tomorrow](day:2027-03-03)", "get the lorry for the [scrap](bay:metal)", "book a skip swap on [Friday](day:2027-03-05)", "have the [garden](bay) hauled [Thursday](day:2027-03-04)"]
  incident: ["incident [man slipped by the oil tank](note)", "put in the site log [fly tipping at the fence](note)", "report [gas bottle in the wrong skip](note)", "make a record [van had no permit](note)"]
reject: [what a load of rubbish]
