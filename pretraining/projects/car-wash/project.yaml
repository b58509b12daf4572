values:
  program: [basic, {value: premium, names: [deluxe]}, express]
  extra: [wax, {value: underbody, names: [chassis wash]}, wheel scrub, foam]
intents:
  wash: ["start a [basic](program) wash in bay [two](bay)", "run [premium](program)", "[express](program) wash for bay [1](bay)"]
  extra: ["add [wax](extra)", "include the [underbody](extra)", "put [foam](extra) on in bay [three](bay)"]
  pressure: ["set the pressure to [eighty](bar) bar", "jets at [100](bar)", "pressure [sixty](bar)"]
  conveyor: ["conveyor [faster](direction)", "[slow](direction:slower) the belt by [ten](percent) percent", "[speed up](direction:faster) the conveyor"]
  close_bay: ["close bay [two](bay)", "take bay [4](bay) out of service", "shut bay [one](bay)"]
  count: [how many cars today, wash count, how busy have we been]
  stop:
    urgent: true
    examples: [stop, stop the brushes, emergency stop]
