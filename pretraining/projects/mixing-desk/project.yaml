values:
  channel: [{value: vocals, names: [singer, vox]}, guitar, bass, drums, {value: keys, names: [piano]}, master]
  effect: [reverb, delay, compression]
intents:
  fader_set:
    - set [vocals](channel) to [70](level)
    - "[bass](channel) fader at [fifty](level)"
    - put the [master](channel) on [eighty](level)
  fader_change:
    - "[guitar](channel) [up](direction) [three](db) dB"
    - turn the [drums](channel) [down](direction)
    - "[more](direction:up) [keys](channel)"
  mute: ["mute the [bass](channel)", "cut the [guitar](channel)", "silence [vocals](channel)"]
  unmute: ["unmute the [drums](channel)", "bring the [keys](channel) back in", "open the [vocals](channel)"]
  effect:
    - add [reverb](effect) to the [vocals](channel)
    - put some [delay](effect) on the [guitar](channel)
    - "[compression](effect) on [bass](channel)"
  pan:
    - pan the [keys](channel) [left](side)
    - move [guitar](channel) to the [right](side)
    - "[bass](channel) in the [centre](side)"
  recall:
    - recall [soundcheck](scene)
    - load the scene [acoustic set](scene)
    - go to the [encore](scene) mix
