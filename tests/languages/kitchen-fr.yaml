language: fr
values:
  dish: [Soupe à l'oignon, Moules et frites, Crème Brûlée, "Menu 2", Pot-au-feu]
  station: [grill, pâtisserie, garde-manger]
  cook: [Ida Berg, Omar Diaz, Noël Petit]
  power: [{value: "on", names: [marche]}, {value: "off", names: [arrêt]}]
intents:
  recipe:
    - affiche [soupe à l'oignon](dish)
    - ouvre la recette de [pot-au-feu](dish)
  weigh:
    - pèse [200](grams) grammes
    - mesure [cinquante](grams) grammes
  flame:
    slots:
      level: {type: percentage, min: 0, max: 100}
    examples:
      - flamme à [vingt pour cent](level)
      - règle la flamme sur [60 %](level)
  timer:
    slots: {length: duration}
    examples:
      - lance un minuteur de [cinq minutes](length)
      - décompte [une heure](length)
  delivery:
    slots: {day: date, at: time}
    examples:
      - prévois une livraison [demain](day) à [18 heures](at)
      - attends le camion [vendredi](day)
  step:
    slots: {rank: ordinal}
    examples:
      - lis la [deuxième](rank) étape
  lookup:
    - cherche [safran](ingredient)
    - cherche [sel marin](ingredient) en [pâtisserie](station)
  note:
    - préviens [Ida Berg](cook) [le four est chaud](message)
    - préviens [Omar Diaz](cook) [il manque des œufs](message)
  page:
    - appelle [Omar Diaz](cook)
    - speech: appelle ce cuisinier
      gesture: "[Ida Berg](cook)"
  void:
    - speech: jette ça
      gesture: "[t4](ticket)"
    - speech: retire ce ticket
      gesture: "[t7](ticket)"
  wipe:
    - efface les commandes
    - efface les commandes du [grill](station)
  fan:
    - mets la hotte en [marche](power)
    - mets la hotte sur [arrêt](power)
  heat:
    - monte le feu
    - augmente le feu
  close:
    confirm: true
    examples: [boucle la caisse]
