values:
  unit: [archers, {value: cavalry, names: [horsemen]}, spearmen, workers, catapults]
  building: [farm, barracks, tower, wall, market]
  resource: [gold, wood, stone, food]
intents:
  train:
    - train [five](count) [archers](unit)
    - recruit [cavalry](unit)
    - I need [10](count) more [workers](unit)
  build:
    - build a [farm](building)
    - put a [tower](building) at [the river crossing](place)
    - construct [barracks](building)
  move:
    - send the [spearmen](unit) to [the north gate](place)
    - move [archers](unit) to [the hill](place)
    - march everyone to [Redwater](place)
  attack:
    - attack [the enemy camp](place)
    - "[cavalry](unit) charge [the bridge](place)"
    - hit [Ironhold](place) with the [catapults](unit)
  retreat: [retreat, "pull the [archers](unit) back", fall back]
  gather:
    - gather [wood](resource)
    - put [three](count) workers on [gold](resource)
    - collect more [stone](resource)
  stock:
    - how much [gold](resource) do I have
    - "[food](resource) count"
    - show my resources
