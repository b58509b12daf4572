language: fr
values:
  lieu: [{value: accueil, names: [réception]}, parking, restaurant, terrasse]
intents:
  etage:
    - étage [trois](numero)
    - emmène-moi au niveau [5](numero)
    - je vais à l'étage [douze](numero)
  aller: ["va au [parking](lieu)", "direction le [restaurant](lieu)", "conduis-moi à l'[accueil](lieu)"]
  deplacer:
    - "[monte](sens:haut) de [deux](nombre) étages"
    - "[descends](sens:bas) d'[un](nombre) niveau"
    - plus [haut](sens)
  ouvrir: [ouvre les portes, retiens la porte, ouverture des portes]
  fermer: [ferme les portes, fermeture, referme la porte]
  chercher:
    - à quel étage est [le docteur Morel](nom)
    - où se trouve [le cabinet Lenoir](nom)
    - je cherche [madame Petit](nom)
  alarme:
    urgent: true
    examples: [au secours, déclenche l'alarme, appelle le dépanneur]
reject:
  - je préfère prendre l'escalier
