encoder: none
values:
  area: [Kitchen, Porch, Cellar]
  contact: [Sarah, Tom Baker, Tom Reilly]
  guest:
    - {value: u1, names: [Ann, Ann Lee]}
    - {value: u2, names: [Ann, Ann Roy]}
    - {value: u3, names: [Bo]}
    - {value: u4, names: [Bo]}
intents:
  lights_off:
    - turn off the lights in the [Kitchen](area)
    - "[Porch](area) lights off"
    - {speech: lights off, slots: {area: "(?)"}}
    - all the lights in the house off
  lights_on:
    - turn on the lights in the [Kitchen](area)
    - "[Porch](area) lights on"
  call: ["call [Sarah](contact)", "phone [Tom Baker](contact)"]
  page: ["page [Ann Lee](guest:u1)"]
  heat: ["make it [20](degrees) degrees", "[19](degrees) degrees"]
  timer:
    slots: {length: duration}
    examples: ["set a timer for [ten minutes](length)", "set a timer for [two hours](length)"]
  blind:
    slots: {drop: {type: number, unit: cm}}
    examples: ["lower the blind by [20](drop) cm", "lower the blind by [5](drop) cm"]
  pay:
    slots: {sum: {type: number, unit: EUR}}
    examples: ["pay [Sarah](contact) [20](sum) euros"]
  unlock:
    slots: {pin: {type: code}}
    examples: ["unlock with [4821](pin)"]
  water:
    slots: {repeat: {type: recurrence}}
    examples: ["water the plants [every day](repeat)"]
  book:
    slots: {start: time, end: time}
    examples: ["book the room from [9 am](start) until [10 am](end)"]
  wake:
    confirm: true
    slots: {time: time, date: date}
    examples:
      - wake me at [7 am](time)
      - wake me [tomorrow](date) at [8:15 am](time)
      - wake me on [Monday](date) at [6 am](time)
rules: |
  Start -> "fan off" => fan_off(area="(?)") | "fan off in the" $area => fan_off
