intents:
  wake:
    slots: {time: time, day: date, repeat: recurrence}
    examples:
      - wake me at [7 am](time)
      - wake me at [six thirty](time) [tomorrow](day)
      - get me up on [Friday](day) at [8:15 am](time)
      - wake me at [6 am](time) [every Monday](repeat)
  post:
    slots: {sent: time, day: date}
    examples:
      - post the letter on [Monday](day) at [9 am](sent)
      - post the letter at [8 pm](sent) [tomorrow](day)
      - post the letter at [ten](sent) on [Friday](day)
  hire:
    slots: {start: time, end: time, day: date}
    examples:
      - hire the court from [9 am](start) to [10 am](end)
      - hire the court [tomorrow](day) from [2 pm](start) until [4 pm](end)
      - hire the court between [11:00](start) and [12:30](end)
      - hire the court [3 pm](start) [5 pm](end)
  dim:
    - dim the lamp to [40](level) percent
    - dim the lamp to [ten](level)
  volume:
    - set the volume to [4](loudness)
    - volume [nine](loudness)
  lift:
    slots: {height: {type: number, unit: cm}}
    examples:
      - lift the net by [20 cm](height)
  locker:
    slots: {locker: code}
    examples:
      - open locker [b seven](locker)
