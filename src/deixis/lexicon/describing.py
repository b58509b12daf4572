"""Says a value back to its user, where a meaning holds it in a form that nobody would say."""

from __future__ import annotations

from functools import cache
from typing import Any

from deixis.data.meaning import Scalar
from deixis.data.schema import Source
from deixis.lexicon.phrases import read_facts
from deixis.lexicon.recurrences import DAYS, RULE
from deixis.lexicon.units import unit_names


def said_back(value: Scalar, source: Source, language: str) -> str | None:
    """An amount with its unit, or a recurrence as a phrase. None for any other value."""
    if isinstance(value, str):
        is_rule = "recurrence" in source.types and RULE.fullmatch(value)
        return _recurrence(value, language) if is_rule else None
    if not source.unit or isinstance(value, bool):
        return None
    number = f"{value:.12g}".replace(".", _samples(language)["decimal"])
    return f"{number} {unit_names(language).name(source.unit, value != 1) or source.unit}"


@cache
def _samples(language: str) -> dict[str, Any]:
    return read_facts(language, "samples")


def _recurrence(rule: str, language: str) -> str | None:
    """None for a rule that only a mark could have given, such as one with a count."""
    facts = _samples(language)
    parts, forms = dict(part.split("=") for part in rule.split(";")), facts["rules"]
    interval = parts.pop("INTERVAL", "1")
    period: str = forms[parts.pop("FREQ")][interval != "1"].format(interval)
    if not parts:
        return period
    key, listed = parts.popitem()
    days = listed.split(",")
    if parts or key not in ("BYDAY", "BYMONTHDAY"):
        return None
    names = dict(zip(DAYS, facts["weekday"], strict=True))
    if key == "BYDAY" and all(day in names for day in days):
        which = ", ".join(names[day] for day in days)
    else:
        rank, name = (
            (listed[:-2], names.get(listed[-2:])) if key == "BYDAY" else (listed, forms["day"])
        )
        ordinals = dict(enumerate(facts["ordinals"].split(), 1)) | {-1: forms["last"]}
        if name is None or not rank.removeprefix("-").isdecimal():
            return None
        which = f"{ordinals.get(int(rank), rank)} {name}"
    return f"{period} ({which})"
