values:
  view: [top, front, side, {value: isometric, names: [iso]}]
  material: [steel, aluminium, brass, nylon]
intents:
  extrude:
    slots:
      depth: {type: number, unit: mm}
    examples: ["extrude [ten](depth) mm", "pull this face out by [25](depth)", "extrude the sketch [five](depth) millimetres"]
  hole:
    slots:
      diameter: {type: number, unit: mm}
    examples: ["add a [six](diameter) mm hole", "drill a hole of [8](diameter) millimetres", "put a hole here"]
  fillet:
    slots:
      radius: {type: number, unit: mm}
    examples: ["fillet this edge", "round the corner with radius [three](radius)", "[2](radius) mm fillet"]
  view: ["[top](view) view", "look from the [front](view)", "show the [isometric](view) view"]
  zoom: ["zoom [in](direction)", "zoom [out](direction) by [fifty](percent) percent", "get [closer](direction:in)"]
  material: ["make it [steel](material)", "assign [brass](material)", "set the material to [nylon](material)"]
  rename: ["rename this part to [left bracket](name)", "call it [base plate](name)", "name the body [lid](name)"]
  mass: [how much does it weigh, mass properties, what is the mass]
reject:
  - I see your point of view
