values:
  drug: [amoxicillin, ibuprofen, {value: paracetamol, names: [acetaminophen]}, metformin, insulin, omeprazole]
intents:
  stock:
    - how much [insulin](drug) do we have
    - is [metformin](drug) in stock
    - stock check on [ibuprofen](drug)
  order:
    confirm: true
    examples:
      - order [twenty](boxes) boxes of [paracetamol](drug)
      - reorder [omeprazole](drug)
      - get [5](boxes) packs of [amoxicillin](drug) from the wholesaler
  lookup:
    - pull up the prescription for [John Reed](patient)
    - is [Mrs Alvarez](patient)'s prescription ready
    - find the script for [Amy Chu](patient)
  label:
    - print a label saying [take one tablet twice a day](label)
    - label it [shake well before use](label)
    - new label [keep in the fridge](label)
  notify:
    - text [Mr Boyd](patient) that it is ready
    - notify [Sara Khan](patient)
    - send a collection reminder to [Peter Lund](patient)
  delivery:
    slots: {day: date}
    examples:
      - book a delivery for [Edna Price](patient) on [March 11th](day:2027-03-11)
      - deliver to [Mr Okoro](patient)
      - put [Ruth Bell](patient) on the van for [April 6th](day:2027-04-06)
reject:
  - I took some ibuprofen this morning
  - order lunch
