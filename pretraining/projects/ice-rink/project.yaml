values:
  pad: [{value: main rink, names: [big sheet]}, studio rink, curling sheet]
  way: [{value: warmer, names: [up]}, {value: colder, names: [down]}]
  spin: [clockwise, {value: anticlockwise, names: [counterclockwise]}]
  state: [on, off]
intents:
  resurface: ["resurface the [main rink](pad)", send out the zamboni, "flood the [studio rink](pad)", "do an ice cut on the [curling sheet](pad)"]
  set_temp: ["set the ice to [24](degrees) degrees", "slab temperature [twenty two](degrees)", "hold the [curling sheet](pad) at [23](degrees)", "make the ice [26](degrees)"]
  change_temp:
    - ice [two](degrees) degrees [colder](way)
    - take the slab [up](way:warmer) by [one](degrees)
    - {speech: the ice is slushy, slots: {way: colder}}
    - {speech: the surface is brittle, slots: {way: warmer}}
  flow: ["skate [clockwise](spin)", "arrows [counterclockwise](spin:anticlockwise)", "send the crowd [anticlockwise](spin)", "make the session go [clockwise](spin)"]
  disco:
    - mirror ball [on](state)
    - switch the disco lights [off](state)
    - {speech: party time, slots: {state: on}}
    - {speech: plain lighting again, slots: {state: off}}
  book:
    slots: {start: time}
    examples: ["book the [Moose Jaw Blades](group) at [6 pm](start:18:00)", "reserve the [studio rink](pad) for [Silver Edges](group)", "ice time for [St Anne's School](group) at [9 am](start:09:00)", "pencil in [Coach Tremblay](group)"]
  unbook: ["cancel the [Moose Jaw Blades](group)", "free up the slot of [Silver Edges](group)", "take [Coach Tremblay](group) off the schedule", "unbook [Polar Cubs](group)"]
  page: ["page [will Sam's mother come to the desk](text)", "announce [five minutes left](text)", "say over the speakers [no racing](text)", "tell the skaters [clear the ice](text)"]
