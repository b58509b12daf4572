"""A formula in its notations, and the result of interpreting one."""

from __future__ import annotations

from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import Any, Literal, NamedTuple, TypeAlias

from deixis.data.errors import DeixisError
from deixis.data.meaning import Json
from deixis.data.utterance import Entity
from deixis.formulas.latex import read_latex, to_latex
from deixis.formulas.markup import to_mathml, to_omml
from deixis.formulas.units import Row

Failure: TypeAlias = Literal["not_understood", "no_formula", "no_part", "nothing_left"]


@dataclass(frozen=True, slots=True)
class Formula:
    """`places` says where its symbols were written, if it came from ink, for pointing at them."""

    units: Row
    places: tuple[Entity, ...] = field(default=(), compare=False, repr=False)

    @staticmethod
    def from_latex(text: str) -> Formula:
        return Formula(read_latex(text))

    def __str__(self) -> str:
        return self.latex

    @property
    def latex(self) -> str:
        return to_latex(self.units)

    @property
    def mathml(self) -> str:
        return to_mathml(self.units)

    @property
    def omml(self) -> str:
        return to_omml(self.units)

    def sympy(self) -> Any | None:
        """The unevaluated SymPy expression, or None if the formula has none, as with ±."""
        if find_spec("sympy") is None:
            raise DeixisError("SymPy is not installed", 'Run pip install "deixis[math]"')
        from deixis.formulas.algebra import to_sympy

        return to_sympy(self.units)

    def sympy_text(self) -> str | None:
        """That expression as text which `sympy.sympify` reads back."""
        if (expression := self.sympy()) is None:
            return None
        from deixis.formulas.printing import sympy_text

        return sympy_text(expression)


class Reading(NamedTuple):
    formula: Formula
    confidence: float  # its share of the probability of the readings that were found


@dataclass(frozen=True, slots=True)
class FormulaResult:
    """The readings, best first. With none, `reason` says why."""

    readings: tuple[Reading, ...] = ()
    reason: Failure | None = None
    transcript: str = ""
    skipped: tuple[str, ...] = ()  # words that were not understood
    respelled: tuple[str, ...] = ()  # words that were read as slips in typing others
    edited: bool = False  # whether the words were an edit, and not a formula
    id: str | int | None = None

    @property
    def formula(self) -> Formula | None:
        return self.readings[0].formula if self.readings else None

    def to_dict(self) -> Json:
        best = self.formula
        return {
            "id": self.id,
            "latex": best and best.latex,
            "mathml": best and best.mathml,
            "omml": best and best.omml,
            "confidence": round(self.readings[0].confidence, 3) if best else 0.0,
            "alternatives": [
                {"latex": formula.latex, "confidence": round(confidence, 3)}
                for formula, confidence in self.readings[1:]
            ],
            "transcript": self.transcript,
            "skipped": list(self.skipped),
            "respelled": list(self.respelled),
            "edited": self.edited,
            "reason": self.reason,
        }
