values:
  bed: [tomatoes, basil, mint, peppers, seedlings, {value: cucumbers, names: [cukes]}]
  vent: [roof, side, north]
intents:
  water:
    slots: {time: duration}
    examples:
      - water the [tomatoes](bed)
      - water the [basil](bed) for [five minutes](time:300)
      - irrigate the [peppers](bed)
      - give the [seedlings](bed) [thirty seconds](time:30) of water
  vent:
    - "[open](state) the [roof](vent) vent"
    - "[close](state) the [side](vent) vent"
    - "[shut](state:close) the [north](vent) vent"
  heat_set:
    - set the heater to [eighteen](degrees) degrees
    - keep it at [22](degrees) degrees
    - temperature [fifteen](degrees)
  heat_change:
    - turn the heater [up](direction) by [three](degrees) degrees
    - turn the heat [down](direction)
    - "[one](degrees) degree [cooler](direction:down)"
  moisture:
    - how wet is the soil for the [mint](bed)
    - moisture reading for the [cucumbers](bed)
    - are the [tomatoes](bed) dry
  shade:
    - pull the shade cloth over
    - put the shade on
    - shade the plants
