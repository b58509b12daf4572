values:
  part: [{value: nozzle, names: [hotend]}, {value: bed, names: [build plate]}, chamber]
  material: [PLA, PETG, ABS, nylon]
intents:
  print:
    - print [the phone stand](model)
    - start printing [benchy](model)
    - print [two](copies) copies of [cable clip](model)
  heat:
    - heat the [nozzle](part) to [210](degrees)
    - "[bed](part) [sixty](degrees) degrees"
    - set [chamber](part) temperature to [40](degrees)
  fan:
    - fan [up](direction) by [ten](percent) percent
    - turn the fan [down](direction)
    - "[more](direction:up) cooling"
  load:
    - load [PLA](material)
    - feed in the [PETG](material)
    - load filament
  pause: [pause, pause the print, hold the job]
  abort:
    confirm: true
    examples: [abort the print, cancel the job, scrap this print]
  progress: [how far along is it, time remaining, when will the print finish]
  level: [level the bed, run bed levelling, probe the bed]
