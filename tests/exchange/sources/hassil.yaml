language: en
intents:
  TurnOn:
    data:
      - sentences:
          - "<turn> on [the] {area} (light[s]|lamp)"
          - "(lights on;in the {area})"
        slots: {domain: light}
        response: lights
  Dim:
    data:
      - sentences:
          - "set[ the] {area} to {level:brightness}[%| percent]"
          - "make it {preset:brightness}"
  Note:
    data:
      - sentences: ["(re|)write {words}"]
lists:
  area:
    values:
      - hall
      - {in: "(living|sitting) room", out: lounge}
  level:
    range: {from: 0, to: 100, step: 5}
  preset:
    values: [{in: "max[imum]", out: 100}]
  words: {wildcard: true}
expansion_rules:
  turn: "(turn|switch)"
skip_words: [kindly]
