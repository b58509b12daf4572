encoder: none
values:
  filling: [ham, egg, cress]
intents:
  player:
    - {speech: pause the music, slots: {action: pause}}
    - {speech: next track, slots: {action: next}}
    - {speech: carry on playing, slots: {action: resume}}
  order:
    - speech: two rolls with ham
      slots: {items: [{intent: roll, slots: {count: 2, filling: ham}}]}
    - speech: three rolls with egg and one roll with cress
      slots:
        items:
          - {intent: roll, slots: {count: 3, filling: egg}}
          - {intent: roll, slots: {count: 1, filling: cress}}
  wake:
    slots: {at: time}
    examples:
      - wake me at [7 am](at)
      - set an alarm for [6:30 am](at)
  tip:
    - tip $5 to [Ann](payee)
reject:
  - track and field
