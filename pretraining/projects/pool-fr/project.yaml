language: fr
values:
  mesure: [pH, chlore, température]
intents:
  chauffer:
    - chauffe l'eau à [vingt-huit](degres) degrés
    - règle la piscine sur [26](degres)
    - consigne à [trente](degres) degrés
  ajuster:
    - "[monte](sens:plus) la température de [deux](degres) degrés"
    - "[baisse](sens:moins) le chauffage"
    - un peu [plus](sens) chaud
  volet: ["[ouvre](etat:ouvert) le volet", "[ferme](etat:fermé) le volet", "[ferme](etat:fermé) la couverture"]
  filtrer:
    slots: {duree: duration}
    examples:
      - lance la filtration
      - filtre pendant [deux heures](duree:7200)
      - fais tourner la pompe [trente minutes](duree:1800)
  mesurer: ["quel est le [pH](mesure)", "donne-moi le taux de [chlore](mesure)", "mesure la [température](mesure)"]
  robot: [lance le robot, nettoie le fond, démarre le nettoyage]
