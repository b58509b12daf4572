values:
  delivery: [{value: outswing, names: [outswinger]}, {value: inswing, names: [inswinger]}, off spin, leg spin, yorker, bouncer]
  length: [fuller, shorter]
  way: [up, down]
intents:
  start: [start bowling, begin the feed, let them come, machine on]
  stop: [stop bowling, hold the feed, halt the machine, no more balls]
  set_pace: ["set the pace to [120](speed)", "bowl at [ninety](speed) kph", "speed [135](speed)", "keep it at [hundred](speed) clicks"]
  change_pace:
    - pace [up](way) by [five](speed)
    - take the speed [down](way) [ten](speed)
    - {speech: a bit quicker, slots: {way: up}}
    - {speech: this is too fast for him, slots: {way: down}}
  variety: ["give me [outswing](delivery)", "switch to [leg spin](delivery)", "bowl a [yorker](delivery)", "next ball [bouncer](delivery)"]
  pitch:
    - pitch it [fuller](length)
    - go [shorter](length)
    - make the length [fuller](length)
    - {speech: these are all half volleys, slots: {length: shorter}}
  batter: ["[Rohan](player) is batting now", "load the profile of [Anjali Nair](player)", "next batter [Imran](player)", "change the batsman to [Venkat](player)"]
  remark: ["coach's note [head is falling over](note)", "write down [late on the pull](note)", "note that [footwork has improved](note)", "add a remark [grip too tight](note)"]
  replay: [replay that ball, show the last shot, "play back the last [three](count) balls", let me see that again]
reject: [that's not cricket, he bowled her over]
