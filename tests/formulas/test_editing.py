"""Edits by pointing. The ink is simulated."""

from functools import cache

import pytest
from formulas.inking import line, points_of, written

from deixis.data.errors import InputError
from deixis.formulas import FormulaModel

model = cache(FormulaModel.installed)


def edit(latex, words, *units, language="en"):
    inputs = {"speech": words, "gesture": [{"entity": str(n)} for n in units]}
    return model(language).interpret({"inputs": inputs}, formula=latex)


@pytest.mark.parametrize(
    ("latex", "words", "units", "expected"),
    [
        ("x + 1", "replace this with y", [0], "y + 1"),
        ("2x", "replace this with a plus b", [1], "2(a + b)"),
        ("2x", "replace this with 3", [1], r"2 \cdot 3"),
        ("x^2", "replace this with a plus b", [1], "(a + b)^{2}"),
        ("x^2", "delete that", [2], "x"),
        ("x + 1", "replace this with minus", [1], "x - 1"),
        ("x + 1 = y", "square this", [0, 2], "(x + 1)^{2} = y"),
        ("x + y - 1", "delete that", [2], "x - 1"),
        ("x + y", "delete that", [0], "y"),
        ("x - y", "delete that", [0], "-y"),
        (r"\frac{a}{b}", "delete that", [2], "a"),
        (r"\frac{a}{b}", "cube this", [0], r"\left(\frac{a}{b}\right)^{3}"),
        ("a - b", "negate this", [2], "a - (-b)"),
        ("a + b", "take the root of this", [2], r"a + \sqrt{b}"),
        ("a + b", "divide this by two", [0, 2], r"\frac{a + b}{2}"),
        ("a = b", "insert plus one after this", [0], "a + 1 = b"),
    ],
)
def test_edits(latex, words, units, expected):
    assert edit(latex, words, *units).formula.latex == expected


def test_german_edits():
    assert edit("x + 1", "ersetze das durch y", 0, language="de").formula.latex == "y + 1"
    assert edit("x + 1", "quadriere das", 0, language="de").formula.latex == "x^{2} + 1"


def test_an_edit_that_cannot_be_made_says_why():
    assert edit(None, "square this", 0).reason == "no_formula"
    assert edit("x", "delete that").reason == "no_part"
    assert edit("x", "delete that", 0).reason == "nothing_left"
    with pytest.raises(InputError, match="no such part"):
        edit("x", "delete that", 1)


def test_a_tap_and_a_loop_pick_parts_of_the_ink():
    example = written("y = 2x + 3")

    def edited(words, gesture):
        return model().interpret(line(example.ink, words, gesture=[gesture]))

    tap = {"point": points_of(example, "x")[3]}
    assert edited("replace this with t", tap).formula.latex == "y = 2t + 3"
    xs, ys = zip(*points_of(example, "2", "x", "+", "3"), strict=True)
    loop = [(min(xs), min(ys)), (max(xs), min(ys)), (max(xs), max(ys)), (min(xs), max(ys))]
    assert edited("square this", {"strokes": [loop]}).formula.latex == "y = (2x + 3)^{2}"
    assert edited("delete that", {"point": [0, 5000]}).reason == "no_part"
