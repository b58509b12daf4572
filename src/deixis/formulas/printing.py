"""A SymPy expression as text that `sympy.sympify` reads back."""

from __future__ import annotations

import re
from typing import Any

import sympy
from sympy.core.function import AppliedUndef
from sympy.printing.str import StrPrinter

_IDENTIFIER = re.compile(r"[A-Za-z][A-Za-z0-9_]*")


def sympy_text(expression: Any) -> str:
    # Sorting the terms would evaluate them.
    return str(_Printer({"order": "none"}).doprint(expression))


def _is_free(name: str) -> bool:
    """Whether the bare name is read as a new one, unlike I, S, gamma and lambda."""
    return bool(_IDENTIFIER.fullmatch(name)) and name != "lambda" and not hasattr(sympy, name)


def _is_reciprocal(expr: Any) -> bool:
    return bool(expr.is_Pow and expr.exp == -1)


class _Printer(StrPrinter):  # type: ignore[misc]
    def _print_Symbol(self, expr: Any) -> str:
        return str(expr.name) if _is_free(expr.name) else f"Symbol({expr.name!r})"

    def _print_Function(self, expr: Any) -> str:
        name = expr.func.__name__
        if isinstance(expr, AppliedUndef) and not _is_free(name):
            name = f"Function({name!r})"
        return f"{name}({self.stringify(expr.args, ', ')})"

    def _print_Mul(self, expr: Any) -> str:
        """SymPy's own printer loses brackets in unevaluated products: x over 0.5 is x/1/2."""
        first, *others = expr.args
        if first == -1 and len(others) == 1 and others[0].is_Mul:
            text = self._print(others[0])
            return f"-({text})" if text.startswith("-") else f"-{text}"
        if first == -1 and len(others) == 1:
            return f"-{self._factor(others[0])}"
        text = self._factor(first) if first.is_Add else self._print(first)
        for factor in others:
            divides = _is_reciprocal(factor)
            text += f"/{self._factor(factor.base)}" if divides else f"*{self._factor(factor)}"
        return str(text)

    def _print_Pow(self, expr: Any, rational: bool = False) -> str:
        if _is_reciprocal(expr):
            return f"1/{self._factor(expr.base)}"
        return str(super()._print_Pow(expr, rational))

    def _factor(self, expr: Any) -> str:
        text = str(self._print(expr))
        divides = text.startswith("1/") or (expr.is_Rational and not expr.is_Integer)
        return f"({text})" if expr.is_Add or expr.is_Mul or divides or text[0] == "-" else text
