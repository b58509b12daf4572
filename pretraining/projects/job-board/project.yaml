intents:
  search:
    - I'm looking for work as a [bus driver](role) in [Leeds](place)
    - are there any [nursing](role) jobs going
    - show me what's available around [Cardiff](place)
    - find openings for a [data analyst](role) at [Siemens](company)
    - who is hiring [welders](role) near [Hull](place)
    - I'd like to see vacancies with [the BBC](company)
    - got anything in [marketing](role)
    - list [chef](role) positions based in [Bath](place)
    - help me find a [teaching assistant](role) post
    - does [Ikea](company) have any roles open
  apply:
    - send my CV to [Barclays](company)
    - I want to go for the [receptionist](role) job
    - put in an application for [site manager](role) at [Kier](company)
    - apply to this one
    - submit my details for the [barista](role) role
    - throw my hat in the ring at [Dyson](company)
    - please put me forward as a [courier](role)
    - get my application over to [Boots](company)
    - I'd like to be considered for this
    - fill in the form for the [porter](role) vacancy
  salary:
    - what does a [plumber](role) earn
    - how well does [Aldi](company) pay
    - tell me the going rate for a [paralegal](role) in [London](place)
    - what kind of money is there in [recruitment](role)
    - average salary of a [vet](role)
    - how much could I make as an [electrician](role)
    - what's the wage on this one
    - give me the pay range for [designers](role) at [Sky](company)
  status:
    - have I heard back from [Tesco](company)
    - any news on my applications
    - where are things with the [librarian](role) job
    - did [Arup](company) reply yet
    - check the progress of my [Vodafone](company) application
    - I'm wondering if anyone's shortlisted me
    - what's happening with [the council](company)
    - status of my [cleaner](role) application
  skill:
    - add [forklift driving](skill) to my profile
    - put down that I know [Excel](skill)
    - my CV should mention [first aid](skill)
    - list [Spanish](skill) as one of my skills
    - include [bookkeeping](skill) under skills
    - update my profile with [Python](skill)
