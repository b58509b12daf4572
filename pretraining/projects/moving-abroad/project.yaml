intents:
  visa:
    - do i need a visa for [japan](country) with a [british](nationality) passport
    - what are the entry rules for [studying](purpose) in [canada](country)
    - i'm [indian](nationality) and want to know if [thailand](country) lets me in without one
    - tell me which permit covers [working](purpose) in [germany](country)
    - can i stay [three months](length) in [mexico](country) visa free
    - check the requirements for a [kenyan](nationality) going to [france](country)
    - we plan on [retiring](purpose) to [portugal](country) what visa is that
    - is a permit required for [two weeks](length) of [tourism](purpose)
    - look up whether [americans](nationality) get visa on arrival in [egypt](country)
    - what paperwork does [australia](country) want for [a year](length)
  appointment:
    - book me a slot at the [spanish](nationality) consulate in [chicago](city)
    - i need an embassy appointment on [monday](day) for [fingerprints](service)
    - schedule my [visa interview](service) in [delhi](city)
    - can you get [my wife](person) seen at the passport office [next week](day)
    - reserve the earliest time for [biometrics](service)
    - set up a visit to the [london](city) visa centre please
    - i'd like to go in [friday](day) for [document checking](service)
    - make an appointment for [my son](person) at the [italian](nationality) embassy
    - grab any opening in [lagos](city) for [june](day)
    - arrange a [notary](service) session at the consulate
  status:
    - has my [work permit](document) been approved yet
    - check on the application i sent to [canada](country) in [january](day)
    - what's happening with [my husband](person)'s [green card](document)
    - i've waited ages so see where my [passport](document) is in the queue
    - any decision from the [sydney](city) office
    - track the progress of my [student visa](document)
    - is [my daughter](person)'s application still pending
    - give me an update on the [residence card](document) for [spain](country)
    - find out if they've processed my [citizenship](document) file
    - how far along is the [schengen visa](document)
  renew:
    - renew my [passport](document)
    - my [residence permit](document) runs out in [may](day) so start the renewal
    - i want to extend my stay in [vietnam](country) by [thirty days](length)
    - apply for a new [id card](document) for [my mother](person) hers expired
    - can you get my [work visa](document) prolonged
    - begin the extension of my permit for [two years](length)
    - please file to renew [the baby](person)'s [travel document](document)
    - i need another [six months](length) on my [tourist visa](document)
    - put in for a fresh [passport](document) before [summer](day)
    - keep my status in [ireland](country) valid by renewing it
  translate:
    - get my [birth certificate](document) translated into [german](language)
    - i need a certified [french](language) version of my [diploma](document)
    - order a sworn translation of [my wife](person)'s [police record](document)
    - can someone put this [lease](document) into [english](language) by [friday](day)
    - the embassy wants my [payslips](document) in [spanish](language) arrange it
    - send the [marriage licence](document) off for translation
    - have my papers done in [korean](language) please
    - request an official [arabic](language) copy of the [contract](document)
    - translate [my son](person)'s [school reports](document) for [tuesday](day)
    - i'd like the [will](document) rendered in [polish](language)
  lost:
    - i've lost my [passport](document) in [barcelona](city) report it
    - somebody stole my [residence card](document) [yesterday](day) please notify them
    - report [my daughter](person)'s [id](document) as missing
    - tell the embassy in [peru](country) my papers are gone
    - i need to declare a stolen [visa](document)
    - my bag with the [work permit](document) vanished in [rome](city) file a report
    - flag my [green card](document) as lost
    - let the authorities know [dad](person) mislaid his [passport](document)
    - register the theft of my documents on [saturday](day)
    - can you block my missing [travel card](document)
