intents:
  search:
    - find me [part time](hours) work as a [nanny](role) in [brighton](city)
    - are any families hiring a [maths tutor](role) for at least [25 an hour](pay)
    - i'm looking for [weekend](hours) [babysitting](role) jobs
    - show openings near [tacoma](city) that pay [twenty dollars](pay) or so
    - what [au pair](role) positions came up in [paris](city)
    - i just finished my degree and want [evening](hours) tutoring gigs
    - list vacancies for a [piano teacher](role) please
    - any [live in](hours) roles going around [surrey](city)
    - search the board for [homework helper](role) ads
    - i need a job as a [night nurse](role) paying [150 a shift](pay)
  apply:
    - apply to the [nanny](role) job with [the carters](employer)
    - send my [resume](document) to [bright minds](employer)
    - i want to go for that [tutor](role) post in [oxford](city)
    - put me forward to [mrs huang](employer) with my [references](document)
    - can you submit an application for the [summer](hours) position
    - tell [kumon](employer) i'm interested and attach my [certificate](document)
    - throw my hat in for the [governess](role) role
    - respond to the ad from [the patels](employer) for me
    - i'd like to be considered for [full time](hours) at [little acorns](employer)
    - get my [cv](document) over to the family in [leeds](city)
  interview:
    - schedule my interview with [the carters](employer) for [tuesday](day)
    - tell [mrs huang](employer) i can meet [tomorrow](day) over [zoom](channel)
    - set up a [phone](channel) chat about the [tutor](role) job
    - book a trial day with [little acorns](employer)
    - i'm free [friday](day) so arrange to see the family
    - could you fix an [in person](channel) meeting with [mr adler](employer)
    - confirm [monday](day) for the [nanny](role) interview
    - line up a [video](channel) call with [bright minds](employer) [next week](day)
    - ask [the patels](employer) for an interview slot
    - pencil in a meet and greet on [saturday](day)
  progress:
    - have [the carters](employer) replied to me yet
    - what's the status of my [tutor](role) application
    - did anyone look at the [resume](document) i sent [last week](day)
    - check whether i got the job in [oxford](city)
    - i haven't heard from [kumon](employer) so see where it stands
    - am i shortlisted for the [au pair](role) post
    - any news on what i applied for [monday](day)
    - tell me if [mr adler](employer) made a decision
    - show how my applications are doing
    - was i turned down by [little acorns](employer)
  rates:
    - what does a [nanny](role) earn in [seattle](city)
    - how much should i charge for [chemistry tutoring](role)
    - is [fifteen an hour](pay) fair for a [babysitter](role)
    - average pay for [overnight](hours) care please
    - i have [five years](experience) behind me so what can i ask
    - tell me the going rate for a [language coach](role) in [madrid](city)
    - do [bright minds](employer) pay well
    - look up salaries for [full time](hours) [housekeepers](role)
    - what would someone with [no experience](experience) make as a [tutor](role)
    - compare wages for childcare around [dublin](city)
  profile:
    - add [first aid](skill) to my profile
    - update my page to say i have [three years](experience)
    - put that i speak [spanish](skill) on my listing
    - change my location to [bristol](city)
    - upload my [background check](document) to my account
    - i passed my test so mention [driving](skill) in my bio
    - set my availability as [mornings](hours)
    - please edit my rate to [thirty an hour](pay)
    - list me as a [reading specialist](role) from now on
    - my profile should include [newborn care](skill)
