import random
import unicodedata

import pytest

from deixis.data.lattice import spelled
from deixis.lexicon.language import load_language
from deixis.lexicon.lattices import words_of


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("en", "  Don’t STOP! ", "dont stop"),
        ("en", "north-east, 7pm", "north east 7 pm"),
        ("en", "-5°, 1,200.5 & 40%", "-5 degrees 1,200.5 and 40 percent"),
        ("en", "gate-2", "gate 2"),
        ("en", "ｆｕｌｌ\u00a0wi\u00addth", "full width"),
        ("fr", "L'Œuf d’aujourd'hui", "l oeuf d aujourdhui"),
        ("de", "GRÖSSE Größe", "grosse grosse"),
    ],
)
def test_normalising(code, text, words):
    normaliser = load_language(code).normaliser
    assert normaliser.words(text) == tuple(words.split())
    assert normaliser.words(unicodedata.normalize("NFD", text)) == tuple(words.split())


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Hello, world!", "Hello, world"),
        ("Help (live).", "Help (live)"),
        ("C++ & C#", "C++ & C#"),
        ('say "hi"', 'say "hi"'),
    ],
)
def test_words_are_spelled_back_without_closing_punctuation(text, value):
    assert spelled(words_of(text, load_language("en").normaliser)) == value


def test_the_quick_way_for_plain_text_agrees_with_the_general_one():
    rng, normaliser = random.Random(0), load_language("en").normaliser
    for _ in range(200):
        text = "".join(rng.choices("abXY  ", k=rng.randrange(12)))
        assert [w[:2] for w in words_of(text, normaliser)] == [
            w[:2] for w in words_of(text, normaliser, 0, 1)
        ]
