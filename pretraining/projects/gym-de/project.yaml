language: de
intents:
  tempo:
    - Tempo auf [zehn](kmh)
    - stell das Laufband auf [8](kmh) km/h
    - ich will mit [zwölf](kmh) laufen
  tempo_aendern:
    - "[schneller](richtung)"
    - mach etwas [langsamer](richtung)
    - um [zwei](kmh) km/h [schneller](richtung)
  steigung: ["Steigung [fünf](prozent) Prozent", "stell die Steigung auf [3](prozent)", "[sieben](prozent) Prozent bergauf"]
  satz:
    slots:
      gewicht: {type: number, unit: kg}
    examples:
      - trag [zehn](anzahl) [Kniebeugen](uebung) mit [sechzig](gewicht) Kilo ein
      - speichere [zwanzig](anzahl) [Liegestütze](uebung)
      - notiere [Bankdrücken](uebung) mit [50](gewicht) kg
  puls: [wie hoch ist mein Puls, Herzfrequenz, zeig meinen Puls]
  stopp:
    urgent: true
    examples: [stopp, halt das Band an, anhalten]
