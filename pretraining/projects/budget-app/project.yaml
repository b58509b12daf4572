values:
  category: [{value: groceries, names: [food shopping]}, rent, transport, {value: eating out, names: [restaurants]}, clothes, hobbies]
intents:
  expense:
    slots:
      amount: {type: number, unit: EUR}
    examples:
      - log [twelve](amount) euros for [transport](category)
      - add an expense of [40](amount) euros at [Lidl](shop)
      - put [nine](amount) euros under [hobbies](category)
  limit:
    slots:
      amount: {type: number, unit: EUR}
    examples:
      - set the [groceries](category) budget to [300](amount) euros
      - limit [clothes](category) to [fifty](amount)
      - my budget for [rent](category) is [800](amount)
  limit_change:
    slots:
      amount: {type: number, unit: EUR}
    examples:
      - "[raise](direction:up) the [transport](category) budget by [twenty](amount) euros"
      - "[cut](direction:down) [eating out](category) by [30](amount)"
      - "[lower](direction:down) the [hobbies](category) budget"
  spent:
    - how much have I spent on [clothes](category)
    - total for [groceries](category)
    - what have I spent so far
  goal:
    - start a savings goal called [new bike](name)
    - I want to save for [Japan](name)
    - create the goal [emergency fund](name)
  summary:
    slots:
      rule: {type: recurrence}
    examples:
      - send me a summary [every Sunday](rule:FREQ=WEEKLY;BYDAY=SU)
      - I want a [monthly](rule:FREQ=MONTHLY) report
      - email a report [every day](rule:FREQ=DAILY)
