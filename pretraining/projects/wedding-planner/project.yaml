values:
  event: [{value: mehndi, names: [henna night]}, sangeet, ceremony, reception]
  meal: [{value: vegetarian, names: [veg]}, {value: meat, names: [non veg]}, vegan]
  way: [earlier, later]
  reply: [coming, declined]
intents:
  invite: ["invite [Sharma Uncle](guest) to the [sangeet](event)", "add [Neha Kapoor](guest) to the guest list", "put [Daniel Roth](guest) down for the [reception](event)", "send an invitation to [Mrs Iyer](guest)"]
  uninvite: ["remove [Vikram](guest) from the list", "uninvite [Tina Shah](guest)", "strike [Mr Bose](guest) off the [ceremony](event)", "take [Pooja](guest) off the guests"]
  rsvp:
    - mark [Neha Kapoor](guest) as [coming](reply)
    - "[Vikram](guest) has [declined](reply)"
    - {speech: "[Mrs Iyer](guest) said yes", slots: {reply: coming}}
    - {speech: "[Daniel Roth](guest) can't make it", slots: {reply: declined}}
  seat: ["seat [Pooja](guest) at table [4](table)", "table [nine](table) for [Mr Bose](guest)", "move [Tina Shah](guest) to table [two](table)", "place [Nani](guest) on [1](table)"]
  food: ["[veg](meal:vegetarian) meal for [Nani](guest)", "[Daniel Roth](guest) eats [meat](meal)", "set [Pooja](guest)'s menu to [vegan](meal)", "order [non veg](meal:meat) for [Vikram](guest)"]
  set_start:
    slots: {clock: time}
    examples: ["start the [sangeet](event) at [7 pm](clock:19:00)", "set the [ceremony](event) for [11 am](clock:11:00)", "[reception](event) begins [8 pm](clock:20:00)", "schedule the [mehndi](event) at [4 pm](clock:16:00)"]
  shift:
    slots: {span: duration}
    examples:
      - make the [reception](event) [an hour](span:3600) [later](way)
      - move the [mehndi](event) [earlier](way) by [thirty minutes](span:1800)
      - "[delay](way:later) the [ceremony](event) by [15 minutes](span:900)"
      - {speech: "the [sangeet](event) starts too late", slots: {way: earlier}}
  broadcast: ["message all guests [the bus leaves at five](text)", "tell everyone [dress code is pastel](text)", "send the group [bring an umbrella](text)", "text the guests that [the venue has changed](text)"]
  headcount: ["how many for the [reception](event)", what's the headcount, "total guests at the [mehndi](event)", count the confirmations]
reject: [that's just inviting trouble]
