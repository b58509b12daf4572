"""The closed set of symbols that a formula is made of. A symbol is named by its own character."""

from __future__ import annotations

import re
import string
from types import MappingProxyType


def _named(table: str) -> dict[str, str]:
    return {entry[0]: entry[1:] for entry in table.split()}


_GREEK = _named(
    "αalpha βbeta γgamma δdelta ϵepsilon εvarepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa "
    "λlambda μmu νnu ξxi πpi ρrho σsigma τtau υupsilon ϕphi φvarphi χchi ψpsi ωomega ΓGamma "
    "ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega"
)
_RELATIONS = _named(
    "≤leq ≥geq ≠neq ≈approx ≡equiv ∼sim ∝propto →to ⇒Rightarrow ⇔Leftrightarrow ∈in ∉notin "
    "⊂subset ⊆subseteq ⊥perp"
)
_OPERATORS = _named("±pm ∓mp ×times ⋅cdot ÷div ∗ast ∘circ ∪cup ∩cap")
_LARGE = _named("∑sum ∏prod ∫int ∬iint ∭iiint ∮oint")
_OTHERS = _named("∞infty ∂partial ∇nabla …ldots ∀forall ∃exists ℏhbar ℓell")
_FONTS = _named("ℱmathcal{F} ℒmathcal{L} ℕmathbb{N} ℤmathbb{Z} ℚmathbb{Q} ℝmathbb{R} ℂmathbb{C}")
_TRIGONOMETRIC = ("sin", "cos", "tan", "cot", "sec", "csc")

COMMANDS = MappingProxyType(
    _GREEK | _RELATIONS | _OPERATORS | _LARGE | _OTHERS | _FONTS | _named("{{ }} %%")
)
FUNCTIONS = frozenset(
    {name + end for name in _TRIGONOMETRIC for end in ("", "h")}
    | {"arcsin", "arccos", "arctan"}
    | {"log", "ln", "lg", "exp", "det", "min", "max", "gcd"}
)
LETTERS = frozenset(string.ascii_letters) | frozenset(_GREEK) | frozenset(_FONTS) | frozenset("ℏℓ")
CALLED = frozenset("fghFGH")  # before a bracket, these are functions and other letters are factors
RELATIONS = frozenset("=<>") | frozenset(_RELATIONS)
SIGNS = frozenset("+-±∓")
OPERATORS = SIGNS | frozenset(_OPERATORS) | {"/"}
INTEGRALS = frozenset("∫∬∭∮")
STACKED = frozenset({"∑", "∏", "lim"})  # their limits stand below and above
LARGE = INTEGRALS | STACKED
BRACKETS = MappingProxyType({"(": ")", "[": "]", "{": "}", "|": "|"})
ACCENTS = MappingProxyType(
    {"hat": "\u0302", "bar": "\u0305", "vec": "\u20d7", "dot": "\u0307", "tilde": "\u0303"}
)
_ALL = (
    frozenset(COMMANDS)
    | FUNCTIONS
    | LETTERS
    | RELATIONS
    | OPERATORS
    | LARGE
    | frozenset("()[]|.,;:!'")
)
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def is_symbol(text: str) -> bool:
    return text in _ALL or is_number(text)
