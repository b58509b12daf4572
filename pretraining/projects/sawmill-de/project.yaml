language: de
values:
  holz: [Eiche, Buche, Fichte, Lärche]
intents:
  anschlag:
    slots:
      mass: {type: number, unit: mm}
    examples:
      - Anschlag auf [450](mass) Millimeter
      - stell die Breite auf [achtzig](mass)
      - fahr den Anschlag auf [1200](mass) mm
  blatt:
    slots:
      mass: {type: number, unit: mm}
    examples:
      - Sägeblatt [höher](richtung)
      - Blatt um [fünf](mass) Millimeter [tiefer](richtung)
      - "[heb](richtung:höher) das Blatt an"
  absaugung: ["Absaugung [an](zustand)", "schalte die Absaugung [aus](zustand)", "Sauger [ein](zustand:an)"]
  auftrag:
    - öffne den Auftrag [Küche Schneider](name)
    - lade die Schnittliste [Gartenbank](name)
    - weiter mit Auftrag [Dachstuhl](name)
  lager: ["wie viel [Eiche](holz) ist auf Lager", "haben wir noch [Buche](holz)", "Bestand [Fichte](holz)"]
  stopp:
    urgent: true
    examples: [stopp, Säge aus, Not-Halt]
