values:
  drink: [espresso, latte, cappuccino, flat white, {value: americano, names: [black coffee]}, mocha]
  size: [small, {value: medium, names: [regular]}, large]
  milk: [oat, soy, whole, skimmed]
intents:
  make:
    - make a [latte](drink)
    - "[two](count) [large](size) [cappuccinos](drink:cappuccino)"
    - a [small](size) [flat white](drink) with [oat](milk) milk
    - brew an [espresso](drink)
  label:
    - write [Karen](customer) on the cup
    - this one is for [Abdul](customer)
    - label it [Jo](customer)
  grind:
    - grind [finer](direction)
    - make the grind [coarser](direction)
    - go [two](steps) steps [finer](direction)
  boiler:
    - set the boiler to [93](degrees) degrees
    - brew temperature [ninety](degrees)
    - water at [ninety five](degrees) degrees
  rinse: [rinse the group head, run a flush, do a rinse cycle]
  beans: [how many beans are left, is the hopper empty, check the bean level]
