language: de
values:
  lager: [Regal, {value: Tresor, names: [Safe]}, Keller]
  richtung: [{value: länger, names: [verlängere]}, {value: kürzer, names: [verkürze]}]
  zustand: [offen, geschlossen]
intents:
  annehmen: ["nimm einen [Regenschirm](ding) auf", "neuer Fund [Geldbörse](ding) vom [Hauptbahnhof](ort)", "erfasse ein [Handy](ding) aus dem [Stadtpark](ort)", "trag einen [Rucksack](ding) als gefunden ein"]
  ausgeben: ["gib den [Rucksack](ding) an [Frau Yilmaz](person) aus", "[Handy](ding) als abgeholt buchen", "händige [Herrn Vogt](person) die [Brille](ding) aus", "trag den [Schlüssel](ding) aus"]
  suchen: ["such nach einem [Ehering](ding)", "haben wir eine [Mütze](ding) vom [Marktplatz](ort)", "wurde ein [Laptop](ding) abgegeben", "gibt es einen Treffer für [Teddy](ding)"]
  lagern: ["leg die [Uhr](ding) in den [Tresor](lager)", "Lagerort [Keller](lager)", "das kommt ins [Regal](lager)", "buch das [Fahrrad](ding) in den [Keller](lager) um"]
  frist: ["setz die Frist auf [30](tage) Tage", "Aufbewahrung [neunzig](tage) Tage", "Frist [14](tage) Tage", "stell die Lagerzeit auf [60](tage)"]
  frist_aendern:
    - "[verlängere](richtung:länger) die Frist um [zehn](tage) Tage"
    - "[verkürze](richtung:kürzer) um [5](tage) Tage"
    - "[sieben](tage) Tage [länger](richtung) aufheben"
    - {speech: die Frist reicht nicht, slots: {richtung: länger}}
  schalter:
    - Schalter auf [offen](zustand)
    - zeig [geschlossen](zustand) an
    - {speech: wir machen Mittag, slots: {zustand: geschlossen}}
    - {speech: lass die Leute rein, slots: {zustand: offen}}
  vermerk: ["Vermerk [Display gesprungen](text)", "schreib dazu [Finder will keinen Lohn](text)", "notiere [innen steht ein Name](text)", "ergänze die Beschreibung [riecht nach Rauch](text)"]
reject: [gesucht und gefunden]
