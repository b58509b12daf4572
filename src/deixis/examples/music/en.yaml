language: en
values:
  genre: [jazz, rock, blues, reggae, classical, {value: electronic, names: [techno]}]
pronunciations:
  Kraftwerk: [K R AE F T W ER K, K R AA F T V EH R K]
  Piaf: P IY AA F
intents:
  play:
    - play [Nina Simone](artist)
    - play something by [Miles Davis](artist)
    - play some [jazz](genre)
    - put on some [rock](genre) from [1975](year)
    - I want to hear [David Bowie](artist)
    - I want to hear some [blues](genre)
  search:
    - find songs by [Bob Marley](artist)
    - show me albums by [Daft Punk](artist)
    - show me [reggae](genre) albums
    - search for [classical](genre) music
    - find [jazz](genre) albums from [1959](year)
  pause: [pause, pause the music, stop the music]
  skip: [next song, skip this song, play the next one]
  identify: [what is this song, who is singing, what is playing]
  volume:
    - set the volume to [five](level)
    - volume [eight](level)
reject:
  - play a game with me
