# The driver's assistant of D'Ulizia's thesis: controls and places are named or touched.
format: 1
language: en
values:
  state: [on, off]
  device:
    - {value: headlights, names: [lights, head lamps]}
    - fog lights
    - wipers
    - radio
    - {value: air conditioning, names: [air con]}
intents:
  switch:
    - turn [on](state) the [headlights](device)
    - switch the [radio](device) [off](state)
    - "[wipers](device) [on](state)"
    - speech: turn this [off](state)
      gesture: "[air conditioning](device)"
    - speech: switch [on](state) this
      gesture: "[fog lights](device)"
  temperature:
    slots:
      degrees: {type: number, min: 16, max: 30}
    examples:
      - set the temperature to [twenty](degrees) degrees
      - make it [18](degrees) degrees
      - heat the car to [22](degrees)
  traffic:
    - how is the traffic in [Rome](place)
    - check the traffic near [the airport](place)
    - speech: show the traffic here
      gesture: "[ring road](place)"
  navigate:
    - take me to [Milan](place)
    - drive to [the central station](place)
    - speech: go here
      gesture: "[harbour](place)"
  silence:
    urgent: true
    examples: [be quiet, mute]
