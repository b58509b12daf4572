language: fr
values:
  cepage: [merlot, syrah, {value: chardonnay, names: [chardo]}, gamay]
  sens: [{value: hausse, names: [augmente]}, {value: baisse, names: [diminue]}]
  etat: [{value: marche, names: [démarre]}, {value: arret, names: [arrête]}]
intents:
  ouvrir: ["ouvre la parcelle [Les Cailloux](parcelle)", "on attaque [Clos Martin](parcelle)", "commence la récolte à [La Combe](parcelle)", "débute [Champ Perdu](parcelle)"]
  clore: ["clôture la parcelle [La Combe](parcelle)", "on a fini [Les Cailloux](parcelle)", "marque [Clos Martin](parcelle) comme vendangé", "termine [Bel Air](parcelle)"]
  pesee: ["enregistre [400](kilos) kilos de [merlot](cepage)", "benne de [syrah](cepage) à [650](kilos)", "pesée [trois cents](kilos) kilos", "rentre [520](kilos) de [gamay](cepage)"]
  pression: ["règle le pressoir à [800](millibars) millibars", "pression sur [600](millibars)", "presse à [mille](millibars)", "consigne de pression [400](millibars)"]
  varier:
    - "[augmente](sens:hausse) la pression de [100](millibars)"
    - "[diminue](sens:baisse) de [cinquante](millibars) millibars"
    - {speech: serre davantage, slots: {sens: hausse}}
    - {speech: on écrase les pépins, slots: {sens: baisse}}
  egrappoir:
    - "[démarre](etat:marche) l'égrappoir"
    - "[arrête](etat:arret) l'érafloir"
    - égrappoir en [marche](etat)
    - {speech: ça bourre dans la trémie, slots: {etat: arret}}
  present: ["pointe [Mathilde](nom)", "[Joao](nom) est arrivé", "ajoute [Samir](nom) à l'équipe", "note [Agnieszka](nom) présente"]
  message: ["dis aux coupeurs [pause dans dix minutes](texte)", "préviens l'équipe que [le tracteur arrive](texte)", "message aux porteurs [changez de rang](texte)", "annonce [le repas est servi](texte)"]
