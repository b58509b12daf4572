values:
  layer: [{value: constellations, names: [stick figures]}, labels, orbits, grid]
  state: [on, off]
  way: [forward, back]
  zoom: [in, out]
intents:
  fly: ["fly to [Saturn](target)", "take the audience to [Orion](target)", "centre on [Alpha Centauri](target)", "let's visit [Halley's Comet](target)"]
  overlay:
    - "[constellations](layer) [on](state)"
    - turn the [grid](layer) [off](state)
    - {speech: "draw the [orbits](layer)", slots: {state: on}}
    - {speech: "lose the [labels](layer)", slots: {state: off}}
  set_time:
    slots: {clock: time}
    examples: ["set the sky to [9 pm](clock:21:00)", "jump to [midnight](clock:00:00)", "sky time [5 am](clock:05:00)", "show the sky at [7:30 pm](clock:19:30)"]
  skip:
    slots: {span: duration}
    examples: ["go [forward](way) [two hours](span:7200)", "wind the sky [back](way) by [one hour](span:3600)", "skip [ahead](way:forward) [thirty minutes](span:1800)", "[rewind](way:back) [ten minutes](span:600)"]
  magnify:
    - zoom [in](zoom)
    - pull [out](zoom) a little
    - {speech: get closer, slots: {zoom: in}}
    - {speech: it doesn't fit on the dome, slots: {zoom: out}}
  location: ["view from [Nairobi](place)", "put the observer in [Reykjavik](place)", "set our location to [Cape Town](place)", "how does the sky look from [Lima](place)"]
  play: ["play [Dark Universe](title)", "run the show [One World One Sky](title)", "roll [Moon Base](title)", "start the film [Ice Giants](title)"]
  pause: [pause the show, freeze the film, hold it there, suspend playback]
  caption: ["caption [welcome third graders](text)", "write [exits are behind you](text) on the dome", "project the words [any questions](text)", "add a caption saying [light takes eight minutes](text)"]
