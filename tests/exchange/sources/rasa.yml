version: "3.1"
nlu:
- intent: travel
  examples: |
    - fly from [Oslo]{"entity": "city", "role": "from"} to [NYC]{"entity": "city", "role": "to", "value": "New York"}
    - book [2](seats) seats to [Rome]{"entity": "city", "role": "to"}
- intent: deny
  examples:
  - text: no
    metadata: {sentiment: negative}
  - text: "press [the] # key"
- intent: out_of_scope
  examples: |
    - sing me a song
    - no
- synonym: New York
  examples: |
    - the big apple
- lookup: city
  examples: |
    - Lima
- regex: code
  examples: |
    - \d{5}
responses: {}
