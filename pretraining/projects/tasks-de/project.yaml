language: de
intents:
  anlegen:
    slots: {tag: date}
    examples:
      - leg eine Aufgabe [Steuererklärung](titel) an
      - ich muss am [12. März](tag:2027-03-12) an [Reifenwechsel](titel) denken
      - setz [Angebot schreiben](titel) auf meine Liste
      - neues To-do [Keller aufräumen](titel)
      - kannst du [Flüge buchen](titel) für den [3. April](tag:2027-04-03) eintragen
      - merk dir bitte [Geschenk kaufen](titel)
      - nimm [Rechnung prüfen](titel) mit auf
      - da kommt noch [Protokoll](titel) als Aufgabe dazu
  erledigt:
    - hak [Steuererklärung](titel) ab
    - markiere [Einkaufen](titel) als erledigt
    - mit [Protokoll](titel) bin ich fertig
    - die Aufgabe [Blumen gießen](titel) kann auf fertig
    - schließ [Inventur](titel) ab
  zuweisen:
    - gib [Inventur](titel) an [Katrin](person)
    - "[Murat](person) soll [Angebot schreiben](titel) übernehmen"
    - weise das [Herrn Vogel](person) zu
    - übertrag die Aufgabe [Versand](titel) auf [Lisa](person)
  prioritaet:
    - stuf [Versand](titel) [höher](richtung) ein
    - Priorität von [Ablage](titel) [niedriger](richtung)
    - mach das [wichtiger](richtung:höher)
  offen:
    - was steht noch an
    - lies mir meine Aufgaben vor
    - was hat [Katrin](person) noch offen
    - zeig die Liste
