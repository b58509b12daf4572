language: de
values:
  tank: [Frischwasser, {value: Abwasser, names: [Grauwasser]}, Gas]
intents:
  markise_aus: [fahr die Markise aus, Markise raus, roll die Markise aus]
  markise_ein: [fahr die Markise ein, Markise rein, hol die Markise zurück]
  heizung: ["Heizung auf [zwanzig](grad) Grad", "heiz auf [18](grad)", "stell [22](grad) Grad ein"]
  heizung_aendern:
    - mach es [wärmer](richtung)
    - "[zwei](grad) Grad [kälter](richtung)"
    - dreh die Heizung [runter](richtung:kälter)
  fuellstand: ["wie viel [Frischwasser](tank) haben wir", "Füllstand [Gas](tank)", "wie voll ist der Tank für [Abwasser](tank)"]
  stellplatz:
    - such einen Stellplatz in [Lindau](ort)
    - wo können wir bei [Bozen](ort) übernachten
    - finde einen Campingplatz
  nivellieren:
    confirm: true
    examples: [richte den Wagen aus, nivellieren, stell das Wohnmobil gerade]
