language: fr
values:
  piece: [cuisine, {value: salon, names: [séjour]}, chambre, cave]
  sens: [{value: haut, names: [monte]}, {value: bas, names: [descends]}]
  etat: [fragile, normal]
intents:
  charger: ["charge [le piano](objet) dans le camion", "pointe [le frigo](objet) comme chargé", "embarque [la commode](objet)", "[le canapé](objet) à bord"]
  decharger: ["décharge [le piano](objet)", "sors [le buffet](objet) du camion", "débarque [le lit](objet) dans la [chambre](piece)", "pointe [la table](objet) comme livrée"]
  etage: ["envoie le plateau au [3](niveau)", "monte-meuble au niveau [cinq](niveau)", "plateau à l'étage [2](niveau)", "mets la nacelle au niveau [zéro](niveau)"]
  ajuster:
    - "[monte](sens:haut) le plateau de [dix](cm) centimètres"
    - "[descends](sens:bas) de [20](cm)"
    - un poil plus [haut](sens)
    - {speech: le plateau dépasse le balcon, slots: {sens: bas}}
  classer:
    - marque le carton [12](numero) [fragile](etat)
    - carton [huit](numero) en [normal](etat)
    - {speech: "ça casse dans le carton [4](numero)", slots: {etat: fragile}}
    - {speech: "le carton [30](numero) ne craint rien", slots: {etat: normal}}
  trajet: ["itinéraire vers [Clermont-Ferrand](ville)", "on livre à [Nantes](ville)", "guide-nous jusqu'à [Saint-Malo](ville)", "direction [Dijon](ville)"]
  reserve: ["note la réserve [miroir déjà fêlé](texte)", "constat [rayure sur le parquet](texte)", "écris sur la lettre de voiture [pied manquant](texte)", "signale [tiroir bloqué](texte)"]
  reste: ["combien de cartons pour la [cuisine](piece)", "il reste quoi dans la [cave](piece)", inventaire restant, "fais le point sur le [salon](piece)"]
reject: [ça déménage]
