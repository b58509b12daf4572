language: fr
values:
  produit: [baguettes, croissants, brioches, {value: pains de campagne, names: [miches]}]
intents:
  petrir:
    slots: {duree: duration}
    examples:
      - pétris pendant [huit minutes](duree:480)
      - lance le pétrin
      - fais tourner le pétrin [cinq minutes](duree:300)
  peser:
    slots:
      poids: {type: number, unit: kg}
    examples:
      - verse [dix](poids) kilos de farine
      - pèse [25](poids) kg de farine
      - dose [trois](poids) kilos
  etuve:
    - règle l'étuve à [vingt-six](degres) degrés
    - chambre de pousse à [24](degres)
    - mets l'étuve sur [quatre](degres)
  commande:
    slots: {jour: date}
    examples:
      - note [vingt](nombre) [croissants](produit) pour [madame Girard](client)
      - commande de [six](nombre) [brioches](produit) pour le [12 mars](jour:2027-03-12)
      - réserve [deux](nombre) [baguettes](produit) au nom de [Duval](client)
  stock:
    - combien reste-t-il de [baguettes](produit)
    - on a encore des [brioches](produit)
    - stock de [croissants](produit)
  consigne:
    - dis à l'équipe que [le levain est au frigo](message)
    - laisse le message [la livraison arrive tôt](message)
    - écris au tableau [il faut nettoyer le four](message)
