language: fr
values:
  bassin: [{value: dégorgeoir, names: [bassin de purification]}, claire, vivier]
  sens: [{value: plus, names: [accélère]}, {value: moins, names: [ralentis]}]
  etat: [marche, arrêt]
intents:
  remplir: ["remplis le [vivier](bassin)", "mets la [claire](bassin) en eau", "fais entrer l'eau dans le [dégorgeoir](bassin)", "remplissage du [vivier](bassin)"]
  vider: ["vide la [claire](bassin)", "vidange le [vivier](bassin)", "mets le [dégorgeoir](bassin) à sec", "évacue l'eau de la [claire](bassin)"]
  cadence: ["règle le tapis sur [40](vitesse)", "cadence à [soixante](vitesse)", "mets la calibreuse à [25](vitesse)", "vitesse du tapis [50](vitesse)"]
  ajuster:
    - "[accélère](sens:plus) le tapis de [dix](vitesse)"
    - "[ralentis](sens:moins) de [5](vitesse)"
    - un peu [plus](sens) vite
    - {speech: on n'arrive pas à suivre, slots: {sens: moins}}
  bulleur:
    - bulleur en [marche](etat)
    - "[coupe](etat:arrêt) l'aérateur"
    - "[lance](etat:marche) le bulleur du [vivier](bassin)"
    - {speech: elles manquent d'oxygène, slots: {etat: marche}}
  commande: ["prépare [six](nombre) bourriches pour [chez marcel](client)", "commande de [12](nombre) bourriches pour [la marine](client)", "ajoute [trois](nombre) bourriches pour [madame guérin](client)", "il faut [vingt](nombre) bourriches pour [leclerc](client)"]
  maree: ["la basse mer à [marennes](lieu)", "donne la marée pour [cancale](lieu)", quel est le coefficient, à quelle heure est la marée]
  carnet: ["note au carnet [poches retournées](note)", "consigne [beaucoup de naissain mort](note)", "écris [table cassée au fond](note)", "observation [eau très trouble](note)"]
