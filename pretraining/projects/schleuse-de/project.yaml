language: de
values:
  tor: [{value: Obertor, names: [obere Tor]}, {value: Untertor, names: [untere Tor]}]
  richtung: [{value: hoch, names: [rauf]}, runter]
  farbe: [rot, grün]
intents:
  oeffnen: ["öffne das [Obertor](tor)", "[Untertor](tor) auf", "fahr das [obere Tor](tor:Obertor) auf", "mach das [Untertor](tor) auf"]
  schliessen: ["schließ das [Untertor](tor)", "[Obertor](tor) zu", "fahr das [untere Tor](tor:Untertor) zu", "mach das [Obertor](tor) dicht"]
  schuetz: ["Schütz auf [50](prozent) Prozent", "stell den Zulauf auf [dreißig](prozent)", "Schützöffnung [80](prozent)", "setz das Schütz auf [zehn](prozent) Prozent"]
  nachstellen:
    - Schütz um [zehn](prozent) Prozent [hoch](richtung)
    - nimm den Zulauf um [5](prozent) [runter](richtung)
    - {speech: mehr Wasser, slots: {richtung: hoch}}
    - {speech: die Boote schaukeln zu stark, slots: {richtung: runter}}
  signal:
    - Signal auf [grün](farbe)
    - zeig [rot](farbe)
    - {speech: Einfahrt freigeben, slots: {farbe: grün}}
    - {speech: keiner darf mehr rein, slots: {farbe: rot}}
  anmelden: ["trag die [anna maria](schiff) ein", "melde die [seeschwalbe](schiff) an", "setz die [stadt minden](schiff) auf die Warteliste", "nächstes Schiff ist die [hoffnung](schiff)"]
  durchsage: ["sag durch [Motoren abstellen](text)", "Durchsage [bitte nach vorne aufrücken](text)", "gib über Lautsprecher [Leinen festhalten](text)", "ruf aus [Sportboote zuletzt](text)"]
  pegel: [wie ist der Pegel, Wasserstand in der Kammer, wie hoch steht das Wasser, lies den Pegel ab]
reject: [der Himmel öffnet seine Schleusen]
