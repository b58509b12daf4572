"""Spoken formulas, as text."""

from functools import cache

import pytest
from formulas.inking import line, written

from deixis.data.errors import InputError
from deixis.data.limits import MAX_FORMULA_DEPTH
from deixis.formulas import FormulaModel

model = cache(FormulaModel.installed)


def latex(utterance, language="en"):
    return model(language).interpret(utterance).to_dict()["latex"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("x squared plus two x plus one equals zero", "x^{2} + 2x + 1 = 0"),
        ("a sixth", r"\frac{1}{6}"),
        ("two thirds x cubed", r"\frac{2}{3}x^{3}"),
        ("fraction, numerator a, denominator b", r"\frac{a}{b}"),
        ("a plus b all over c", r"\frac{a + b}{c}"),
        ("one over one plus x", r"\frac{1}{1 + x}"),
        ("x plus one the quantity squared", "(x + 1)^{2}"),
        ("the cube root of capital v", r"\sqrt[3]{V}"),
        ("x to the nth power", "x^{n}"),
        ("x sub i is at most three point one four", r"x_{i} \leq 3.14"),
        ("twenty three times 4", r"23 \cdot 4"),
        ("the sum from k equals 1 to n of k squared", r"\sum_{k = 1}^{n}k^{2}"),
        ("the product over i of x sub i", r"\prod_{i}x_{i}"),
        ("integral from 0 to infinity of e to the minus x dx", r"\int_{0}^{\infty}e^{-x}dx"),
        ("the limit as x goes to 0 of sine x over x", r"\lim_{x \to 0}\frac{\sin x}{x}"),
        ("minus b plus root d all over 2 a", r"\frac{-b + \sqrt{d}}{2a}"),
        ("log of x to the base 2", r"\log_{2}x"),
        ("the square of x", "x^{2}"),
        ("dy dx", r"\frac{dy}{dx}"),
        ("the second derivative of y with respect to t", r"\frac{d^{2}y}{dt^{2}}"),
        ("partial f over partial x", r"\frac{\partial f}{\partial x}"),
        ("f prime of x", "f'(x)"),
        ("log base 2 of n", r"\log_{2}n"),
        ("cosine squared theta", r"\cos^{2}\theta"),
        ("f convolved with g", r"f \ast g"),
        ("the fourier transform of f of t", r"\mathcal{F}(f(t))"),
        ("n choose k", r"\binom{n}{k}"),
        ("capital omega is not equal to alpha hat", r"\Omega \neq \hat{\alpha}"),
        ("f(x, y) = x^2 - 1", "f(x,y) = x^{2} - 1"),
        ("three point one four one five", "3.1415"),
        ("um x plus uh y", "x + y"),
    ],
)
def test_english(words, expected):
    assert latex(words) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("x Quadrat plus zwei x ist gleich null", "x^{2} + 2x = 0"),
        ("ein Sechstel", r"\frac{1}{6}"),
        ("pi halbe", r"\frac{\pi}{2}"),
        ("Bruchstrich, Zähler a, Nenner b", r"\frac{a}{b}"),
        ("die dritte Wurzel aus einundzwanzig", r"\sqrt[3]{21}"),
        ("x ist größer gleich 2,5", r"x \geq 2.5"),
        ("Summe von i gleich 1 bis n über i", r"\sum_{i = 1}^{n}i"),
        ("Limes für n gegen unendlich von 1 durch n", r"\lim_{n \to \infty}\frac{1}{n}"),
        ("d y nach d x", r"\frac{dy}{dx}"),
        ("x integriert über d x von null bis unendlich", r"\int_{0}^{\infty}xdx"),
        ("f gefaltet mit g", r"f \ast g"),
        ("die Fouriertransformierte von f", r"\mathcal{F}(f)"),
    ],
)
def test_german(words, expected):
    assert latex(words, "de") == expected


def test_an_ambiguous_formula_has_ranked_readings():
    first, second = model().interpret("a plus b over c").readings[:2]
    assert (first.formula.latex, second.formula.latex) == (r"a + \frac{b}{c}", r"\frac{a + b}{c}")
    assert first.confidence > second.confidence > 0.1


@pytest.mark.parametrize(
    ("before", "expected"), [("over", r"\frac{a + b}{c}"), ("b", r"a + \frac{b}{c}")]
)
def test_a_pause_settles_the_scope(before, expected):
    words = ["a", "plus", "b", "over", "c"]
    starts = [0.3 * n + 0.5 * (n >= words.index(before)) for n in range(5)]
    timed = [{"value": w, "start": t, "end": t + 0.3} for w, t in zip(words, starts, strict=True)]
    assert latex({"inputs": {"speech": timed}}) == expected
    assert latex("a plus b over c".replace(f" {before} ", f", {before} ")) == expected


def test_the_well_formed_hypothesis_wins():
    nbest = [{"value": "x plus plus", "confidence": 0.6}, {"value": "x plus pi", "confidence": 0.4}]
    assert latex({"inputs": {"speech": {"nbest": nbest}}}) == r"x + \pi"


@pytest.mark.parametrize(
    "words",
    ["", "turn the kitchen light on", "how are you", "x plus", "x plus y is never 3", "<b>hi</b>"],
)
def test_what_is_no_formula_is_not_understood(words):
    result = model().interpret(words)
    assert (result.formula, result.reason) == (None, "not_understood")


@pytest.mark.parametrize(
    ("words", "unknown"),
    [
        ("the three by one vector space a b c", ("space",)),
        ("q of x given y", ("given",)),
        ("n plus 9 mod 4", ("mod",)),
        ("the trace of v equals 3", ("trace",)),
        ("k is odd", ("odd",)),
        ("the produce over i of x", ("produce",)),
        ("y equals since x", ("since",)),
        ("the sum of x and y", ()),
        ("n plus 9 uh 4", ()),
        ("n plus 9, 4", ()),
        ("n plus 12 34", ()),
    ],
)
def test_no_word_is_dropped_or_bent_to_make_a_formula(words, unknown):
    result = model().interpret(words)
    assert (result.formula, result.skipped) == (None, unknown)


def test_a_slip_in_typing_is_named():
    result = model().interpret("x sqaured obviously equals 3")
    assert (result.formula.latex, result.respelled) == ("x^{2} = 3", ("sqaured",))


def test_words_that_do_not_parse_beside_ink_are_named():
    result = model().interpret(line(written("y = 2x + 3").ink, "y equals plus"))
    assert (result.formula.latex, result.skipped) == ("y = 2x + 3", ("y", "equals", "plus"))


def test_nesting_is_read_up_to_its_limit_and_refused_past_it():
    def nested(depth):
        return "open paren " * depth + "x" + " close paren" * depth

    assert latex(nested(MAX_FORMULA_DEPTH)) == "(" * 20 + "x" + ")" * 20
    for words in (nested(MAX_FORMULA_DEPTH + 1), "root " * 22 + "x"):
        with pytest.raises(InputError, match="nested more than 20 deep"):
            latex(words)
