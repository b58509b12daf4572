"""Handwriting, alone and with speech. All of it is simulated."""

from functools import cache

import pytest
from formulas.inking import line, written

from deixis.data.errors import InputError
from deixis.formulas import Formula, FormulaModel
from deixis.formulas.ink.glyphs import stroke_font

model = cache(FormulaModel.installed)


def read(ink, speech=None):
    return model().interpret(line(ink, speech)).formula


@pytest.mark.parametrize(
    "latex",
    [
        "x^2 + 3x = 7",
        r"\frac{a + b}{2}",
        r"\sqrt{b^2 - 4a}",
        r"\frac{1}{\sqrt{n}}",
        "a_n = (n - 2)^3",
        r"\sum_{k=2}^{n} k",
        r"\sin \theta \leq 2.5",
    ],
)
def test_most_hands_are_read(latex):
    readings = [read(written(latex, seed).ink) for seed in range(5)]
    assert readings.count(Formula.from_latex(latex)) >= 3


def test_the_scale_and_origin_of_the_device_play_no_part():
    ink = written("y = 2x + 3").ink
    moved = [[(x / 500 - 7, y / 500 + 1e3, 0.0) for x, y in stroke] for stroke in ink]
    assert read(moved) == read(ink) == Formula.from_latex("y = 2x + 3")


@pytest.mark.parametrize(
    "ink", [[[(0, 0)]], [[(5, 5)], [(5, 5)]], [[(0, 0), (9, 0)]] * 9, [[(0, 0)], [(1e12, 3)]]]
)
def test_any_ink_gets_an_answer(ink):
    assert read(ink) is not None


def test_no_ink_and_too_much():
    assert read([]) is None
    with pytest.raises(InputError, match="more than 300 strokes"):
        read([[(n, 0), (n, 1)] for n in range(301)])


def test_a_long_formula_gets_an_answer():
    assert read(written("+".join(f"{n}x^2" for n in range(2, 22))).ink).latex.count("+") >= 17


def test_speech_settles_what_the_ink_leaves_open():
    ink = written("2 x b", font={"x": stroke_font()["×"]}).ink
    assert read(ink, "two x b").latex == "2xb"
    assert read(ink, "two times b").latex == r"2 \times b"


@pytest.mark.parametrize(
    ("latex", "speech"),
    [
        (r"\frac{a + b}{c}", "a plus b over c"),
        (r"a + \frac{b}{c}", "a plus b over c"),
        (r"\sqrt{x} + 2", "root x plus two"),
        ("A + 2", "a plus two"),
        ("b + 2", {"nbest": ["p plus two", "b plus two"]}),
    ],
)
def test_ink_settles_what_speech_leaves_open(latex, speech):
    assert read(written(latex).ink, speech) == Formula.from_latex(latex)
