values:
  implement: [plough, mower, {value: loader, names: [bucket]}, drill]
intents:
  lift: ["lift the [plough](implement)", "raise the [loader](implement)", "[mower](implement) up"]
  drop: ["lower the [drill](implement)", "put the [plough](implement) down", "drop the [loader](implement)"]
  cruise:
    - hold [eight](speed) kilometres an hour
    - cruise at [12](speed)
    - set speed to [six](speed)
  throttle:
    - go [faster](direction)
    - "[slower](direction) by [two](amount)"
    - speed [up](direction:faster)
  pto:
    - pto [on](state)
    - "[disengage](state:off) the power take off"
    - turn the pto [off](state)
  field:
    - start a job in [Long Meadow](field)
    - load the map for [top field](field)
    - we are working [Church Piece](field)
  fuel: [fuel level, how much diesel is there, do I need to refuel]
