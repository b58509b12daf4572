values:
  sensor: [weight, temperature, humidity]
  temper: [calm, {value: aggressive, names: [angry]}, nervous]
intents:
  reading: ["what's the [weight](sensor) of hive [three](hive)", "[humidity](sensor) in hive [1](hive)", "check the [temperature](sensor)"]
  harvest:
    slots:
      amount: {type: number, unit: kg}
    examples: ["log [twelve](amount) kilos of honey from hive [two](hive)", "record a harvest of [8](amount) kg", "add [five](amount) kilos for hive [six](hive)"]
  queen:
    - mark the queen as [seen](status) in hive [four](hive)
    - record queen [missing](status) for hive [2](hive)
    - log queen [seen](status)
  temper: ["mark hive [five](hive) as [calm](temper)", "record them as [aggressive](temper)", "temper [nervous](temper) for hive [one](hive)"]
  inspection:
    slots: {day: date}
    examples: ["schedule an inspection for [April 10th](day:2027-04-10)", "plan a visit to hive [three](hive) on [May 1st](day:2027-05-01)", "book the next check for [March 30th](day:2027-03-30)"]
  note: ["note [lots of drone brood](note)", "remember that [the roof is rotting](note)", "add a comment [needs another super](note)"]
