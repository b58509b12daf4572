values:
  reagent: [buffer, ethanol, {value: water, names: [distilled water]}, dye, medium]
intents:
  dispense:
    slots:
      volume: {type: number, unit: ml}
      well: {type: code}
    examples:
      - dispense [two](volume) ml of [buffer](reagent) into [A1](well)
      - add [0.5](volume) ml [dye](reagent)
      - pipette [one](volume) millilitre of [water](reagent) into well [C 7](well:C7)
  shake:
    slots: {time: duration}
    examples:
      - shake the plate for [thirty seconds](time:30)
      - mix it
      - agitate for [two minutes](time:120)
  incubator: ["incubate at [37](degrees) degrees", "set the block to [sixty five](degrees)", "block temperature [four](degrees)"]
  tip: [change the tip, new tip, pick up a fresh tip]
  protocol:
    confirm: true
    examples: ["run the [serial dilution](name) protocol", "start [plasmid prep](name)", "execute protocol [wash two](name)"]
  remaining: ["how much [ethanol](reagent) is left", "[buffer](reagent) level", "do we have enough [medium](reagent)"]
  home: [home the arm, return to home, move the arm out of the way]
