language: de
values:
  richtung: [mehr, weniger]
  zustand: [an, aus]
  ablage: [{value: Haustür, names: [Tür]}, Briefkasten, Garage]
intents:
  aufnehmen: ["nimm [familie brandt](kunde) in die Tour auf", "neuer Kunde [gasthof adler](kunde)", "setz [frau öztürk](kunde) auf die Runde", "beliefere auch [herrn lenz](kunde)"]
  streichen: ["streich [herrn lenz](kunde) von der Tour", "nimm [gasthof adler](kunde) raus", "[familie brandt](kunde) abmelden", "entferne [frau öztürk](kunde)"]
  menge: ["setz die [Brezeln](ware) auf [zehn](zahl)", "[sechs](zahl) [Semmeln](ware) für [familie brandt](kunde)", "insgesamt [20](zahl) [Croissants](ware)", "Menge [vier](zahl) beim [Roggenbrot](ware)"]
  aendern:
    - "[zwei](zahl) [Brezeln](ware) [mehr](richtung)"
    - "[drei](zahl) [Semmeln](ware) [weniger](richtung) für [herrn lenz](kunde)"
    - "[erhöh](richtung:mehr) die [Croissants](ware) um [5](zahl)"
    - {speech: "es bleiben immer [Hörnchen](ware) übrig", slots: {richtung: weniger}}
  geliefert: ["Tüte liegt an der [Haustür](ablage)", "[frau öztürk](kunde) ist beliefert", "zugestellt im [Briefkasten](ablage)", "hak [gasthof adler](kunde) ab"]
  warmhalten:
    - Warmhaltebox [an](zustand)
    - schalt die Wärmebox [aus](zustand)
    - {speech: halt die Ware warm, slots: {zustand: an}}
    - {speech: die Schokolade schmilzt, slots: {zustand: aus}}
  naechster: [wer kommt als Nächstes, nächste Adresse, wohin jetzt, zeig den nächsten Stopp]
  nachricht: ["sag der Backstube [mir fehlt eine Kiste](text)", "Nachricht an den Chef [Straße ist gesperrt](text)", "gib durch [bin zehn Minuten später](text)", "melde der Zentrale [Tank ist fast leer](text)"]
