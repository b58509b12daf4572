"""Several commands in one utterance: none is dropped, and one command is not cut in two."""

import pytest

import deixis
from deixis.lexicon.language import load_language
from deixis.lexicon.lattices import words_of
from deixis.understanding.analysis.clauses import boundaries

HOUSE = """
values:
  room: [hall, cellar, attic]
  drink: [tea, cocoa, lemonade]
  size: [small, large]
  extra: [milk, sugar, honey]
intents:
  go:
    - go to the [hall](room)
    - drive into the [cellar](room)
    - head for the [attic](room)
  sweep:
    - sweep the [hall](room)
    - clean the floor of the [attic](room)
    - give the floor a good going over in the [cellar](room) when you pass
    - robot the [hall](room) is filthy so mop it
    - run the vacuum cleaner around the [attic](room)
    - get rid of the dust in the [hall](room)
    - tidy up all that mess in the [cellar](room)
    - scrub every tile of the [hall](room)
    - brush the dirt out of the [attic](room)
    - polish the boards in the [cellar](room) until they shine
  order:
    - make a [small](size) [tea](drink)
    - I'd like a [large](size) [cocoa](drink) with [milk](extra) and [sugar](extra)
    - get me a [large](size) [lemonade](drink)
  message:
    - text [Ann](contact) [the door is open](text)
    - send [Bob](contact) a message saying [we are out of tea](text)
"""


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    path = tmp_path_factory.mktemp("house") / "project.yaml"
    path.write_text(HOUSE, encoding="utf-8")
    return deixis.learn(path)


def intents(result):
    meaning = result.meaning or result.partial
    return [command.intent for command in meaning.commands] if meaning else []


def cuts(text):
    language = load_language("en")
    words = words_of(text, language.normaliser)
    return [words[cut.end].key for cut in boundaries(words, {"sweep"}, language) if cut.marked]


@pytest.mark.parametrize(
    ("text", "openings"),
    [
        ("Go upstairs. The attic needs a sweep!", ["the"]),
        ("Is it dry? Then sweep it.", ["sweep"]),
        ("Go upstairs. Thanks.", []),
        ("Hello. Go upstairs.", []),
        ("Open example.org now", []),
        ("Wake me at 6 a.m. tomorrow", []),
        ("Set it to 2.5 bar", []),
    ],
)
def test_the_end_of_a_sentence_is_a_boundary(text, openings):
    assert cuts(text) == openings


@pytest.mark.parametrize("stop", ".!?")
def test_two_sentences_are_two_commands_of_one_intent(house, stop):
    result = house.interpret(f"Get me a small cocoa{stop} I'd like a large tea with honey.")
    drinks = [command.slots["drink"] for command in (result.meaning or result.partial).commands]
    assert drinks == ["cocoa", "tea"]


def test_a_join_before_another_commands_verb_splits(house):
    assert intents(house.interpret("go to the cellar and clean the floor")) == ["go", "sweep"]


def test_the_question_names_the_part_that_is_not_understood(house):
    result = house.interpret("sweep the hall and lock the door")
    assert result.meaning is None
    assert not any(p.explained for p in result.account if "lock" in p.words or "door" in p.words)


@pytest.mark.parametrize(
    "text", ["go to the hall and delete my holiday photos", "clean the attic and wash the dishes"]
)
def test_nothing_runs_if_a_part_is_not_understood(house, text):
    assert house.interpret(text).meaning is None


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("go and sweep the cellar", "sweep"),
        ("get me a small tea with honey and milk", "order"),
        ("drop Ann a text and say we are out of cocoa", "message"),
    ],
)
def test_one_command_stays_whole(house, text, intent):
    assert intents(house.interpret(text)) in ([intent], [])
