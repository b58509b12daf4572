"""Random wordings of quantities, from each language's `samples.toml`."""

from __future__ import annotations

import math
import random
import re
from decimal import Decimal
from functools import cache
from typing import Any

from deixis.data.project import SlotType
from deixis.lexicon.phrases import read_facts
from deixis.lexicon.units import unit_names

# The widths of the ranges that an unbounded slot draws from. Commands mostly hold small numbers.
_WIDTHS = (10, 10, 30, 100, 100, 1000)
_DURATION_WIDTHS = (10, 30, 60)
_WORD_SHARE = 0.5  # typed text has digits, and recognised speech mostly has words
_DECIMAL_SHARE = 0.1
_UNIT_SHARE, _OTHER_UNIT_SHARE = 0.85, 0.25  # of amounts that name a unit; of those, another unit
_CODE_LETTERS = "BCDFGHJKLNPQRSTVWXZ"  # none is a word, or makes one with another

_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\d+)-(\d+))?\}")


def sample(
    type: SlotType,
    language: str,
    rng: random.Random,
    low: float | None = None,
    high: float | None = None,
    unit: str = "",
) -> str:
    """A wording that `quantities` reads back whole, within the range if the type is numeric."""
    facts = _facts(language)
    least, most = -math.inf if low is None else low, math.inf if high is None else high
    if type == "number":
        number = _number(facts, rng, least, most)
        return f"{number} {_unit(unit, language, rng, (low, high) == (None, None))}".strip()
    if type == "code":
        return _code(facts, rng)
    if type == "percentage":
        most = 100 if high is None and least <= 100 else most
        return _number(facts, rng, least, most) + str(rng.choice(facts["percent"]))
    if type == "ordinal":
        rank = _integer(rng, max(least, min(1, most)), most, _WIDTHS[:3])
        if rank is None or rank < 0:
            raise ValueError(f"no ordinal lies between {low} and {high}")
        return _ordinal(facts, rng, rank)
    if type == "duration":
        return _duration(facts, rng, max(least, 0), most)
    if type in ("date", "time", "recurrence"):
        return _PLACEHOLDER.sub(lambda hole: _fill(facts, rng, hole), rng.choice(facts[type]))
    raise ValueError(f"{type} is not a type of quantity")


@cache
def _facts(language: str) -> dict[str, Any]:
    return read_facts(language, "samples")


def _unit(unit: str, language: str, rng: random.Random, convertible: bool) -> str:
    """A name to say after a number, or none. Another unit could take it out of its range."""
    if not unit or rng.random() >= _UNIT_SHARE:
        return ""
    names = unit_names(language)
    if convertible and rng.random() < _OTHER_UNIT_SHARE:
        return rng.choice(names.fitting(unit) or [""])
    return names.name(unit)


def _code(facts: dict[str, Any], rng: random.Random) -> str:
    letters = rng.choices(_CODE_LETTERS, k=rng.choice((0, 0, 1, 2)))
    digits = rng.choices(range(10), k=rng.randint(2, 6))
    if rng.random() < _WORD_SHARE:
        return " ".join([*letters, *(facts["cardinals"].split()[digit] for digit in digits)])
    return "".join([*letters, *map(str, digits)])


def _integer(rng: random.Random, low: float, high: float, widths: tuple[int, ...]) -> int | None:
    """A whole number of the range, mostly near the point of it that is closest to zero."""
    centre, width = min(max(0, low), high), rng.choice(widths)
    low = low if low > -math.inf else centre if high > 0 else centre - width
    first, last = math.ceil(max(low, centre - width)), math.floor(min(high, centre + width))
    return rng.randint(first, last) if first <= last else None


def _number(facts: dict[str, Any], rng: random.Random, low: float, high: float) -> str:
    whole = _integer(rng, low, high, _WIDTHS)
    if whole is None or rng.random() < _DECIMAL_SHARE:
        near = rng.uniform(low, high) if whole is None else whole + rng.randint(1, 9) / 10
        value = next((v for v in (round(near, 1), round(near, 2)) if low <= v <= high), None)
        if value is not None or whole is None:
            return _digits(facts, near if value is None else value)
    return _cardinal(facts, rng, whole)


def _digits(facts: dict[str, Any], value: float) -> str:
    return format(Decimal(str(value)), "f").removesuffix(".0").replace(".", facts["decimal"])


def _cardinal(facts: dict[str, Any], rng: random.Random, value: int) -> str:
    if not 0 <= value < 1000 or rng.random() >= _WORD_SHARE:
        return str(value)
    hundreds, rest = divmod(value, 100)
    small: str = facts["cardinals"].split()[rest]
    if not hundreds:
        return small
    head: str = facts["hundreds"][hundreds - 1]
    return head.removesuffix("s") + facts["after_hundred"] + small if rest else head


def _ordinal(facts: dict[str, Any], rng: random.Random, value: int) -> str:
    words: list[str] = facts["ordinals"].split()
    if 1 <= value <= len(words) and rng.random() < _WORD_SHARE:
        return words[value - 1]
    endings: list[tuple[str, str]] = facts["ordinal_digits"]
    return str(value) + next(end for pattern, end in endings if re.search(pattern, str(value)))


def _duration(facts: dict[str, Any], rng: random.Random, low: float, high: float) -> str:
    for form, unit, extra in rng.sample(facts["duration"], len(facts["duration"])):
        if not unit:
            if low <= extra <= high:
                return str(form)
            continue
        # From two up, so that the plural is right.
        least, most = max((low - extra) / unit, 2), (high - extra) / unit
        if least <= most and (count := _integer(rng, least, most, _DURATION_WIDTHS)):
            return str(form).format(_cardinal(facts, rng, count))
    return str(facts["seconds"]).format(_digits(facts, low))


def _fill(facts: dict[str, Any], rng: random.Random, hole: re.Match[str]) -> str:
    kind = hole[1]
    if hole[2] is None:
        return str(rng.choice(facts[kind]))
    value = rng.randint(int(hole[2]), int(hole[3]))
    if kind == "ordinal":
        return _ordinal(facts, rng, value)
    if kind == "number":
        return _cardinal(facts, rng, value)
    return str(value).zfill(len(hole[2]))
