import pytest
from scenes import scene, tap
from service import documented, tabletop

import deixis
from deixis import Conversation, Declined, Dialogue, Reply, Template

EVERYTHING = ("text", "speech", "highlight")


@pytest.fixture
def done():
    return []


@pytest.fixture
def dialogue(done):
    dialogue = Dialogue({"@failed": "Not understood: {transcript}", "@negated": "I will not."})
    painted = Template("The {object} is now {colour}.", brief="Done.")
    for intent, reply in (("paint", painted), ("remove", "Gone."), ("note", "Noted {text}.")):
        dialogue.on(intent, reply)(lambda command: done.append(str(command.meaning)))
    return dialogue


def talking(dialogue, presents=EVERYTHING):
    return Conversation(tabletop(), dialogue, {"entities": scene()}, presents=presents)


def test_the_documented_example():
    exec("\n".join(documented("python")), {"model": tabletop()})


@pytest.mark.parametrize("answer", ["the blue one", {"inputs": {"gesture": [tap(300, 100)]}}])
def test_an_answer_in_words_or_by_a_tap_completes_the_command(dialogue, done, answer):
    talk, question = talking(dialogue), "Do you mean red mug or blue mug?"
    asked = Reply(question, question, ("mug1", "mug2"), ("red mug", "blue mug"))
    assert (talk.say("paint the mug green").reply, done) == (asked, [])
    assert talk.say(answer).reply == Reply("The blue mug is now green.", "Done.", ("mug2",))
    assert done == ["paint(object=<mug2>, colour='green')"]


@pytest.mark.parametrize(
    ("answers", "ran"), [(["yes", "yes"], ["remove(object=<key1>)"]), (["no", "yes"], [])]
)
def test_a_guarded_intent_runs_once_and_only_after_a_yes(dialogue, done, answers, ran):
    talk = talking(dialogue)
    reply = talk.say("remove the key").reply
    assert (reply.choices, reply.highlight, done) == (("yes", "no"), ("key1",), [])
    for answer in answers:
        talk.say(answer)
    assert done == ran


def test_a_cancelled_question_takes_no_answer(dialogue, done):
    talk = talking(dialogue)
    talk.say("remove the key")
    talk.cancel()
    assert (talk.say("yes").result.meaning, done) == (None, [])


def test_a_handler_that_fails_is_not_run_again_by_a_second_yes():
    dialogue = Dialogue()
    dialogue.on("remove")(lambda command: 1 / 0)
    talk = talking(dialogue)
    talk.say("remove the key")
    with pytest.raises(ZeroDivisionError):
        talk.say("yes")
    assert talk.say("yes").done == ()


def test_the_history_outlasts_a_new_scene(dialogue, done):
    talk = talking(dialogue)
    talk.say("paint the pen green")
    talk.set_context({"entities": scene(2)})
    talk.say("paint it blue")
    assert done[1] == "paint(object=<pen1>, colour='blue')"


@pytest.mark.parametrize(
    ("presents", "reply"),
    [
        (["text"], Reply(text="The green key is now red.")),
        (["speech"], Reply(speech="The green key is now red.")),
        (["text", "speech"], Reply("The green key is now red.", "Done.")),
        (["speech", "highlight"], Reply(speech="Done.", highlight=("key1",))),
        (["highlight"], Reply(highlight=("key1",))),
        ([], None),
    ],
)
def test_a_reply_is_split_by_what_the_client_presents(dialogue, presents, reply):
    assert talking(dialogue, presents).say("paint the key red").reply == reply


def test_a_reason_has_its_own_reply_or_the_general_one(dialogue):
    talk = talking(dialogue)
    assert talk.say("don't show the grid").reply.text == "I will not."
    assert talk.say("lovely weather").reply.text == "Not understood: lovely weather"


def test_declining_stops_a_sequence(dialogue, done):
    @dialogue.on("grid")
    def grid(command):
        raise Declined("There is no {grid}.")

    outcome = talking(dialogue).say("paint the key red then show the grid then paint the pen blue")
    assert done == list(map(str, outcome.done)) == ["paint(object=<key1>, colour='red')"]
    assert outcome.result.meaning is None
    assert outcome.reply.text == "The green key is now red. There is no {grid}."


@pytest.mark.parametrize("name", ["{colour}", "{object.__class__}", "{{0}} %s \\1", "<b>x</b>"])
def test_a_users_text_stays_text(dialogue, name):
    context = {"entities": [{"id": "k", "type": "key", "names": [name]}]}
    outcome = Conversation(tabletop(), dialogue, context).say("paint the key red")
    assert outcome.reply.text == f"The {name} is now red."


@pytest.mark.parametrize(
    ("returned", "text"),
    [({"n": 2.0}, "{2} lines."), ({"n": ["a", "b"]}, "{a, b} lines."), ("Just {n}", "Just {n}")],
)
def test_a_handler_gives_fields_or_its_own_words(returned, text):
    dialogue = Dialogue()
    dialogue.on("grid", "{{{n}}} lines {n.__class__} {n:>9} {absent}.")(lambda command: returned)
    assert talking(dialogue).say("show the grid").reply.text == text


def test_mistakes_are_told_at_once(dialogue):
    async def later(command): ...

    with pytest.raises(deixis.InputError, match='Write "paint"'):
        talking(Dialogue({"pain": "Ouch."}))
    with pytest.raises(deixis.InputError, match='Write "speech"'):
        talking(dialogue, ["speach"])
    with pytest.raises(deixis.InputError, match="already"):
        dialogue.on("paint")(print)
    with pytest.raises(deixis.InputError, match="async"):
        dialogue.on("grid")(later)
