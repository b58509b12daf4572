"""Each notation is read back by a parser that is not ours."""

import random
from xml.etree import ElementTree

import pytest
import sympy
from latex2mathml.converter import convert

from deixis.data.errors import InputError
from deixis.formulas import Formula
from deixis.formulas.exercises import exercise
from deixis.formulas.markup import OMML

x, y, n, k = sympy.symbols("x y n k")


def tag(element):
    return element.tag.rpartition("}")[2]


def outline(element):
    """The constructions and their text, without the rows that only group."""
    inner = "".join(map(outline, element)) + (element.text or "").replace("\u2061", "")
    name = tag(element).replace("underover", "subsup").replace("under", "sub")
    return f"{name}[{inner}]" if name in ("mfrac", "msqrt", "mroot") else inner


def test_random_formulas_are_well_formed_and_read_back():
    rng = random.Random(0)
    for _ in range(200):
        formula = Formula(exercise(rng))
        assert Formula.from_latex(formula.latex) == formula
        assert tag(ElementTree.fromstring(formula.omml)) == "oMath"
        ours, theirs = map(ElementTree.fromstring, (formula.mathml, convert(formula.latex)))
        assert outline(ours) == outline(theirs).replace("·", "⋅")
        formula.sympy()


def test_mathml():
    root = ElementTree.fromstring(Formula.from_latex(r"\sum_{i=1}^n x_i^2 < \sqrt[3]{2}").mathml)
    assert [tag(child) for child in root[0]] == ["munderover", "msubsup", "mo", "mroot"]
    assert [(tag(own), own.text) for own in root[0][1]] == [("mi", "x"), ("mi", "i"), ("mn", "2")]
    assert root[0][2].text == "<"


def test_omml():
    root = ElementTree.fromstring(Formula.from_latex(r"\int_0^1 \frac{x^2}{\sqrt{y}} dx = 1").omml)

    def text(path):
        return "".join(root.find(path, {"": OMML}).itertext())

    assert [tag(child) for child in root] == ["nary", "r", "r"]
    paths = ("nary/sub", "nary/sup", "nary/e/f/num/sSup/sup", "nary/e/f/den/rad/e", "nary/e")
    assert [text(path) for path in paths] == ["0", "1", "2", "y", "x2ydx"]


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"2x^2 - \frac{1}{3} y", 2 * x**2 - y / 3),
        (r"2\frac{1}{2} x", 5 * x / 2),
        (r"-x^2 + 1.5", -(x**2) + sympy.Rational(3, 2)),
        (r"\sin^2 x \cos 2y", sympy.sin(x) ** 2 * sympy.cos(2 * y)),
        (r"\tan^{-1}(x) + \log_2 8", sympy.atan(x) + 3),
        (r"\sqrt[3]{8} |x| n!", 2 * abs(x) * sympy.factorial(n)),
        (r"\int_0^1 \int_0^x x y dy dx", sympy.Rational(1, 8)),
        (r"\int_1^e \frac{dx}{x}", 1),
        (r"\sum_{k=1}^{4} k^2 + 1", 31),
        (r"\lim_{x \to 0} \frac{\sin x}{x}", 1),
        (r"\frac{d}{dx} x^3", 3 * x**2),
        (r"f(x) + \binom{4}{2}", sympy.Function("f")(x) + 6),
    ],
)
def test_sympy(latex, expected):
    assert sympy.simplify(Formula.from_latex(latex).sympy().doit() - expected) == 0


@pytest.mark.parametrize(
    "latex",
    [
        *("U = R I", "E = e^2 N", r"\lambda S + \gamma \beta Q O", "y_{n+1} - y_{n-1}", "y' + y"),
        *(r"f_{a+b}(x) + \hat{x}", r"\frac{d S}{d t}", r"\sum_{N=1}^{3} N", r"\mathbb{R} \ell"),
        *(r"a - (b - c)", r"\frac{a}{\frac{b}{c}}", r"-\frac{a + b}{2c}", "(-2)^x", "a / (b c)"),
        *(r"\frac{1}{\frac{1}{x}}", r"x \div 0.5", r"(x^2)^{-1}", r"\sqrt[3]{x}", "f + f(x)"),
        *(r"1 - \frac{x}{0.5}", "y^{-x / 0.25}", "0.5^{-1}", "x / y^{-0.5}", "(-(-x))y"),
    ],
)
def test_sympy_text_reads_back(latex):
    formula = Formula.from_latex(latex)
    assert sympy.sympify(formula.sympy_text()).doit().expand() == formula.sympy().doit().expand()


def test_different_indices_are_different_symbols():
    assert len(Formula.from_latex(r"x_{ab} + x_{a^b} + x_{\frac{a}{b}}").sympy().free_symbols) == 3


def test_sympy_keeps_a_formula_unevaluated():
    assert Formula.from_latex("x + 1 = 3").sympy().doit() == sympy.Eq(x + 1, 3)
    assert isinstance(Formula.from_latex("9^{9^{9^9}}").sympy(), sympy.Pow)


@pytest.mark.parametrize("latex", [r"x \pm 1", "x +", r"\int x", r"1 + \ldots + n", "(x", "a = "])
def test_some_formulas_have_no_sympy_expression(latex):
    assert Formula.from_latex(latex).sympy() is None


@pytest.mark.parametrize(
    ("given", "written"),
    [
        (r"$\displaystyle {a \over b} \le \mathrm{e}^2_i$", r"\frac{a}{b} \leq e_{i}^{2}"),
        (r"\left( x^\prime \right)\,\operatorname{sin} 1 2", r"(x')\sin 12"),
    ],
)
def test_latex_is_read_in_its_common_spellings(given, written):
    assert Formula.from_latex(given).latex == written


@pytest.mark.parametrize(
    ("latex", "message"),
    [
        (r"\input{x}", "not supported"),
        ("{x", "braces"),
        (r"\frac{x}", "lacks its argument"),
        ("", "no formula"),
        (r"\sqrt{" * 21 + "x" + "}" * 21, "nested more than 20"),
        ("(" * 2000 + "x" + ")" * 2000, "nested more than 20"),
        ("{" * 4000, "nested more than 20"),
        ("x" + "^2" * 3000, "nested more than 20"),
    ],
)
def test_bad_latex_is_refused(latex, message):
    with pytest.raises(InputError, match=message):
        Formula.from_latex(latex)
