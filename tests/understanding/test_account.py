"""A command runs only when each of its words is explained."""

import random
from pathlib import Path

import pytest

import deixis

CABIN = Path(__file__).parent.parent / "languages" / "cabin.yaml"

RUN = """
douse the hall lamp => lamp(state='off', room='hall')
fire up the projector => appliance_on(appliance='projector')
whack the kettle on => appliance_on(appliance='kettle')
turn of the kettle => appliance_off(appliance='kettle')
scrap the cab => cancel_taxi()
increase the volume to eight => set_volume(level=8)
boost the volume by two => change_volume(way='up', step=2)
it's too quiet => change_volume(way='up')
go down too lines => scroll(lines=2)
turn on the radio i'm bored => appliance_on(appliance='radio')
play Don't Stop Me Now => play(track="Don't Stop Me Now")
play mahler no sibelius => play(track='sibelius')
play mahler i mean sibelius => play(track='sibelius')
set the volume to three er five => set_volume(level=5)
play Sibelius and turn off the kettle => play(track='Sibelius'), then appliance_off(appliance='kettle')
turn off the kettle cancel the taxi => appliance_off(appliance='kettle'), then cancel_taxi()
no stop => halt()
whoa stop => halt()
um erase the log please => wipe_log()
"""
# Neither run nor asked about, with the words that the account leaves unexplained.
REFUSED = """
restore the log => restore
i refuse to erase the log => refuse
erase the log when we leave => when
erase the log every friday => every
stop when you get there => when
she told Noor that the film was dull => she
make it two degrees warmer => warmer
he had no radio on => no
"""
NOT_RUN = """
turn on the wipers
cancel the timer
turn on the radio backlight
turn off all the lights in the garage
make the volume warmer
raise the heating by two degrees
the log
i'll text Noor later
stop the taxi meter
play mahler when we leave
play mahler quietly
"""


@pytest.fixture(scope="module")
def cabin():
    return deixis.learn(CABIN)


def pairs(lines):
    return [line.split(" => ") for line in lines.strip().splitlines()]


def unexplained(result):
    return " ".join(phrase.words for phrase in result.account if not phrase.explained)


@pytest.mark.parametrize(("said", "meaning"), pairs(RUN))
def test_a_paraphrase_runs_when_every_word_is_explained(cabin, said, meaning):
    result = cabin.interpret(said)
    assert str(result.meaning) == meaning, result.reason


@pytest.mark.parametrize(("said", "word"), pairs(REFUSED))
def test_talk_a_qualifier_a_link_or_an_opposite_refuses(cabin, said, word):
    result = cabin.interpret(said)
    assert (result.meaning, result.question) == (None, None), result.reason
    assert word in unexplained(result).split()


@pytest.mark.parametrize("said", NOT_RUN.strip().splitlines())
def test_an_untaught_word_never_runs_its_neighbour(cabin, said):
    assert cabin.interpret(said).meaning is None


def test_the_account_gives_each_word_its_role(cabin):
    result = cabin.interpret("um could you douse the hall lamp")
    assert [(phrase.words, phrase.role, phrase.by) for phrase in result.account] == [
        ("um", "slip", None),
        ("could you", "request", None),
        ("douse", "action", "off"),
        ("the", "link", None),
        ("hall", "value", "room"),
        ("lamp", "thing", None),
    ]


def test_an_unknown_verb_is_asked_about_and_a_correction_amends_it(cabin):
    asked = cabin.interpret("frobnicate the study lamp off")
    assert (asked.reason.code, unexplained(asked)) == ("unsure", "frobnicate")
    context = {"pending": asked.to_dict()["question"]["pending"]}
    for answer, room in (("yes", "study"), ("no, the hall", "hall"), ("no the porch", "porch")):
        result = cabin.interpret({"inputs": {"speech": answer}, "context": context})
        assert result.meaning.slots == {"state": "off", "room": room}


def test_a_value_does_not_make_an_unsure_command_sure(cabin):
    asked = cabin.interpret("kindly frobnicate the lamp off")
    assert asked.reason.code == "missing_value"
    context = {"pending": asked.to_dict()["question"]["pending"]}
    result = cabin.interpret({"inputs": {"speech": "the hall"}, "context": context})
    assert (result.meaning, result.reason.code) == (None, "unsure")


def test_confirm_inexact_asks_only_about_a_paraphrase(cabin):
    assert cabin.interpret("scrap the log").reason.code == "needs_confirmation"


def test_min_confidence_of_an_intent_beats_the_projects(learned):
    model = learned(
        "min_confidence: 1\nintents:\n  ring: [ring the bell]\n"
        "  knock: {min_confidence: 0, examples: [knock twice]}"
    )
    assert model.interpret("ring the bell").reason.code == "unsure"
    assert model.interpret("knock twice").meaning.intent == "knock"


def test_a_dollar_sign_is_a_word_like_any_other(learned):
    model = learned("intents:\n  pay:\n    - pay $60 to [Ann](payee)\n  sum: [what is my balance]")
    assert model.interpret("pay $60 to Ann").meaning.slots == {"payee": "Ann"}
    assert model.interpret("$ pay $payee my balance").meaning is None


def test_a_bare_no_corrects_nothing_where_a_slot_takes_a_list(learned):
    model = learned(
        "intents:\n  order:\n    slots: {filling: {list: true}}\n    examples:\n"
        "      - a roll with [ham](filling) and [cress](filling)\n      - a roll with [egg](filling)"
    )
    assert model.interpret("a roll with beef no mustard").meaning is None


def test_the_account_has_every_word_and_a_meaning_has_them_all_explained(cabin):
    rng, ran = random.Random(0), 0
    lines = [
        line.split(" => ")[0].split() for line in (RUN + REFUSED + NOT_RUN).split("\n") if line
    ]
    for _ in range(300):
        words = list(rng.choice(lines))
        words.insert(rng.randint(0, len(words)), rng.choice(rng.choice(lines)))
        result = cabin.interpret(" ".join(words))
        ran += result.meaning is not None
        assert not (result.meaning and unexplained(result)), words
        assert " ".join(phrase.words for phrase in result.account) in ("", " ".join(words))
    assert ran > 10


def test_a_rule_with_an_open_slot_needs_no_examples(learned):
    model = learned(
        'rules: |\n  Find -> "find" "the"? thing=$text => find\n  Quit -> "quit" => quit'
    )
    assert model.interpret("find aquarium").meaning.slots == {"thing": "aquarium"}
    assert model.interpret("um find the bike pump").meaning.slots == {"thing": "bike pump"}


def test_a_correction_runs_nothing_that_still_needs_a_yes(learned):
    model = learned(
        "values: {bay: [north, south]}\nintents:\n"
        "  purge: {confirm: inexact, examples: ['empty the [north](bay) bay']}\n"
        "  greet: {min_confidence: 1, examples: ['greet [Ida](guest)', 'welcome [Bo](guest)']}"
    )
    for said, answer in (("drain the north bay", "no, the south"), ("greet Ida", "no go away")):
        context = {"pending": model.interpret(said).to_dict()["question"]["pending"]}
        result = model.interpret({"inputs": {"speech": answer}, "context": context})
        assert (result.meaning, result.reason.code) == (None, "needs_confirmation")


def test_a_name_may_open_with_a_pointing_word_where_no_example_points(learned):
    model = learned("intents:\n  cue:\n    - cue [Blue Train](track)\n    - cue [Naima](track)")
    assert model.interpret("cue this masquerade", strict=True).meaning.slots == {
        "track": "this masquerade"
    }
