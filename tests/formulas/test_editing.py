"""Edits by pointing. The ink is simulated."""

import re
from functools import cache

import pytest
import sympy
from formulas.inking import line, points_of, written

from deixis.data.errors import InputError
from deixis.formulas import Formula, FormulaModel
from deixis.formulas.editing import edited
from deixis.formulas.units import walk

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
        ("4x", "replace this with a third", [1], r"4 \cdot \frac{1}{3}"),
        ("m!", "replace this with 3 j", [0], "(3j)!"),
        (r"2\frac{1}{2}", "replace this with 3", [3], r"2\frac{1}{3}"),
        (r"2\frac{1}{2}", "replace this with n", [3], r"2 + \frac{1}{n}"),
        (r"\sin x", "replace this with y", [1], r"\sin y"),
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


HOSTS = r"""3x+1 x! 2x! x\% a\div{x} a/x x/a a/xb ax xa a-x -x x^2 3x^2 2^x x\frac{1}{3}
3\frac{x}{5} \sin{x} \sin{2x} \sin{xa} \sin{x}^2 \sin{x}! \sin(x)a \sin(x)^2 \sin{a}\cos{x}
\ln{x}/a \sqrt{x}a |x|a x(a+1) fx a\times{x} \sum_{k=1}^{2}xk \sum_{k=1}^{2}kx a/x^2"""
PARTS = r"""y 2 2y y+1 -y \frac{1}{2} \frac{y}{2} 2\frac{1}{2} y^2 y! y/2 y\div{2} 2\cdot{y}
\cos{y} \cos(y) \sqrt{y} (y+1) (y+1)^2 2f \sum_{j=1}^{2}j"""


@pytest.mark.parametrize("host", HOSTS.split())
def test_an_edit_has_the_value_of_substituting(host):
    def formula(latex):  # the braces above only part a command from a letter
        return Formula.from_latex(re.sub(r"(sin|cos|ln|div|times|cdot)\{(\w+)}", r"\1 \2", latex))

    def value(expression):
        return complex(expression.doit().subs({"a": 1.3, "b": 0.7, "y": 0.4, "f": 1.9, "x": 0.6}))

    whole, x = formula(host), sympy.Symbol("x")
    at = [unit.text for unit in walk(whole.units)].index("x")
    cases = [("replace", formula(part).units, formula(part).sympy()) for part in PARTS.split()]
    two = formula("2").units
    cases += [("raise", two, x**2), ("divide", two, x / 2), ("negate", (), -x), ("bracket", (), x)]
    for action, given, meant in cases:
        result = Formula(edited(whole.units, {at}, action, given))
        got = value(Formula.from_latex(result.latex).sympy())
        assert got == pytest.approx(value(whole.sympy().subs(x, meant.doit()))), result.latex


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

    def changed(words, gesture):
        return model().interpret(line(example.ink, words, gesture=[gesture]))

    tap = {"point": points_of(example, "x")[3]}
    assert changed("replace this with t", tap).formula.latex == "y = 2t + 3"
    xs, ys = zip(*points_of(example, "2", "x", "+", "3"), strict=True)
    loop = [(min(xs), min(ys)), (max(xs), min(ys)), (max(xs), max(ys)), (min(xs), max(ys))]
    assert changed("square this", {"strokes": [loop]}).formula.latex == "y = (2x + 3)^{2}"
    assert changed("delete that", {"point": [0, 5000]}).reason == "no_part"
