values:
  rig: [tent, {value: caravan, names: [van]}, motorhome, swag]
  state: [on, off]
  way: [{value: longer, names: [extend]}, {value: shorter, names: [shorten]}]
  goods: [firewood, ice, {value: gas, names: [gas bottle]}]
intents:
  arrive: ["check in [the Hendersons](party) on site [12](site)", "[Bruce Kelly](party) has arrived with a [caravan](rig)", "sign in [Ingrid](party)", "put [the Wongs](party) on [four](site) with a [tent](rig)"]
  depart: ["check out [the Hendersons](party)", "site [nine](site) has left", "sign [Ingrid](party) out", "mark [30](site) as vacated"]
  set_stay: ["set site [5](site) to [three](nights) nights", "[Bruce Kelly](party) is staying [seven](nights) nights", "make the stay [2](nights) nights", "[four](nights) nights total for [Ingrid](party)"]
  change_stay:
    - "[extend](way:longer) site [8](site) by [two](nights) nights"
    - "[shorten](way:shorter) the stay by [one](nights) night"
    - {speech: "[one](nights) more night for [the Wongs](party)", slots: {way: longer}}
    - {speech: "[Ingrid](party) is leaving early", slots: {way: shorter}}
  power:
    - power [on](state) for site [6](site)
    - turn [off](state) the hookup at [eleven](site)
    - {speech: "plug in site [3](site)", slots: {state: on}}
    - {speech: "disconnect [20](site)", slots: {state: off}}
  charge: ["charge [firewood](goods) to site [7](site)", "put [ice](goods) on [the Wongs](party)' tab", "bill [Bruce Kelly](party) for a [gas bottle](goods:gas)", "add [firewood](goods) to the account"]
  vacancy: ["any room for a [motorhome](rig)", what sites are free, "do we have a [tent](rig) spot", show vacancies]
  notice: ["text the campers [total fire ban today](text)", "post a notice [showers closed for cleaning](text)", "warn everyone [snake near the bins](text)", "noticeboard [sausage sizzle at six](text)"]
