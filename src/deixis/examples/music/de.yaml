language: de
values:
  genre:
    - jazz
    - rock
    - blues
    - reggae
    - {value: classical, names: [Klassik, klassische Musik]}
    - {value: electronic, names: [Elektro, Techno]}
intents:
  play:
    - spiel [Nina Simone](artist)
    - spiel etwas von [Miles Davis](artist)
    - spiel etwas [Jazz](genre:jazz)
    - leg [Rock](genre:rock) von [1975](year) auf
    - ich möchte [Kraftwerk](artist) hören
    - ich möchte [Blues](genre:blues) hören
  search:
    - finde Lieder von [Bob Marley](artist)
    - zeig mir Alben von [Daft Punk](artist)
    - zeig mir Alben mit [Reggae](genre:reggae)
    - suche [klassische Musik](genre:classical)
    - finde Alben mit [Jazz](genre:jazz) von [1959](year)
  pause: [Pause, halte die Musik an, stopp die Musik]
  skip: [nächstes Lied, überspring dieses Lied, spiel das nächste]
  identify: [wie heißt dieses Lied, wer singt das, was läuft gerade]
  volume:
    - stell die Lautstärke auf [fünf](level)
    - Lautstärke [acht](level)
reject:
  - spiel Karten mit mir
