values:
  priority: [low, normal, high, {value: critical, names: [urgent]}]
intents:
  create: ["open a ticket saying [the printer is offline](message)", "new ticket [VPN keeps dropping](message)", "log an issue [laptop will not boot](message)"]
  assign:
    slots:
      ticket: {type: code}
    examples: ["assign [T204](ticket) to [Maya](agent)", "give this to [Jon Park](agent)", "hand ticket [B 1 7](ticket:B17) to [networks](agent)"]
  priority: ["set the priority to [high](priority)", "mark it [low](priority)", "make this [critical](priority)"]
  shift: ["[raise](direction:up) the priority", "bump it [down](direction) [one](levels) level", "[escalate](direction:up) this"]
  close:
    slots:
      ticket: {type: code}
    examples: ["close ticket [T88](ticket)", mark this as resolved, close it]
  comment: ["comment [waiting for the user](message)", "add a note that [a restart fixed it](message)", "write on the ticket [parts ordered](message)"]
  queue: [what is in my queue, how many tickets are open, "show the tickets for [Maya](agent)"]
