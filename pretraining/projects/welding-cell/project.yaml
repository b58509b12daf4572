values:
  process: [MIG, TIG, {value: stick, names: [arc]}]
intents:
  current: ["set the current to [120](amps) amps", "[ninety](amps) amps", "weld at [150](amps)"]
  current_change: ["amps [up](direction) by [ten](amps)", "a bit [less](direction:down) heat", "turn the current [down](direction)"]
  process: ["switch to [TIG](process)", "[MIG](process) mode", "set up for [stick](process)"]
  purge:
    slots: {time: duration}
    examples: [purge the gas, "run the gas for [five seconds](time:5)", "purge for [ten seconds](time:10)"]
  wire:
    slots:
      length: {type: number, unit: mm}
    examples: [feed some wire, "inch the wire out [20](length) mm", "push [ten](length) millimetres of wire"]
  extractor: ["extractor [on](state)", "turn the fume fan [off](state)", "[start](state:on) extraction"]
  table: ["turn the table [ninety](angle) degrees", "rotate the work by [45](angle)", "index the table"]
  gas: [how much gas is left, bottle pressure, is the argon low]
