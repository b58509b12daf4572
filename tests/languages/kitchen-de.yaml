language: de
values:
  dish: [Käsespätzle, Himmel und Erde, Crème Brûlée, "Menü 2", Rote Grütze]
  station: [Grill, Backstube, kalte Küche]
  cook: [Ida Berg, Omar Diaz, Noël Petit]
  power: [{value: "on", names: [an, ein]}, {value: "off", names: [aus]}]
intents:
  recipe:
    - zeige [Käsespätzle](dish)
    - öffne das Rezept für [Rote Grütze](dish)
  weigh:
    - wiege [200](grams) Gramm ab
    - miss [fünfzig](grams) Gramm
  flame:
    slots:
      level: {type: percentage, min: 0, max: 100}
    examples:
      - Flamme auf [zwanzig Prozent](level)
      - stell die Flamme auf [60 %](level)
  timer:
    slots: {length: duration}
    examples:
      - starte einen Timer für [fünf Minuten](length)
      - zähle [eine Stunde](length) herunter
  delivery:
    slots: {day: date, at: time}
    examples:
      - plane eine Lieferung [morgen](day) um [18 Uhr](at)
      - erwarte den Wagen am [Freitag](day)
  step:
    slots: {rank: ordinal}
    examples:
      - lies den [zweiten](rank) Schritt
  lookup:
    - suche [Safran](ingredient)
    - suche [grobes Salz](ingredient) in der [Backstube](station)
  note:
    - melde [Ida Berg](cook) [der Ofen ist heiß](message)
    - melde [Omar Diaz](cook) [wir brauchen Eier](message)
  page:
    - hole [Omar Diaz](cook)
    - speech: hole diesen Koch
      gesture: "[Ida Berg](cook)"
  void:
    - speech: verwirf das hier
      gesture: "[t4](ticket)"
    - speech: streiche diesen Bon
      gesture: "[t7](ticket)"
  wipe:
    - lösche die Bestellungen
    - lösche die Bestellungen vom [Grill](station)
  fan:
    - schalte den Lüfter [ein](power)
    - mach den Lüfter [aus](power)
  heat:
    - erhöhe die Hitze
    - mach die Hitze höher
  close:
    confirm: true
    examples: [schließe die Kasse]
