language: de
values:
  gehege: [{value: Löwen, names: [Raubkatzen]}, Pinguine, Giraffen, Affen]
  richtung: [wärmer, kälter]
  zustand: [an, aus]
intents:
  rauslassen: ["lass die [Löwen](gehege) raus", "Schieber auf bei den [Affen](gehege)", "[Giraffen](gehege) auf die Außenanlage", "öffne den Auslauf für die [Pinguine](gehege)"]
  reinholen: ["hol die [Giraffen](gehege) rein", "[Löwen](gehege) in den Stall", "sperr die [Affen](gehege) ein", "ruf die [Pinguine](gehege) ins Haus"]
  futter: ["[Kibo](tier) hat [drei](kilo) Kilo [Rindfleisch](kost) bekommen", "buch [Hering](kost) für [Paulchen](tier)", "trag [5](kilo) Kilo [Luzerne](kost) ein", "Fütterung [Bananen](kost) für [Nala](tier)"]
  temperatur: ["stell bei den [Affen](gehege) [24](grad) Grad ein", "Stall auf [achtzehn](grad) Grad", "Solltemperatur [12](grad)", "heiz bei den [Giraffen](gehege) auf [20](grad)"]
  aendern:
    - "[zwei](grad) Grad [wärmer](richtung) bei den [Affen](gehege)"
    - mach es um [3](grad) Grad [kälter](richtung)
    - etwas [wärmer](richtung)
    - {speech: "die [Pinguine](gehege) hecheln", slots: {richtung: kälter}}
  dusche:
    - Beregnung [an](zustand)
    - stell den Sprühnebel [aus](zustand)
    - {speech: "lass es bei den [Affen](gehege) regnen", slots: {zustand: an}}
    - {speech: alles ist klatschnass, slots: {zustand: aus}}
  arzt: ["ruf den Tierarzt für [Kibo](tier)", "[Nala](tier) muss untersucht werden", "melde [Paulchen](tier) zur Visite an", Tierarzt anfordern]
  tagebuch: ["ins Tagebuch [das Jungtier trinkt gut](text)", "notiere [Zaun ist locker](text)", "Beobachtung [lahmt hinten links](text)", "halte fest [Streit in der Gruppe](text)"]
reject: [ich glaub mich laust der Affe]
