language: fr
values:
  genre:
    - jazz
    - rock
    - blues
    - reggae
    - {value: classical, names: [classique]}
    - {value: electronic, names: [électro, techno]}
intents:
  play:
    - joue [Nina Simone](artist)
    - joue un morceau de [Miles Davis](artist)
    - mets du [jazz](genre)
    - mets du [rock](genre) de [1975](year)
    - je veux écouter [Édith Piaf](artist)
    - je veux écouter du [blues](genre)
  search:
    - trouve des chansons de [Bob Marley](artist)
    - montre-moi les albums de [Daft Punk](artist)
    - montre-moi les albums de [reggae](genre)
    - cherche de la musique [classique](genre:classical)
    - trouve des albums de [jazz](genre) de [1959](year)
  pause: [pause, mets en pause, arrête la musique]
  skip: [chanson suivante, passe cette chanson, joue la suivante]
  identify: [quelle est cette chanson, qui chante, c'est quoi ce morceau]
  volume:
    - règle le volume à [cinq](level)
    - volume [huit](level)
reject:
  - joue aux cartes avec moi
