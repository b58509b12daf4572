intents:
  translate:
    - how do you say [good morning](phrase) in [Italian](language)
    - what's the [German](language) for [train station](phrase)
    - I need to know how to say [I am lost](phrase)
    - put [where is the beach](phrase) into [Spanish](language) for me
    - give me the word for [spoon](phrase)
    - translate [see you soon](phrase)
    - how would a [French](language) speaker say [never mind](phrase)
    - can you turn [the bill please](phrase) into [Greek](language)
    - "[thank you](phrase) in [Korean](language)"
    - tell me what [umbrella](phrase) is in [Dutch](language)
  lesson:
    - I'd like a lesson on [the past tense](topic)
    - teach me about [ordering food](topic) in [Japanese](language)
    - can we work on [numbers](topic) today
    - start the unit about [family](topic)
    - let's study some [Polish](language)
    - walk me through [irregular verbs](topic)
    - I want to learn [directions](topic)
    - open the [Welsh](language) class on [greetings](topic)
    - help me get my head round [the subjunctive](topic)
    - begin a new lesson
  quiz:
    - test me on [colours](topic)
    - give me [ten](count) questions about [animals](topic)
    - see how much [Spanish](language) I remember
    - I'm ready for a quiz
    - fire [five](count) flashcards at me
    - check whether I know my [prepositions](topic)
    - drill me on [plurals](topic)
    - time for a little exam on [weather words](topic)
  speed:
    - could you speak more [slowly](direction:slower)
    - talk a bit [faster](direction)
    - I need you to [slow](direction:slower) down
    - say things [quicker](direction:faster) from here
    - go [slower](direction) with the sentences
    - "[speed](direction:faster) your voice up"
  repeat:
    - say that again
    - I didn't catch it
    - one more time please
    - could you repeat the last bit
    - let me hear it once more
    - sorry, what was that
