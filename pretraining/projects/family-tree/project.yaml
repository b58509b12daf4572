values:
  relation: [{value: father, names: [dad]}, {value: mother, names: [mum]}, son, daughter, spouse]
  way: [{value: back, names: [earlier]}, {value: forward, names: [later]}]
  state: [show, hide]
intents:
  find: ["look up [Edith Marsh](person)", "go to [Albert Finch](person)", "where is [Nora Quinn](person) in the tree", "open the page for [Silas Webb](person)"]
  attach: ["add [Tom Finch](person) as the [father](relation)", "attach a [daughter](relation) called [Ivy](person)", "link [Rose Hale](person) as [spouse](relation)", "her [mum](relation:mother) was [Agnes Bell](person), add her"]
  detach: ["unlink [Tom Finch](person)", "remove the [spouse](relation)", "detach [Ivy](person) from this family", "take the [son](relation) off"]
  set_birth: ["set the birth year to [1884](year)", "born in [1902](year)", "year of birth [1799](year)", "make the birth [1860](year)"]
  shift_birth:
    - move the birth [back](way) by [two](years) years
    - birth year [one](years) [later](way:forward)
    - shift the birth [forward](way) [ten](years) years
    - {speech: that birth year is too late, slots: {way: back}}
  birthplace: ["birthplace [County Cork](place)", "she was born in [Whitby](place)", "set the place of birth to [Gdansk](place)", "put [New Bedford](place) as where he was born"]
  story: ["add the story [he ran away to sea](note)", "make a note [spelling varies in the census](note)", "write under her name [kept bees all her life](note)", "anecdote [lost an eye at the fair](note)"]
  photos:
    - "[show](state) the portraits"
    - "[hide](state) the photographs"
    - {speech: names only, slots: {state: hide}}
    - {speech: I want to see their faces, slots: {state: show}}
  print: [print the chart, "print [four](generations) generations", make me a paper copy, send the tree to the printer]
reject: [it runs in the family]
