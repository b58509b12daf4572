values:
  product: [cola, water, {value: crisps, names: [chips]}, chocolate, flapjack]
intents:
  stock: ["how much [cola](product) is in machine [four](machine)", "stock in machine [12](machine)", "are we low on [crisps](product)"]
  price:
    slots:
      price: {type: number, unit: USD}
    examples: ["price [water](product) at [two](price) dollars", "set [chocolate](product) to [1.50](price)", "sell [cola](product) for [three](price) dollars"]
  price_change: ["put [cola](product) [up](direction) by [ten](percent) percent", "make [flapjack](product) [cheaper](direction:down)", "[cut](direction:down) prices by [5](percent) percent"]
  reboot:
    confirm: inexact
    examples: ["reboot machine [nine](machine)", "restart number [3](machine)", "power cycle machine [twenty](machine)"]
  unlock: ["unlock machine [two](machine)", "open the door on [15](machine)", unlock this one]
  visit:
    slots:
      rule: {type: recurrence}
    examples: ["refill machine [six](machine) [every Tuesday](rule:FREQ=WEEKLY;BYDAY=TU)", "schedule [daily](rule:FREQ=DAILY) refills", "visit number [8](machine) [every month](rule:FREQ=MONTHLY)"]
  faults: [any faults, which machines are broken, show the errors]
