values:
  direction: [forward, {value: backward, names: [back, reverse]}]
  side: [left, right]
intents:
  drive:
    slots:
      distance: {type: number, unit: cm}
    examples:
      - go [forward](direction)
      - move [back](direction:backward) [fifty](distance) centimetres
      - roll [forward](direction) [20](distance) cm
  turn:
    - turn [left](side)
    - turn [right](side) [ninety](angle) degrees
    - face [left](side)
  speed:
    - speed [two](level)
    - set the speed to [4](level)
    - use speed level [one](level)
  faster: [faster, speed up, go a bit quicker]
  slower: [slower, slow down, not so fast]
  recline: [recline the seat, lean me back, tilt back]
  range: [how far can I go, battery status, how much charge is left]
  stop:
    urgent: true
    examples: [stop, halt, brake]
