values:
  state: [on, off]
  way: [up, down]
  game: [tenpin, {value: no-tap, names: [nine pin]}, duckpin]
intents:
  add_bowler:
    - add [Tyrone](bowler) to lane [4](lane)
    - we've got [Mary Beth](bowler) joining on [twelve](lane)
    - put [Coach Diaz](bowler) in the lineup
    - new bowler [Kenji](bowler)
  remove_bowler:
    - take [Tyrone](bowler) off lane [4](lane)
    - drop [Aunt Peg](bowler) from the lineup
    - remove [Luis](bowler)
    - scratch [Dana](bowler) on [nine](lane)
  bumpers:
    - bumpers [up](way) on lane [3](lane)
    - put the rails [down](way)
    - "[raise](way:up) the bumpers on [ten](lane)"
    - speech: the kids keep hitting the gutter
      slots: {way: up}
  glow:
    - turn glow mode [on](state)
    - black lights [off](state)
    - speech: let's go cosmic
      slots: {state: on}
    - speech: back to regular lighting
      slots: {state: off}
  set_time:
    slots: {length: duration}
    examples:
      - set lane [5](lane) to [one hour](length:3600)
      - make the session [ninety minutes](length:5400)
      - lane [two](lane) gets [30 minutes](length:1800) total
      - put the clock at [twenty minutes](length:1200)
  extend:
    slots: {length: duration}
    examples:
      - give lane [8](lane) another [ten minutes](length:600)
      - extend by [half an hour](length:1800)
      - tack [five minutes](length:300) onto lane [one](lane)
      - "[15 minutes](length:900) more on the clock"
  rerack: ["reset the pins on [6](lane)", "rerack lane [eleven](lane)", fresh rack, cycle the pinsetter]
  start_game: ["start a game of [tenpin](game)", "begin [duckpin](game) on lane [7](lane)", "load [no-tap](game)", "we want to play [nine pin](game:no-tap)"]
  banner:
    - show [happy birthday Jo](message) on the monitors
    - put up a banner saying [league starts in ten](message)
    - screens should read [no food past the line](message)
    - display the message [last frame folks](message)
reject: [spare me the details, they went on strike]
