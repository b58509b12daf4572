values:
  bell: [treble, {value: tenor, names: [big bell]}, sanctus]
  way: [faster, slower]
  state: [on, off]
intents:
  toll: ["toll the [tenor](bell)", "strike the [sanctus](bell) [three](count) times", "sound the [treble](bell)", "give [nine](count) strokes on the [big bell](bell:tenor)"]
  tune: ["play [Abide With Me](title)", "ring [Plain Bob](title)", "let the carillon do [Ode to Joy](title)", "chime [Amazing Grace](title)"]
  open: [open the louvres, shutters open, unshutter the belfry, let the sound out]
  close: [close the louvres, shutters shut, shutter the belfry, keep the sound in]
  set_tempo: ["set the tempo to [80](beats)", "ring at [sixty](beats) a minute", "tempo [100](beats)", "make the pace [72](beats)"]
  change_tempo:
    - "[faster](way) by [ten](beats)"
    - take it [five](beats) beats [slower](way)
    - a little [slower](way)
    - {speech: it's dragging, slots: {way: faster}}
  quarters:
    - quarter chimes [on](state)
    - switch the clock strike [off](state)
    - {speech: silence the clock, slots: {state: off}}
    - {speech: let the clock chime again, slots: {state: on}}
  wedding:
    slots: {day: date}
    examples: ["book wedding bells for [Miss Pargeter](name) on [Saturday](day:2027-03-06)", "reserve a peal for [the Olivers](name)", "bells for [Tom and Asha](name) on [March 20th](day:2027-03-20)", "put [Canon Hughes](name) down for a peal [tomorrow](day:2027-03-03)"]
  log: ["tower log [rope is fraying](note)", "record that [jackdaws are nesting](note)", "note for the warden [bulb gone on the stairs](note)", "enter in the book [clapper greased](note)"]
