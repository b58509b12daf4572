import random

import pytest
from scenes import scene, spoken, tap

import deixis


def run(listener, *events, until=None):
    """Pushes the events, lets time pass, and gives each final result as text."""
    updates = []
    for event in events:
        updates += listener.push("speech" if "value" in event else "gesture", event)
    updates += listener.tick(until) if until else []
    return finals(updates)


def finals(updates):
    return [str(u.result.meaning or u.result.reason.code) for u in updates if u.final]


@pytest.fixture
def listener(board):
    return board.listen({"entities": scene()})


def test_interim_readings_come_first_and_a_pause_ends_the_turn(listener):
    updates = [u for word in spoken("show the grid") for u in listener.push("speech", word)]
    assert [(u.final, u.result.transcript) for u in updates] == [
        (False, "show"),
        (False, "show the"),
        (False, "show the grid"),
    ]
    assert listener.deadline == pytest.approx(2.2)
    assert listener.tick(2.1) == []
    assert finals(listener.tick(2.3)) == ["grid()"]
    assert listener.tick(99) == []


def test_it_waits_for_a_lagging_tap_only_while_one_is_expected(listener):
    assert run(listener, *spoken("remove this"), until=3.0) == []
    assert run(listener, tap(100, 300, 3.1), until=4.1) == ["remove(objects=[<key1>])"]
    assert run(listener, *spoken("remove this", 10), until=15) == ["missing_value"]


def test_a_pen_that_comes_first_waits_for_speech(listener):
    assert run(listener, tap(100, 300, 0), *spoken("remove this", 2.5), until=9) == [
        "remove(objects=[<key1>])"
    ]


def test_the_next_event_closes_a_turn_that_was_over(listener):
    assert run(listener, *spoken("paint the key red"), *spoken("remove it", 5), until=9) == [
        "paint(object=<key1>, colour='red')",
        "remove(objects=[<key1>])",
    ]


def test_the_next_turn_answers_a_question(listener):
    got = run(listener, *spoken("remove the mug"), *spoken("the blue one", 8), until=20)
    assert got == ["ambiguous", "remove(objects=[<mug2>])"]


def test_the_next_turn_follows_up_a_command(listener):
    got = run(listener, *spoken("remove the blue mug"), *spoken("and the red mug", 8), until=20)
    assert got == ["remove(objects=[<mug2>])", "remove(objects=[<mug1>])"]


def test_a_slow_speaker_can_be_given_long_pauses(board):
    slow = board.listen({"entities": scene()}, pause=6)
    assert run(slow, *spoken("show the grid"), *spoken("and remove the key", 6), until=20) == [
        "grid(), then remove(objects=[<key1>])"
    ]


def test_push_to_talk(board):
    listener = board.listen(push_to_talk=True)
    assert run(listener, *spoken("show the grid"), until=9) == []
    listener.begin()
    assert run(listener, *spoken("show", 10), *spoken("the grid", 40), until=90) == []
    assert finals(listener.end()) == ["grid()"]
    assert listener.end() == []
    listener.begin()
    run(listener, *spoken("show the grid", 100))
    assert finals(listener.cancel()) == ["cancelled"]
    assert listener.tick(999) == []


@pytest.mark.parametrize("text", ["stop", "stop right now you", "put that no stop"])
def test_an_urgent_intent_fires_at_once_and_only_once(listener, text):
    words = spoken(text)
    urgent = text.split().index("stop") + 1
    assert run(listener, *words[:urgent]) == ["halt()"]
    assert run(listener, *words[urgent:], until=30) == []


def test_a_negated_urgent_intent_does_not_fire(listener):
    assert run(listener, *spoken("don't stop"), until=30) == ["negated"]


def test_a_bad_event_leaves_the_turn_as_it_was(listener):
    run(listener, *spoken("show the"))
    for event in ({"point": [1]}, {"value": "word " * 400, "start": 1.0, "end": 1.1}):
        with pytest.raises(deixis.InputError):
            listener.push("speech", event)
    assert run(listener, *spoken("grid", 1), until=9) == ["grid()"]


@pytest.mark.parametrize("seed", range(10))
def test_every_turn_has_exactly_one_final_result(listener, seed):
    rng, now, updates = random.Random(seed), 0.0, []
    for _ in range(40):
        now += rng.choice([0.1, 0.3, 1, 5])
        word = spoken(rng.choice(["remove", "this", "stop", "grid", "um"]), now)[0]
        updates += rng.choice([
            *[lambda word=word: listener.push("speech", word)] * 4,
            lambda now=now: listener.push("gesture", tap(100, 100, now)),
            lambda now=now: listener.tick(now), listener.begin, listener.end, listener.cancel,
        ])()  # fmt: skip
    updates += listener.end()
    turns = [update.turn for update in updates if update.final]
    assert turns == list(range(1, updates[-1].turn + 1))
