"""Quantities whose value depends on the command: bare hours, shares, and those that give none."""

import warnings
from pathlib import Path

import pytest

import deixis

PROJECT = Path(__file__).parents[1] / "languages" / "diary.yaml"
TOMORROW = "2027-03-04"


@pytest.fixture(scope="module")
def model():
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)  # a bare hour in an example is no fault
        return deixis.learn(PROJECT)


def said(model, *texts, hour=10):
    """The result of the last text, where each answers the question before it."""
    context = {"now": f"2027-03-03T{hour:02}:00:00"}
    for text in texts:
        result = model.interpret({"inputs": {"speech": text}, "context": context})
        if result.question:
            context = {**context, "pending": result.to_dict()["question"]["pending"]}
    return result


def slots(result):
    return result.meaning and dict(result.meaning.slots)


@pytest.mark.parametrize("hour", [2, 10, 21])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("wake me at six thirty tomorrow", {"time": "06:30", "day": TOMORROW}),
        ("wake me at seven every Monday", {"time": "07:00", "repeat": "FREQ=WEEKLY;BYDAY=MO"}),
        ("wake me at seven tomorrow evening", {"time": "19:00", "day": TOMORROW}),
        ("wake me at six Monday evenings", {"time": "18:00", "repeat": "FREQ=WEEKLY;BYDAY=MO"}),
        ("wake me at seven every evening", {"time": "19:00", "repeat": "FREQ=DAILY"}),
        ("hire the court from 9 to 11 am", {"start": "09:00", "end": "11:00"}),
        ("hire the court 9-11am", {"start": "09:00", "end": "11:00"}),
        ("hire the court until 5 pm from 3", {"start": "15:00", "end": "17:00"}),
        (
            "hire the court tomorrow from 3 to 5",
            {"start": "15:00", "end": "17:00", "day": TOMORROW},
        ),
    ],
)
def test_a_time_does_not_depend_on_when_it_is_said(model, text, expected, hour):
    assert slots(said(model, text, hour=hour)) == expected


@pytest.mark.parametrize(("hour", "time"), [(2, "07:00"), (10, "19:00")])
def test_with_no_day_an_hour_is_the_next_such_time(model, hour, time):
    assert slots(said(model, "wake me at seven", hour=hour)) == {"time": time}


@pytest.mark.parametrize(
    ("answer", "time"),
    [("pm", "20:00"), ("in the morning", "08:00"), ("8 am", "08:00"), ("the second one", "20:00")],
)
def test_an_hour_that_the_examples_leave_open_is_a_question(model, answer, time):
    text = "post the letter at eight tomorrow"
    assert said(model, text).reason.code == "ambiguous"
    assert slots(said(model, text, answer)) == {"sent": time, "day": TOMORROW}


def test_an_hour_is_not_guessed_while_its_day_is_missing(model):
    result = said(model, "post the letter at eight", "am", "tomorrow")
    assert slots(result) == {"sent": "08:00", "day": TOMORROW}


def test_an_hour_in_an_answer_is_settled_too(model):
    assert slots(said(model, "wake me tomorrow", "seven")) == {"time": "07:00", "day": TOMORROW}


def test_a_part_of_the_day_is_explained_only_by_a_time_that_heeds_it(model):
    result = said(model, "hire the court tomorrow evening from six to half past seven")
    assert slots(result) == {"start": "18:00", "end": "19:30", "day": TOMORROW}
    assert said(model, "hire the court tomorrow evening from 9 am to 10 am").meaning is None


def test_a_long_period_may_be_a_move_so_it_needs_the_examples(model):
    assert slots(said(model, "hire the court from 7 am to 6")) == {"start": "07:00", "end": "18:00"}
    assert said(model, "hire the court from 9 am to 8").reason.code == "ambiguous"


def test_a_generated_sentence_has_the_times_that_it_is_read_with(model):
    for line in model.generate(60):
        result = model.interpret(line, strict=True).to_dict()
        assert result["meaning"] == line["meaning"], line["inputs"]


def test_a_share_is_of_a_hundred_percent_or_a_question(model):
    assert slots(said(model, "dim the lamp to half")) == {"level": 50}
    assert slots(said(model, "dim the lamp to three fifths")) == {"level": 60}
    result = said(model, "set the volume to half")
    assert (result.meaning, result.question.pending.slot) == (None, "loudness")


@pytest.mark.parametrize(
    ("text", "slot", "why", "answer"),
    [
        ("lift the net by five kilos", "height", "cannot be given in centimetres", "an inch"),
        ("wake me at 7 am February 30th", "day", "is no day of the calendar", "March 5th"),
        ("get me up on 01/02/2028 at 7 am", "day", "more than one day", "Friday"),
        ("wake me at 25:70", "time", "is no time of day", "7 am"),
        ("open locker " + "1234567890" * 7, "locker", "at most 64", "T12"),
    ],
)
def test_words_that_give_no_value_get_a_reason_and_a_question(model, text, slot, why, answer):
    result = said(model, text)
    assert (result.reason.code, result.reason.slot) == ("unknown_value", slot)
    assert why in result.reason.text and slot not in result.partial.slots
    assert result.transcript == text
    assert slot in slots(said(model, text, answer))
