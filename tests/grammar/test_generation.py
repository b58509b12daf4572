import random
from collections import Counter

import pytest

from deixis.data.errors import InputError, Place
from deixis.data.meaning import Frame
from deixis.grammar.generation import Generator, Piece, generate
from deixis.grammar.notation import read_grammar


def echo(blank, mod, intent):
    return blank.source, f"{intent}/{mod}"


def samples(text, count, draw=echo, longest=60):
    generator, rng = Generator(read_grammar(text, Place("test"))), random.Random(0)
    return [generator.sample(rng, draw, longest) for _ in range(count)]


def test_a_blank_inherits_its_modality_and_its_frame():
    text = 'Take -> "take" what=pen:Thing $when => take\nThing -> "a" speech:"red" $kind => thing'
    meaning, pieces = generate(read_grammar(text, Place("test")), random.Random(0), echo)
    thing = Frame("thing", {"kind": "thing/pen"})
    assert meaning == Frame("take", {"what": thing, "when": "take/speech"})
    assert pieces == (
        Piece("speech", "take"),
        Piece("pen", "a"),
        Piece("speech", "red"),
        Piece("pen", "kind", "kind"),
        Piece("speech", "when", "when"),
    )


def test_constants_and_words_fill_slots():
    text = 'A -> state=("an" means true) room="living room" tags+="x" => switch(domain="light")'
    ((meaning, pieces),) = samples(text, 1)
    slots = {"state": True, "room": "living room", "tags": ("x",), "domain": "light"}
    assert meaning == Frame("switch", slots)
    assert [piece.slot for piece in pieces] == ["state", "room", "room", "tags"]


def test_probabilities_are_followed():
    drawn = samples('A -> "a" "please"?0.1 => a [0.8] | "b" => b [0.2]', 4000)
    counts = Counter(piece.text for sample in drawn for piece in sample.pieces)
    assert counts["b"] / 4000 == pytest.approx(0.2, abs=0.02)
    assert counts["please"] / counts["a"] == pytest.approx(0.1, abs=0.02)


def test_explosive_recursion_stays_within_the_limit():
    drawn = samples('Start -> L => a\nL -> L L [0.7] | "x" [0.3]', 100, longest=5)
    assert {len(sample.pieces) for sample in drawn} == {1, 2, 3, 4, 5}


def test_a_slot_is_never_given_two_values():
    values = random.Random(1)
    drawn = samples("A -> $x pen:$x => a", 30, lambda *_: (values.choice("pq"),) * 2)
    assert all(first.text == second.text for _, (first, second) in drawn)


@pytest.mark.parametrize("text", ['A -> "one two three" => a', 'Polite -> "please"'])
def test_a_grammar_with_no_fitting_sentence_says_so(text):
    with pytest.raises(InputError, match="no sentence"):
        samples(text, 1, longest=2)
