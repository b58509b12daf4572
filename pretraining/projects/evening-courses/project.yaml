intents:
  search:
    - are there any [pottery](subject) classes running in [bristol](town)
    - i've always wanted to learn [italian](subject) so see what's on offer on [tuesdays](day)
    - find me a [beginner](level) course in [welding](subject)
    - what can i study on [weekends](day) close to [albany](town)
    - list everything that [ms okoro](teacher) is teaching this term
    - looking for [advanced](level) [excel](subject) training
    - does the college do anything on [bird watching](subject) for [complete novices](level)
    - i retired last month and fancy some [woodwork](subject) lessons what have you got
    - show [intermediate](level) [salsa](subject) options around [miami](town)
    - search the catalogue for [first aid](subject) with [dr lane](teacher)
  enrol:
    - sign me up for [creative writing](subject) on [mondays](day)
    - i would like to register for the [beginner](level) [guitar](subject) class
    - put my name down for [mr singh](teacher)'s [bookkeeping](subject) course
    - can i get a place in [yoga](subject) at the [leeds](town) centre
    - enroll me in [level two](level) [french](subject) please
    - i've decided to take [photography](subject) so book it
    - save me a seat in the [thursday](day) group with [anna](teacher)
    - add [calligraphy](subject) to my courses
    - count me in for [advanced](level) [baking](subject) in [york](town)
    - go ahead with my application to [python](subject)
  drop:
    - i need to withdraw from [statistics](subject)
    - take me off the list for [wednesday](day) [drawing](subject)
    - "[german](subject) is too hard for me so cancel my enrolment"
    - i don't want to continue with [mrs hall](teacher)'s class drop it
    - unregister me from [intermediate](level) [chess](subject)
    - my shifts changed and i must give up the [friday](day) course
    - please remove [tai chi](subject) from my schedule
    - how about you get me out of [public speaking](subject) with [greg](teacher)
    - quit the [beginner](level) [knitting](subject) class for me
    - release my place on [car maintenance](subject) to someone else
  fees:
    - how much is the [spanish](subject) course
    - what would i pay for [advanced](level) [painting](subject) in [bath](town)
    - tell me the tuition on [mr diaz](teacher)'s workshop
    - is [sign language](subject) free or is there a charge
    - i'm on a budget so what do [piano](subject) lessons cost
    - price of the [saturday](day) [upholstery](subject) class
    - could you look up the fee for [entry level](level) [coding](subject)
    - what are they asking for a term of [ballet](subject)
    - i need to know the total cost to do [accounting](subject) at [derby](town)
    - will [life drawing](subject) be expensive
  absence:
    - let [ms okoro](teacher) know i can't make it [tonight](day)
    - i have [the flu](cause) so mark me absent from [pottery](subject)
    - report that i'll miss [french](subject) on [monday](day)
    - send my apologies to [paul](teacher) because of [a funeral](cause)
    - i'm skipping [tomorrow](day)'s lesson please tell the school
    - log an absence for [thursday](day) due to [overtime](cause)
    - excuse me from [algebra](subject) [this week](day)
    - can you notify [dr lane](teacher) that i'm away with [a migraine](cause)
    - won't be at [choir](subject) on account of [car trouble](cause) pass it on
    - put me down as not attending [next tuesday](day)
  homework:
    - what's the homework for [italian](subject)
    - did [mr singh](teacher) set anything for [monday](day)
    - remind me what i have to hand in [this week](day)
    - i lost my notes so what was the [biology](subject) assignment
    - show the exercises due in [level one](level) [japanese](subject)
    - is there any reading to do before [friday](day)
    - pull up the coursework [anna](teacher) gave us
    - which pages are we meant to prepare for [history](subject)
    - check for outstanding tasks in my [marketing](subject) class
    - tell me what [greg](teacher) wants finished by [tomorrow](day)
