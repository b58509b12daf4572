"""Simulated readings of formulas, in the plain words of someone who marks no scope."""

from __future__ import annotations

import random

from deixis.formulas.symbols import COMMANDS, LETTERS
from deixis.formulas.units import Row, Unit, core

_SAID = (
    "+ plus;- minus;= equals;< is less than;> is greater than;≤ is less than or equal to;"
    "≥ is greater than or equal to;≠ is not equal to;± plus or minus;× times;⋅ times;"
    "÷ divided by;/ over;∞ infinity;… dot dot dot;, comma;. point;! factorial;' prime;"
    "→ goes to;∈ is in;∑ the sum;∫ the integral;lim the limit;sin sine;cos cosine;"
    "tan tangent;( open paren;) close paren;[ open bracket;] close bracket;{ open brace;"
    "} close brace;| vertical bar;∀ for all;∃ there exists"
)
_NAMES = dict(entry.split(" ", 1) for entry in _SAID.split(";"))
_CONFUSED = ("bdpt", "mn", "cz", "fs", "ak")


def said(row: Row) -> str:
    """It never says "capital", "end root" or "all over", and makes no pauses."""
    return " ".join(map(_unit, row))


def misheard(text: str, share: float, rng: random.Random) -> str:
    """With this share of the letters that have a sound-alike swapped for one."""

    def heard(word: str) -> str:
        rivals = [c for own in _CONFUSED if word in list(own) for c in own if c != word]
        return rng.choice(rivals) if rivals and rng.random() < share else word

    return " ".join(map(heard, text.split()))


def _unit(unit: Unit) -> str:
    parts = [said(part) for part in unit.parts]
    match unit.kind:
        case "symbol" if unit.text in LETTERS:
            return COMMANDS.get(unit.text, unit.text).lower().removeprefix("var")
        case "symbol":
            return _NAMES.get(unit.text, unit.text)
        case "fraction":
            return f"{parts[0]} over {parts[1]}"
        case "root":
            return f"the {parts[0] + ' th' if parts[0] else 'square'} root of {parts[1]}"
        case "fence" if unit.text == "||":
            return f"the absolute value of {parts[0]}"
        case "fence":
            return f"{_NAMES[unit.text[0]]} {parts[0]} {_NAMES[unit.text[1]]}"
        case "scripts":
            return _scripts(core(unit).text, *parts)
    return " ".join(parts)


def _scripts(sign: str, base: str, low: str, high: str) -> str:
    if sign == "lim":
        return f"{base} as {low} of"
    if sign in ("∑", "∫") and low:
        return f"{base} from {low} to {high} of" if high else f"{base} over {low} of"
    power = {"": "", "2": " squared", "3": " cubed"}.get(high, f" to the {high}")
    return base + (f" {'base' if sign == 'log' else 'sub'} {low}" if low else "") + power
