language: fr
values:
  direction: [gauche, droite, haut, bas]
intents:
  pivoter:
    - tourne à [gauche](direction)
    - pivote de [vingt](angle) degrés vers la [droite](direction)
    - incline vers le [haut](direction)
  zoomer: ["zoom [avant](sens)", "zoom [arrière](sens)", "[resserre](sens:avant) le cadre"]
  hauteur:
    slots:
      hauteur: {type: number, unit: cm}
    examples:
      - mets la caméra à [120](hauteur) centimètres
      - hauteur [quatre-vingts](hauteur)
      - règle la colonne sur [150](hauteur) cm
  suivre: ["suis [la présentatrice](sujet)", "reste sur [Julien](sujet)", "cadre [le ballon](sujet)"]
  enregistrer: [lance l'enregistrement, moteur, commence à filmer]
  couper:
    urgent: true
    examples: [coupez, arrête l'enregistrement, stop]
  carte: [combien de place reste-t-il, la carte est-elle pleine, espace restant]
