values:
  transition: [{value: dissolve, names: [crossfade]}, wipe, fade to black]
  track: [dialogue, music, effects]
intents:
  split: [split the clip here, make a cut, razor at the playhead]
  trim:
    slots: {amount: duration}
    examples:
      - trim [two seconds](amount:2) off the [start](edge)
      - shorten the [end](edge) by [five seconds](amount:5)
      - trim the [end](edge)
  transition:
    - add a [dissolve](transition)
    - put a [wipe](transition) between these clips
    - insert a [fade to black](transition)
  title:
    - add a title saying [Chapter One](text)
    - put the text [three years later](text) on screen
    - new title [The End](text)
  speed:
    - set the clip speed to [fifty](percent) percent
    - play this clip at [200](percent) percent
    - speed [75](percent)
  volume:
    - turn the [music](track) [down](direction)
    - "[dialogue](track) [up](direction) by [three](db) dB"
    - make the [effects](track) [louder](direction:up)
  import:
    - import [beach drone shot](file)
    - bring in the file [interview two](file)
    - add [logo](file) to the project
  render: [render the video, export the timeline, start the render]
