# No confidence reaches 1, so `lock` and `announce` are always unsure.
encoder: none
values:
  room: [hall, kitchen, porch]
intents:
  lights_on:
    - turn on the [hall](room) light
    - switch the [kitchen](room) light on
    - lights on in the [porch](room)
  lock:
    min_confidence: 1
    examples:
      - lock the [porch](room) door
      - lock the [hall](room) door for the night
  announce:
    min_confidence: 1
    examples:
      - in the [hall](room) announce [dinner is ready](message)
  stop:
    urgent: true
    min_confidence: 1
    examples: [stop]
