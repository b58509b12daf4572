language: de
values:
  sektor: [{value: Höhle, names: [Grotte]}, Platte, Turm, Kinderwand]
  richtung: [steiler, flacher]
  zustand: [an, aus]
intents:
  sperren: ["sperr den [Turm](sektor)", "[Platte](sektor) schließen", "mach die [Höhle](sektor) dicht", "Sperrung für die [Kinderwand](sektor)"]
  freigeben: ["gib den [Turm](sektor) frei", "[Platte](sektor) wieder öffnen", "entsperre die [Höhle](sektor)", "Freigabe für die [Kinderwand](sektor)"]
  winkel: ["stell das Board auf [40](grad) Grad", "Neigung [dreißig](grad) Grad", "Board auf [25](grad)", "setz den Winkel auf [50](grad)"]
  kippen:
    - mach das Board [fünf](grad) Grad [steiler](richtung)
    - etwas [flacher](richtung)
    - um [zehn](grad) Grad [flacher](richtung) kippen
    - {speech: das ist mir zu leicht, slots: {richtung: steiler}}
  route: ["zeig die Route [Roter Oktober](name)", "lade [Fingerfood](name)", "ich will [Kleine Hexe](name) klettern", "Boulder [Dicke Berta](name) anzeigen"]
  lueftung:
    - Lüftung [an](zustand)
    - schalte die Ventilatoren [aus](zustand)
    - {speech: hier ist es stickig, slots: {zustand: an}}
    - {speech: es zieht, slots: {zustand: aus}}
  mangel: ["melde den Mangel [Griff dreht sich](notiz)", "notiere für die Schrauber [Tritt ist gebrochen](notiz)", "Mängelmeldung [Matte hat ein Loch](notiz)", "schreib ins Mängelbuch [Seil ist pelzig](notiz)"]
  pause:
    slots: {dauer: duration}
    examples: ["Pausentimer [drei Minuten](dauer:180)", "stopp mir [90 Sekunden](dauer:90) Pause", "starte [fünf Minuten](dauer:300) Pause", "Erholung [zwei Minuten](dauer:120)"]
