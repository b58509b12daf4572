intents:
  roll: [start scrolling, roll the prompter, run the script]
  hold:
    urgent: true
    examples: [hold the prompter, stop scrolling, pause the script]
  faster: [scroll faster, "speed up by [ten](words) words a minute", quicker please]
  slower: [scroll slower, "slow down by [twenty](words)", not so quick]
  pace: ["set the pace to [150](words) words a minute", "scroll at [one hundred](words)", "speed [180](words)"]
  story: ["jump to the [election](story) story", "cue up [weather](story)", "load the item on [rail strikes](story)"]
  insert: ["insert the line [we will be right back](text)", "add the sentence [more on that later](text)", "type in [good evening](text)"]
  mirror: ["mirror [on](state)", "turn mirroring [off](state)", "[enable](state:on) mirror mode"]
reject:
  - the economy is slowing down
  - and now the weather
  - that is our top story
