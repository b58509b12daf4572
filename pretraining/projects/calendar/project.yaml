intents:
  create:
    slots: {day: date, at: time}
    examples:
      - add [dentist](title) on [March 12th](day:2027-03-12) at [3 pm](at:15:00)
      - schedule [budget review](title) for [April 2nd](day:2027-04-02)
      - put [lunch with Sam](title) in my calendar at [noon](at:12:00)
      - new event called [team photo](title)
  repeat:
    slots:
      rule: {type: recurrence}
    examples:
      - repeat [yoga](title) [every Monday](rule:FREQ=WEEKLY;BYDAY=MO)
      - make [standup](title) recur [daily](rule:FREQ=DAILY)
      - "[rent](title) should repeat [every month](rule:FREQ=MONTHLY)"
  cancel:
    confirm: true
    examples:
      - cancel [the haircut](title)
      - delete [piano lesson](title) from my calendar
      - remove the [sales call](title) event
  agenda:
    slots: {day: date}
    examples:
      - what's on my calendar
      - what do I have on [March 9th](day:2027-03-09)
      - read me my agenda
  invite:
    - invite [Lena](person) to [budget review](title)
    - add [Carl Weiss](person) as a guest
    - send [Noor](person) an invitation
  postpone:
    slots: {amount: duration}
    examples:
      - push [standup](title) back by [ten minutes](amount:600)
      - delay [the interview](title) [an hour](amount:3600)
      - postpone [lunch](title) by [half an hour](amount:1800)
