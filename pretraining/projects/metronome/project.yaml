values:
  sound: [click, woodblock, cowbell, beep]
intents:
  tempo: ["set the tempo to [120](bpm)", "[ninety](bpm) beats per minute", "play at [sixty](bpm) bpm"]
  change: ["[faster](direction)", "[slower](direction) by [five](bpm)", "speed [up](direction:faster) [ten](bpm) bpm"]
  start: [start the metronome, count me in, give me the beat]
  stop:
    urgent: true
    examples: [stop, stop the metronome, enough]
  sound: ["use the [woodblock](sound)", "change the sound to [beep](sound)", "[cowbell](sound) sound"]
  piece: ["load [Clair de Lune](title)", "I am practising [the Bach prelude](title)", "open the settings for [Take Five](title)"]
  loop: ["loop bars [one](first) to [eight](last)", "repeat from bar [12](first) to bar [16](last)", "cycle measures [five](first) through [nine](last)"]
