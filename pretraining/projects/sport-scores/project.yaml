intents:
  score:
    - what was the score in the [lakers](team) game [last night](day)
    - did [arsenal](team) beat [chelsea](opponent)
    - i missed the match so tell me how [india](team) got on
    - give me [sunday](day)'s [nfl](league) results
    - who won between the [yankees](team) and the [red sox](opponent)
    - are the [leafs](team) winning right now
    - final for [real madrid](team) in the [champions league](league) please
    - i'd like an update on how [collingwood](team) is doing against [carlton](opponent)
    - how badly did the [jets](team) lose [yesterday](day)
    - catch me up on the [serie a](league) scores
  fixture:
    - when do the [packers](team) play next
    - what time is kickoff for [liverpool](team) on [saturday](day)
    - is there any [nba](league) on [tonight](day)
    - tell me the date [england](team) face [australia](opponent)
    - i want to plan my weekend so list the [premier league](league) fixtures
    - who are the [cubs](team) up against [tomorrow](day)
    - find the next home game for [celtic](team)
    - show the [ipl](league) schedule for [this week](day)
    - how long until [ajax](team) meet [psv](opponent)
    - do the [bulls](team) have a game [friday](day)
  table:
    - where are [everton](team) in the table
    - show me the [nhl](league) standings
    - who is top of [la liga](league) at the moment
    - i wonder what place the [mets](team) finished in [2019](season)
    - how many points behind [bayern](opponent) are [dortmund](team)
    - read out the [afl](league) ladder
    - are the [eagles](team) still leading their division
    - bottom three in the [championship](league) [last season](season)
    - can you check the ranking of [wales](team)
    - what position do the [suns](team) hold in the [western conference](league)
  stats:
    - how many [goals](stat) does [haaland](player) have [this season](season)
    - give me [lebron](player)'s [rebounds](stat)
    - what's the [batting average](stat) of [kohli](player)
    - who leads the [nfl](league) in [sacks](stat)
    - i'm arguing with a friend about [messi](player)'s [assists](stat) in [2012](season) look it up
    - career numbers for [serena williams](player) please
    - tell me the [home runs](stat) [judge](player) hit [last year](season)
    - which [spurs](team) player has most [yellow cards](stat)
    - pull up the stat line on [mahomes](player)
    - has [bumrah](player) taken many [wickets](stat)
  follow:
    - send me alerts whenever the [knicks](team) play
    - i want to follow [ohtani](player)
    - keep me posted on [rugby world cup](league) news
    - add [leeds](team) to my favourites
    - can you notify me about [touchdowns](stat) by the [bills](team)
    - subscribe to updates for [verstappen](player)
    - i'm a big [dodgers](team) fan so track them for me
    - turn on notifications for the [wnba](league)
    - ping me with any [goals](stat) from [salah](player)
    - start following [mumbai indians](team) please
  watch:
    - what channel is the [cowboys](team) game on
    - where can i stream [wimbledon](league) in [canada](country)
    - is [barcelona](team) versus [sevilla](opponent) being televised
    - i need to know who's broadcasting the [ashes](league) [tomorrow](day)
    - how do i watch the [oilers](team) from [germany](country)
    - find a way to see [tonight](day)'s [heat](team) game
    - which network has the [super bowl](league)
    - tell me if [rangers](team) are on tv [sunday](day)
    - any free coverage of the [tour de france](league) in [ireland](country)
    - what app shows [mls](league) matches
