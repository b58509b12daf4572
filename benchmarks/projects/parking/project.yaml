intents:
  start:
    slots:
      length: duration
      bay: {type: code}
    examples:
      - park for [two hours](length:7200)
      - start parking in bay [C12](bay)
      - pay for [thirty minutes](length:1800) in bay [A 4](bay:A4)
  extend:
    slots: {length: duration}
    examples:
      - extend by [an hour](length:3600)
      - add [twenty minutes](length:1200) to my parking
      - I need [ten minutes](length:600) more
  until:
    slots: {end: time}
    examples:
      - park until [5 pm](end:17:00)
      - make my ticket run to [6:30 pm](end:18:30)
      - I am staying till [noon](end:12:00)
  end:
    confirm: true
    examples: [end my parking, stop the session, I am leaving now]
  left: [how long have I got, when does my ticket expire, time left on the meter]
  find_space:
    - find a space near [the town hall](place)
    - is there parking at [Queen Street](place)
    - where can I park
  find_car: [where is my car, where did I park, take me to my car]
