language: fr
intents:
  chercher:
    - trouve-moi une recette de [blanquette](plat)
    - comment on fait [la tarte Tatin](plat)
    - j'ai envie de cuisiner [un couscous](plat) pour [six](personnes) personnes
    - qu'est-ce que je peux préparer avec [des poireaux](ingredient)
    - montre-moi comment réussir [les crêpes](plat)
    - il me faudrait une idée à base de [potiron](ingredient)
    - cherche [gratin dauphinois](plat)
    - tu aurais une recette de [soupe](plat) aux [lentilles](ingredient)
  courses:
    - ajoute [du beurre](ingredient) à la liste de courses
    - il faut racheter [de la farine](ingredient)
    - note [des œufs](ingredient) pour les courses
    - mets [du sucre](ingredient) sur ma liste
  portions:
    - adapte la recette pour [quatre](personnes) personnes
    - on sera [huit](personnes) à table
    - calcule pour [2](personnes) parts
  suivant: [étape suivante, et ensuite, passe à la suite]
  precedent: [étape précédente, reviens en arrière, c'était quoi avant]
  minuteur:
    slots: {duree: duration}
    examples:
      - minuteur de [dix minutes](duree:600)
      - préviens-moi dans [une heure](duree:3600)
      - compte [trois minutes](duree:180)
