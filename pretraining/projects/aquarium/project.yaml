values:
  tank: [reef, {value: tropical, names: [community]}, quarantine, nursery]
  reading: [temperature, pH, nitrate, {value: salinity, names: [salt]}]
  supplement: [calcium, iron, buffer]
intents:
  feed:
    - feed the fish
    - feed the [reef](tank) tank
    - drop [two](portions) portions in the [nursery](tank)
  measure:
    - what is the [pH](reading) in the [reef](tank)
    - check [nitrate](reading)
    - read the [temperature](reading) of the [quarantine](tank) tank
  dose:
    slots:
      amount: {type: number, unit: ml}
    examples:
      - dose [five](amount) ml of [calcium](supplement)
      - add [2](amount) ml [iron](supplement) to the [tropical](tank) tank
      - put in [ten](amount) millilitres of [buffer](supplement)
  light_set:
    - lights to [sixty](percent) percent
    - set the [reef](tank) light at [80](percent)
    - brightness [thirty](percent)
  light_change:
    - "[dim](direction:down) the lights"
    - lights [up](direction) by [ten](percent) percent
    - make the [nursery](tank) [brighter](direction:up)
  pump:
    - pump [off](state)
    - turn the [reef](tank) pump [on](state)
    - "[stop](state:off) the pump"
