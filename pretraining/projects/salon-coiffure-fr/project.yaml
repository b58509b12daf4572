language: fr
values:
  soin: [coupe, brushing, {value: couleur, names: [coloration]}, balayage]
  sens: [{value: haut, names: [monte]}, {value: bas, names: [baisse]}]
  etat: [{value: marche, names: [allume]}, {value: arret, names: [éteins]}]
intents:
  inscrire:
    slots: {heure: time}
    examples:
      - inscris [Madame Roux](client) pour une [coupe](soin) à [15 heures](heure:15:00)
      - prends un rendez-vous pour [Karim](client)
      - cale un [brushing](soin) pour [Léa Petit](client)
      - réserve [16 heures 30](heure:16:30) pour [Odile](client)
  annuler: ["annule le rendez-vous de [Karim](client)", "retire [Madame Roux](client) du planning", "raye [Paul](client)", "supprime le créneau de [Inès](client)"]
  fauteuil:
    - "[monte](sens:haut) le fauteuil"
    - "[baisse](sens:bas) le siège"
    - fauteuil vers le [haut](sens)
    - {speech: la cliente est trop haute, slots: {sens: bas}}
  casque:
    - "[allume](etat:marche) le casque"
    - "[éteins](etat:arret) le casque chauffant"
    - casque en [marche](etat)
    - {speech: fini le séchage, slots: {etat: arret}}
  regler_eau: ["mets l'eau à [37](degres) degrés", "règle le bac sur [35](degres)", "eau à [trente-huit](degres)", "température du bac [36](degres) degrés"]
  changer_eau:
    - "[monte](sens:haut) l'eau de [deux](degres) degrés"
    - "[baisse](sens:bas) l'eau de [3](degres) degrés"
    - {speech: "[un](degres) degré de plus au bac", slots: {sens: haut}}
    - {speech: l'eau est trop chaude, slots: {sens: bas}}
  pose:
    slots: {duree: duration}
    examples: ["temps de pose [vingt minutes](duree:1200)", "lance [dix minutes](duree:600) de pose", "minuteur de [35 minutes](duree:2100)", "laisse poser [un quart d'heure](duree:900)"]
  fiche: ["note sur la fiche [cuir chevelu sensible](note)", "ajoute la remarque [préfère les ciseaux](note)", "écris dans la fiche [ne veut plus de frange](note)", "remarque [allergique au latex](note)"]
reject: [c'est tiré par les cheveux]
