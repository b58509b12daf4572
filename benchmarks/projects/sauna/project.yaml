values:
  scent: [eucalyptus, birch, pine, {value: mint, names: [menthol]}]
intents:
  temperature:
    - heat the sauna to [eighty](degrees) degrees
    - set it to [70](degrees)
    - target temperature [ninety](degrees)
  adjust:
    - make it [hotter](direction)
    - "[cooler](direction) by [five](degrees) degrees"
    - turn the stove [up](direction:hotter)
  steam:
    - throw water on the stones
    - give us some steam with [birch](scent)
    - "[two](ladles) ladles of [pine](scent)"
  session:
    slots: {length: duration}
    examples:
      - start a [fifteen minute](length:900) session
      - time us for [ten minutes](length:600)
      - run the sand timer for [twelve minutes](length:720)
  vent: ["[open](state) the vent", "[close](state) the air vent", "[shut](state:close) the vent"]
  status: [how hot is it, what's the temperature, is the sauna ready]
  shut_down: [turn the stove off, shut the sauna down, heater off]
