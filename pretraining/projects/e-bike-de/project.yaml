language: de
intents:
  stufe:
    - Unterstützung auf Stufe [drei](stufe)
    - stell Stufe [2](stufe) ein
    - fahr mit Stufe [vier](stufe)
  aendern:
    - "[mehr](richtung) Unterstützung"
    - "[weniger](richtung) Schub"
    - "[zwei](schritte) Stufen [höher](richtung:mehr)"
  licht: ["Licht [an](zustand)", "mach das Licht [aus](zustand)", "schalte den Scheinwerfer [ein](zustand:an)"]
  navigieren:
    - navigiere zum [Hauptbahnhof](ziel)
    - bring mich nach [Potsdam](ziel)
    - Route zur [Uni](ziel)
  reichweite: [wie weit komme ich noch, Akkustand, wie voll ist der Akku]
  abschliessen: [schließ das Rad ab, Schloss zu, verriegle das Fahrrad]
