"""A recogniser's doubt, from n-best lists and from synthetic handwriting."""

import pen
import pytest

from deixis import Frame

PROJECT = """
values:
  room: [kitchen, bedroom, bathroom]
  contact: [Ann, Dan]
intents:
  light:
    - turn on the [kitchen](room) light
    - switch on the [bedroom](room) light
  call:
    - call [Ann](contact)
  tell:
    - tell [Ann](contact) [the parcel has arrived](message)
    - tell [Dan](contact) [dinner is ready](message)
"""
BEDROOM, BATHROOM = (f"turn on the {room} light" for room in ("bedroom", "bathroom"))


@pytest.fixture
def model(learned):
    return learned(PROJECT)


def heard(model, readings, **context):
    nbest = [{"value": text, "confidence": share} for text, share in readings.items()]
    return model.interpret({"inputs": {"speech": {"nbest": nbest}}, "context": context})


@pytest.mark.parametrize("opening", ["", "um ", "could you "])
def test_two_likely_commands_are_unsure(model, opening):
    result = heard(model, {opening + BEDROOM: 0.6, opening + BATHROOM: 0.4})
    assert (result.reason.code, result.partial) == ("unsure", Frame("light", {"room": "bedroom"}))
    assert "bathroom" in result.reason.text
    assert result.alternatives[0].meaning == Frame("light", {"room": "bathroom"})
    answer = {
        "inputs": {"speech": "yes"},
        "context": {"pending": result.to_dict()["question"]["pending"]},
    }
    assert model.interpret(answer).meaning == result.partial


def test_an_unlikely_rival_only_lowers_the_confidence(model):
    result = heard(model, {BEDROOM: 0.8, BATHROOM: 0.2})
    assert result.meaning
    assert result.confidence == pytest.approx(0.8, abs=0.02)


def test_a_project_says_how_much_doubt_it_bears(learned):
    model = learned(f"min_confidence: 0.9{PROJECT}")
    assert heard(model, {BEDROOM: 0.8, BATHROOM: 0.2}).reason.code == "unsure"


@pytest.mark.parametrize("rival", ["switch on the bedroom light", "turn on the bed broom kite"])
def test_a_rival_with_no_other_meaning_casts_no_doubt(model, rival):
    assert heard(model, {BEDROOM: 0.5, rival: 0.5}).confidence > 0.95


def test_a_rival_that_the_context_rules_out_casts_no_doubt(model):
    readings = {BEDROOM: 0.6, "call Ann": 0.4}
    assert heard(model, readings).reason.code == "unsure"
    assert heard(model, readings, allowed=["light"]).meaning
    assert heard(model, readings, expected=["light"]).meaning


def test_a_doubtful_word_of_dictation_is_no_other_command(model):
    said = "tell Ann the train is {} again"
    assert heard(model, {said.format("late"): 0.6, said.format("light"): 0.4}).meaning


def test_the_grammar_may_change_a_word_but_not_drop_one(model):
    assert heard(model, {"turn on the bedroom kite": 0.7, BEDROOM: 0.3}).meaning
    assert heard(model, {f"um {BEDROOM}": 0.7, BEDROOM: 0.3}).meaning
    result = heard(model, {f"{BEDROOM} tomorrow": 0.7, BEDROOM: 0.3})
    assert result.reason.code == "unsure"
    assert "tomorrow" in result.reason.text


def test_a_written_word_that_fits_a_known_one_poorly_is_unsure(learned):
    model = learned(
        "values:\n  label: [warning, window]\nintents:\n  tag:\n"
        "    - handwriting: '[warning](label)'\n"
        "    - handwriting: '[window](label)'"
    )

    def read(ink):
        return model.interpret({"inputs": {"handwriting": [{"strokes": ink}]}})

    warning = Frame("tag", {"label": "warning"})
    assert read(pen.write("warning")).meaning == warning
    result = read(pen.write("morning", jitter=0.09, seed=3))
    assert (result.reason.code, result.partial) == ("unsure", warning)
