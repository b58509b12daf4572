# A music search in three languages. This file holds what they share.
# Learn one with `deixis learn . --language fr -o music.deixis`; compare them with `deixis check .`
format: 1
values:
  artist:
    - Miles Davis
    - Nina Simone
    - Édith Piaf
    - Kraftwerk
    - Daft Punk
    - David Bowie
    - Ella Fitzgerald
    - Bob Marley
    - Mozart
    - Aretha Franklin
intents:
  play:
    slots:
      year: {type: number, min: 1900, max: 2100}
  search:
    slots:
      year: {type: number, min: 1900, max: 2100}
  volume:
    slots:
      level: {type: number, min: 0, max: 10}
