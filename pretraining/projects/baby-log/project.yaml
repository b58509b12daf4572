values:
  kind: [wet, dirty, dry]
intents:
  bottle:
    slots:
      amount: {type: number, unit: ml}
    examples: ["log a bottle of [120](amount) ml", "record a feed of [ninety](amount) millilitres", "add a bottle"]
  nappy: ["log a [wet](kind) nappy", "record a [dirty](kind) diaper", "add a nappy change"]
  start_nap: [start a nap, start the sleep timer, log her as asleep]
  end_nap: [end the nap, stop the sleep timer, log her as awake]
  last_feed: [when was the last feed, how long since she ate, last bottle]
  lullaby: ["play [Twinkle Twinkle](song)", "put on a lullaby", "play [rain sounds](song) in the nursery"]
  volume: ["[quieter](direction)", "turn the music [up](direction:louder)", "volume [down](direction:quieter) by [two](steps)"]
  vitamin:
    slots:
      rule: {type: recurrence}
    examples: ["remind me about the vitamins [every day](rule:FREQ=DAILY)", "vitamin reminder [every Friday](rule:FREQ=WEEKLY;BYDAY=FR)", "set the drops reminder to [weekly](rule:FREQ=WEEKLY)"]
reject:
  - who's a good baby
  - I need a nap myself
