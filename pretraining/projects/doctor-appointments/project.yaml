intents:
  book:
    - i need to see [dr patel](doctor) about my [knee](complaint) on [monday](day)
    - can you get me in with a [dermatologist](specialty) sometime [next week](day)
    - make an appointment for [my son](patient) he has [an earache](complaint)
    - i'd like a checkup at [riverside clinic](clinic) please
    - is there any slot [tomorrow](day) i can take for [back pain](complaint)
    - schedule [my mother](patient) with [dr nguyen](doctor)
    - this [cough](complaint) won't shift so book me a visit
    - set up a consultation with the [cardiologist](specialty) at [st mary's](clinic)
    - put me down for [friday](day) with whoever is free
    - "[my wife](patient) has to be seen by a [physio](specialty) arrange that"
  move:
    - move my appointment with [dr patel](doctor) to [thursday](day)
    - something came up so can we do [next tuesday](day) instead
    - reschedule [my daughter](patient)'s visit at [oak surgery](clinic)
    - i need a different day for the [eye doctor](specialty)
    - please change the [blood pressure](complaint) check to [wednesday](day)
    - push the [neurologist](specialty) back until [april](day)
    - could [dr kim](doctor) see me [today](day) rather than later
    - swap [dad](patient)'s slot for one on [saturday](day)
    - i double booked myself so shift the [city health](clinic) appointment
    - bring my consultation forward to [tomorrow](day)
  cancel:
    - cancel my visit to [dr lopez](doctor)
    - the [rash](complaint) cleared up so i don't need the appointment
    - tell [northside medical](clinic) i won't be coming [monday](day)
    - please take [my husband](patient) off the schedule for [friday](day)
    - i want to call off the [podiatrist](specialty)
    - give my [tuesday](day) slot to someone else
    - delete the booking with [dr evans](doctor) at [the health centre](clinic)
    - "[the baby](patient) is better now so drop the checkup"
    - i've decided against seeing the [surgeon](specialty) cancel it
    - scratch [tomorrow](day)'s doctor appointment
  find:
    - find a [pediatrician](specialty) near [brookline](area)
    - who treats [migraines](complaint) around here
    - i just moved to [leicester](area) and need a [gp](specialty)
    - list doctors that accept [aetna](insurer)
    - is there a good [allergist](specialty) covered by [bupa](insurer)
    - look for someone who deals with [insomnia](complaint) in [queens](area)
    - which [orthopedists](specialty) work at [mercy hospital](clinic)
    - recommend a clinic in [mesa](area) taking [medicare](insurer)
    - i want names of specialists for [arthritis](complaint)
    - search for a [psychiatrist](specialty) taking new patients
  when:
    - when is my next appointment with [dr kim](doctor)
    - what time am i due at [oak surgery](clinic) on [monday](day)
    - remind me which day [my son](patient) sees the [ent](specialty)
    - do i have anything medical booked [this week](day)
    - i lost the card so look up my [urologist](specialty) date
    - check when [grandma](patient) has to go in
    - is my [asthma](complaint) review [tomorrow](day) or not
    - read out my upcoming doctor visits
    - how long until i see [dr shah](doctor)
    - confirm the time of the [friday](day) consultation
  results:
    - are my [blood test](test) results back
    - show me what the [mri](test) from [st mary's](clinic) said
    - has [dr patel](doctor) posted the [biopsy](test) report
    - i want to see [my father](patient)'s [x ray](test) findings
    - get the lab work from [last week](day)
    - any word on the [ultrasound](test) yet
    - pull up my [cholesterol](test) numbers please
    - i'm anxious to know how the [ecg](test) turned out
    - download the [swab](test) result for [my daughter](patient)
    - check if [quest](clinic) has finished my [thyroid panel](test)
