# The phone book of D'Ulizia's thesis: a name is spoken, handwritten or pointed at.
format: 1
language: en
values:
  field:
    - {value: number, names: [phone number, telephone number]}
    - {value: e-mail, names: [e-mail address]}
    - address
intents:
  call:
    - call [Mary Jones](contact)
    - phone [Acme](contact)
    - give [Peter Brown](contact) a ring
    - speech: call this person
      handwriting: "[John Smith](contact)"
    - speech: call this company
      gesture: "[Atos](contact)"
    - speech: phone that person
      handwriting: "[Mary Jones](contact)"
  show:
    - show the [number](field) of [Mary Jones](contact)
    - what is the [address](field) of [Acme](contact)
    - speech: show the [address](field) of this person
      handwriting: "[John Smith](contact)"
    - speech: give the [e-mail](field) of this company
      gesture: "[Atos](contact)"
    - speech: show the [phone number](field) of this company
      gesture: "[Acme](contact)"
  employ:
    - speech: this person works at [Atos](employer)
      handwriting: "[John Smith](contact)"
    - "[Mary Jones](contact) works at [Acme](employer)"
    - "[Peter Brown](contact) works for [Globex](employer)"
  delete:
    confirm: true
    examples:
      - delete [Peter Brown](contact)
      - speech: remove this company
        gesture: "[Acme](contact)"
reject:
  - call it a day
