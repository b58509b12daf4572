values:
  folder: [archive, receipts, travel, {value: spam, names: [junk]}, projects]
intents:
  compose:
    - write to [Anna Berg](person)
    - new email to [Raj](person) about [the invoice](subject)
    - email [Tom](person) saying [I will be late](message)
  reply:
    - reply [thanks, that works for me](message)
    - answer with [see you there](message)
    - write back that [I need more time](message)
  forward:
    - forward this to [Claire](person)
    - send this on to [the accountant](person)
    - pass it to [Ben Ito](person)
  file:
    - move this to [receipts](folder)
    - file it under [travel](folder)
    - put it in [spam](folder)
  mark:
    - mark as [read](status)
    - mark this one [unread](status)
    - set it to [unread](status)
  snooze:
    slots: {until: date}
    examples:
      - snooze this until [March 15th](until:2027-03-15)
      - hide it until [April 1st](until:2027-04-01)
      - snooze it
  check:
    - any new mail
    - do I have anything from [Anna](person)
    - check my inbox
