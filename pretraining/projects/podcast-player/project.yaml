intents:
  play_show:
    - put on the latest episode of [Hidden Rivers](show)
    - I feel like listening to [The Long Table](show) for a while
    - can I hear [Night Shift Stories](show)
    - play [Money Matters](show) with [Jane Okafor](guest)
    - start up the [Deep Field](show) podcast
    - I want the episode of [Bookish](show) where they talk to [Tom Reyes](guest)
    - let's have some [Two Old Goalies](show)
    - get [Crime Next Door](show) going on the speaker
    - "[Morning Briefing](show) is what I want to hear"
    - stream the [Ada Lin](guest) interview from [Makers](show)
  search:
    - find me some podcasts about [ancient Rome](topic)
    - is there anything on [beekeeping](topic) I could listen to
    - look for episodes that cover [inflation](topic)
    - I'm trying to find a show about [running](topic)
    - search for interviews with [Maria Costa](guest)
    - what have you got on the subject of [black holes](topic)
    - which podcasts has [Sam Idris](guest) been on
    - recommend something to do with [baking](topic)
    - show me a list of [true crime](topic) podcasts
    - dig up some episodes on [sleep](topic)
  subscribe:
    - subscribe me to [Garden Hour](show)
    - I want to follow [The Daily Grind](show) from now on
    - add [Small Wonders](show) to my subscriptions
    - sign me up for new episodes of [Offside](show)
    - make sure I never miss [Tech Tonic](show)
    - put [History Bites](show) in my feed
    - start following the [Wild Things](show) podcast
    - I'd like [Plain Law](show) in my library
    - keep me up to date with [Film Club](show)
    - hit subscribe on [Word Nerds](show)
  share:
    - send this episode to [Priya](person)
    - share what I'm listening to with [my brother](person)
    - I think [Marcus](person) should get a link to this
    - forward this one to [Aunt Jo](person)
    - let [Dana](person) have the link
    - text this podcast over to [Luis](person)
    - pass this along to [the book group](person)
    - can you share the episode with [Wen](person)
    - message [Oliver](person) a link to the show
    - get this episode to [Mum](person)
  skip:
    slots: {amount: duration}
    examples:
      - skip [ahead](direction:forward) [thirty seconds](amount:30)
      - go [back](direction) [a minute](amount:60) in this episode
      - jump [forward](direction) a little
      - "[rewind](direction:back) by [ten seconds](amount:10)"
      - take me [back](direction) a bit
      - fast [forward](direction) [five minutes](amount:300)
