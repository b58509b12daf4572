"""Mathematical formulas from speech and handwriting, after Hunsinger and Lang (2000)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from deixis.formulas.formula import Formula, FormulaResult, Reading
from deixis.formulas.model import FormulaModel

if TYPE_CHECKING:
    from deixis.formulas.learning import learn

__all__ = ["Formula", "FormulaModel", "FormulaResult", "Reading", "learn"]


def __getattr__(name: str) -> Any:
    if name != "learn":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from deixis.formulas.learning import learn  # it loads numpy, which text never needs

    return learn
