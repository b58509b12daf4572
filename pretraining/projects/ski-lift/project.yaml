values:
  lift: [gondola, {value: chairlift, names: [chair]}, t-bar, magic carpet]
  status: [open, closed, {value: groomed, names: [pisted]}]
intents:
  start: ["start the [gondola](lift)", "run the [t-bar](lift)", "get the [chairlift](lift) moving"]
  stop:
    urgent: true
    examples: [stop, "stop the [chairlift](lift)", "halt the [magic carpet](lift)"]
  speed: ["run the [gondola](lift) at [eighty](percent) percent", "line speed [50](percent)", "set the [chair](lift:chairlift) to [sixty](percent) percent"]
  trim: ["[slow](direction:down) the [t-bar](lift)", "speed [up](direction) by [ten](percent) percent", "[gondola](lift) a little [faster](direction:up)"]
  piste: ["mark [Black Forest](run) as [closed](status)", "show [Sunny Side](run) [open](status)", "set [the Bowl](run) to [groomed](status)"]
  announce: ["announce [last ride in ten minutes](message)", "tell the queue [please have your passes ready](message)", "say over the speakers [keep your tips up](message)"]
  wind: [wind at the top, how strong is the wind, summit wind speed]
