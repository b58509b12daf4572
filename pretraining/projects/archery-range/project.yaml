values:
  way: [{value: further, names: [away]}, {value: closer, names: [nearer]}]
  face: [{value: standard, names: [ten ring]}, triple spot, animal]
  state: [on, off]
intents:
  open: [open the range, line is hot, shooting may begin, give the green flag]
  close: [close the range, cease fire, line is cold, give the red flag]
  set_distance: ["set target [3](lane) to [18](metres) metres", "put the butt at [thirty](metres)", "distance [50](metres) metres", "lane [two](lane) at [25](metres) metres"]
  move:
    - move the target [five](metres) metres [closer](way)
    - lane [4](lane) [further](way) by [ten](metres)
    - a bit [nearer](way:closer)
    - {speech: this is too easy, slots: {way: further}}
  face: ["hang a [triple spot](face)", "change lane [6](lane) to the [animal](face) face", "use the [standard](face) face", "[ten ring](face:standard) on lane [one](lane)"]
  score: ["score [nine](points) for [Ji-woo](archer)", "[Robin](archer) shot a [7](points)", "give [Marta](archer) a [ten](points)", "enter [eight](points) on [Tariq](archer)'s card"]
  leader: [who is winning, read the leaderboard, "where does [Marta](archer) stand", current rankings]
  camera:
    - spotting camera [on](state)
    - switch the target cam [off](state)
    - {speech: show me where it landed, slots: {state: on}}
    - {speech: I don't want to see my hits, slots: {state: off}}
  kit: ["kit note [string is fraying](note)", "report that [two arrows are bent](note)", "tell the armourer [sight is loose](note)", "equipment log [arm guard missing](note)"]
reject: [that's a long shot]
