values:
  piece: [pawn, {value: knight, names: [horse]}, bishop, rook, queen, king]
  side: [{value: kingside, names: [short]}, {value: queenside, names: [long]}]
intents:
  move:
    slots:
      square: {type: code}
    examples:
      - "[knight](piece) to [f3](square:F3)"
      - move my [bishop](piece) to [c4](square:C4)
      - put the [queen](piece) on [d2](square:D2)
  castle:
    - castle [kingside](side)
    - castle [long](side:queenside)
    - I want to castle
  undo: [take that back, undo my move, undo]
  hint: [give me a hint, what should I play, what's the best move here]
  resign:
    confirm: true
    examples: [I resign, I give up, concede the game]
  level:
    - set the difficulty to [five](level)
    - play at level [2](level)
    - computer strength [eight](level)
  adjust:
    - make it [harder](direction)
    - go [easier](direction) on me
    - "[two](steps) levels [harder](direction)"
  clock: [how much time do I have, read the clock, time left]
reject:
  - good move
  - we visited a castle
