language: de
values:
  kessel: [Maischbottich, {value: Würzepfanne, names: [Pfanne]}, Gärtank, Lagertank]
intents:
  heizen:
    - heiz den [Maischbottich](kessel) auf [65](grad) Grad
    - stell den [Gärtank](kessel) auf [zwölf](grad) Grad
    - "[Würzepfanne](kessel) auf [hundert](grad)"
  wasser:
    slots:
      menge: {type: number, unit: l}
    examples:
      - füll [fünfzig](menge) Liter Wasser ein
      - gib [20](menge) Liter in den [Maischbottich](kessel)
      - Nachguss [dreißig](menge) Liter
  ruehrwerk: ["Rührwerk [an](zustand)", "schalte das Rührwerk [aus](zustand)", "[starte](zustand:an) das Rührwerk"]
  rast:
    slots: {dauer: duration}
    examples:
      - halte die Rast [zwanzig Minuten](dauer:1200)
      - Rast von [einer Stunde](dauer:3600)
      - lass die Maische [zehn Minuten](dauer:600) ruhen
  druck: ["wie hoch ist der Druck im [Gärtank](kessel)", "Druck im [Lagertank](kessel)", zeig den Druck]
  notiz:
    - notiere [die Würze ist sehr trüb](note)
    - schreib ins Sudbuch [Hefe ist zugegeben](note)
    - Notiz [es riecht nach Banane](note)
reject:
  - das Bier schmeckt gut
