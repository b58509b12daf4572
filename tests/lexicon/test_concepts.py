import math

import pytest

from deixis.lexicon.concepts import (
    are_opposites,
    categories,
    lemmas,
    parts_of_speech,
    senses,
    similarity,
)


def pairs(text):
    return [pair.split("/") for pair in text.split()]


@pytest.mark.parametrize(
    ("a", "b"), pairs("car/automobile call/phone begin/start big/large shut/close quickly/rapidly")
)
def test_synonyms_score_high_in_every_part_of_speech(a, b):
    assert similarity(a, b) == similarity(b, a) > 0.95
    assert senses(a) & senses(b)


def test_similarity_falls_with_the_length_of_the_path():
    assert similarity("cars", "car") == 1
    assert similarity("taxis", "car") == pytest.approx(math.exp(-0.2), abs=0.01)
    assert similarity("truck", "car") == pytest.approx(math.exp(-0.4), abs=0.01)
    assert similarity("banana", "car") == similarity("xqzt", "car") == 0


@pytest.mark.parametrize(
    ("a", "b"),
    pairs("on/off open/close opened/shut increase/decrease raise/lower lock/unlock left/right"),
)
def test_opposites_never_stand_in_for_each_other(a, b):
    assert similarity(a, b) == similarity(b, a) == 0
    assert are_opposites(a, b)


def test_kinds_of_opposites_are_opposed():
    assert similarity("dim", "brighten") == similarity("huge", "tiny") == 0


def test_finds_base_forms():
    assert lemmas("mice") == ("mouse",)
    assert lemmas("cities") == ("city",)
    assert set(lemmas("lives")) == {"life", "live"}
    assert lemmas("went") == ("go",)
    assert lemmas("boss") == ("boss",)
    assert lemmas("xqzt") == lemmas("") == ()


def test_tells_what_kind_of_thing_a_word_names():
    assert categories("paris")[:2] == ("noun.location", "name")
    assert categories("pizzas") == ("noun.food",)
    assert categories("walk")[0] == "verb.motion"
    assert parts_of_speech("show") == ("verb", "noun")
    assert parts_of_speech("quickly") == ("adverb",)
