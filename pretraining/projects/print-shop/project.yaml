values:
  stock: [gloss, {value: matte, names: [matt]}, card, recycled]
  way: [{value: more, names: [up]}, {value: less, names: [down]}]
  shade: [darker, lighter]
  state: [on, off]
intents:
  run: ["print the [Rotary Club](client) job", "run [200](copies) for [Bella Pizza](client)", "send [Hart Legal](client) to the press", "start the order for [Oakwood School](client)"]
  hold: ["hold the [Rotary Club](client) job", "pause [Hart Legal](client)", suspend this run, "put [Bella Pizza](client) on hold"]
  set_count: ["set the quantity to [500](copies)", "make it [fifty](copies) copies", "run length [1000](copies)", "[250](copies) in total"]
  change_count:
    - "[twenty](copies) [more](way) copies"
    - quantity [down](way:less) by [100](copies)
    - do [ten](copies) [less](way)
    - {speech: we need some spares, slots: {way: more}}
  paper: ["use [gloss](stock)", "switch the paper to [card](stock)", "put it on [recycled](stock)", "load the [matt](stock:matte) tray"]
  density:
    - make it [darker](shade)
    - toner a step [lighter](shade)
    - go [lighter](shade)
    - {speech: it looks washed out, slots: {shade: darker}}
  duplex:
    - duplex [on](state)
    - turn double sided [off](state)
    - {speech: print both sides, slots: {state: on}}
    - {speech: fronts only, slots: {state: off}}
  ticket: ["job note [trim to the crop marks](note)", "write on the ticket [customer will collect](note)", "tell finishing [fold in thirds](note)", "add the instruction [band in fifties](note)"]
  ready: ["tell [Hart Legal](client) it's ready", "notify [Oakwood School](client) to collect", "send the pickup text to [Mr Osei](client)", "let [Bella Pizza](client) know we're done"]
reject: [read the small print]
