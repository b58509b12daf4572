language: fr
values:
  manege: [{value: carrousel, names: [chevaux de bois]}, grande roue, chenille]
  sens: [{value: plus, names: [accélère]}, {value: moins, names: [ralentis]}]
  etat: [{value: allume, names: [allumer]}, {value: eteint, names: [éteindre]}]
intents:
  lancer: ["lance le [carrousel](manege)", "fais partir la [chenille](manege)", "départ pour la [grande roue](manege)", c'est parti pour un tour]
  stopper: ["arrête la [chenille](manege)", "stoppe le [carrousel](manege)", fin du tour, "immobilise la [grande roue](manege)"]
  vitesse: ["vitesse [3](cran)", "mets la [chenille](manege) au cran [cinq](cran)", "règle l'allure sur [deux](cran)", "passe en vitesse [4](cran)"]
  varier:
    - "[accélère](sens:plus) de [deux](cran) crans"
    - "[ralentis](sens:moins) la [chenille](manege)"
    - "[un](cran) cran de [moins](sens)"
    - {speech: les petits ont peur, slots: {sens: moins}}
  guirlandes:
    - "[allume](etat) les guirlandes"
    - "[éteins](etat:eteint) les néons"
    - {speech: fais briller tout ça, slots: {etat: allume}}
    - {speech: plus de lumières, slots: {etat: eteint}}
  duree:
    slots: {temps: duration}
    examples: ["des tours de [trois minutes](temps:180)", "durée du tour [deux minutes](temps:120)", "règle le tour sur [90 secondes](temps:90)", "un tour dure [cinq minutes](temps:300)"]
  micro: ["annonce [attrapez le pompon](texte)", "dis au micro [on s'accroche](texte)", "crie [dernier tour](texte)", "passe le message [en voiture les enfants](texte)"]
  lot: ["sors [une peluche](cadeau) du stock", "lot gagné [un ballon](cadeau)", "décompte [un porte-clés](cadeau)", "le gagnant prend [une épée](cadeau)"]
