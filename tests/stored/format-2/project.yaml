format: 1
language: en
values:
  contact: [Ann, Peter, Siobhan]
pronunciations:
  Siobhan: SH IH V AO N
intents:
  call:
    - call [Ann](contact)
    - phone [Peter](contact)
    - give [Ann](contact) a ring
    - speech: call this person
      handwriting: "[Peter](contact)"
  timer:
    - set a timer for [five](minutes) minutes
    - start a [twenty](minutes) minute timer
  delete:
    - delete [this](object:@entity)
  unlock:
    confirm: true
    examples: [unlock the front door]
