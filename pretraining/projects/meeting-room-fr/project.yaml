language: fr
values:
  salle: [Everest, Loire, Atlas]
  source: [{value: portable, names: [ordinateur]}, tablette, visio]
intents:
  reserver:
    slots: {heure: time}
    examples:
      - réserve la salle [Loire](salle) à [15 heures](heure:15:00)
      - bloque [Atlas](salle)
      - il me faut une salle à [16 h 30](heure:16:30)
  prolonger:
    slots: {duree: duration}
    examples:
      - prolonge la réunion de [dix minutes](duree:600)
      - ajoute [une demi-heure](duree:1800)
      - on garde la salle plus longtemps
  afficher: ["affiche le [portable](source)", "passe sur la [tablette](source)", "mets la [visio](source) à l'écran"]
  appeler: ["appelle [Sophie Martin](contact)", "fais venir [le bureau de Lille](contact) en ligne", "joins [Bruno](contact)"]
  volume:
    - "[monte](sens:plus) le son"
    - "[baisse](sens:moins) le volume de [deux](crans) crans"
    - "[moins](sens) fort"
  libre: ["la salle [Everest](salle) est-elle libre", quelle salle est disponible, "qui occupe [Loire](salle)"]
