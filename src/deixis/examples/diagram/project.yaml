# Entity-relationship diagrams, after D'Ulizia's thesis and Ferri, Grifoni and Paolozzi's paper.
# A shape is drawn, its name is spoken or handwritten, and nodes are tapped.
format: 1
language: en
intents:
  add_entity:
    slots:
      shape: {required: false}
    examples:
      - speech: this is the entity [Professor](name)
        sketch: "[rectangle](shape)"
      - speech: the [rectangle](shape) is the entity [Student](name)
        sketch: "[rectangle](shape)"
      - speech: this is an entity called this
        sketch: "[rectangle](shape)"
        handwriting: "[Course](name)"
      - add an entity called [Department](name)
  add_relation:
    slots:
      shape: {required: false}
    examples:
      - speech: this is the relation [Teaching](name)
        sketch: "[rhombus](shape)"
      - speech: the [rhombus](shape) is the relation [Attends](name)
        sketch: "[rhombus](shape)"
      - speech: this is a relation called this
        sketch: "[rhombus](shape)"
        handwriting: "[Exam](name)"
      - add a relation called [Belongs](name)
  connect:
    - connect [this](from:@entity) to [that](to:@entity)
    - link [this one](from:@entity) with [that one](to:@entity)
    - join [this](from:@entity) and [that](to:@entity)
  rename:
    - rename [this](node:@entity) to [Lecturer](label)
    - speech: rename [this](node:@entity)
      handwriting: "[Room](label)"
  delete:
    - delete [this](nodes:@entity)
    - remove [these](nodes:@entity)
