values:
  camera: [lobby, {value: car park, names: [parking lot]}, loading bay, roof, back door]
intents:
  show: ["show the [lobby](camera)", "put the [roof](camera) on monitor [two](monitor)", "camera [back door](camera)"]
  replay:
    slots: {back: duration}
    examples: ["rewind [five minutes](back:300)", "replay the last [thirty seconds](back:30) of the [car park](camera)", "go back [an hour](back:3600)"]
  seek:
    slots: {at: time}
    examples: ["play from [3 am](at:03:00)", "show the [lobby](camera) at [11:40 pm](at:23:40)", "jump to [noon](at:12:00)"]
  zoom: ["zoom [in](direction)", "zoom [out](direction) on the [loading bay](camera)", "go [closer](direction:in)"]
  clip: ["save this clip as [broken window](name)", "export the footage", "bookmark this as [white van](name)"]
  speak: ["say [this area is closed](message) on the speaker", "warn them [you are being recorded](message)", "announce [please move your vehicle](message)"]
  patrol: ["send a guard to the [roof](camera)", "get someone to check the [back door](camera)", "dispatch patrol to the [lobby](camera)"]
reject:
  - nothing ever happens on nights
