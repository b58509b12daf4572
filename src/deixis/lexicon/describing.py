"""Says a value back to its user, where a meaning holds it in a form that nobody would say."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Any

from deixis.data.meaning import Scalar
from deixis.data.schema import NUMERIC, Source
from deixis.data.utterance import Entity
from deixis.lexicon.language import Language, load_language
from deixis.lexicon.phrases import read_facts
from deixis.lexicon.recurrences import DAYS, RULE
from deixis.lexicon.units import MONEY, kinds, unit_names

SECONDS = (86_400, 3600, 60, 1)  # in the units of a duration, as `said.lengths` names them
LARGEST_COUNT = 99  # of one unit alone: "90 minutes", but "1 hour and 40 minutes"
_TIME = re.compile(r"([01]\d|2[0-3]):([0-5]\d)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def said_back(value: Scalar, source: Source, language: str, today: date) -> str | None:
    """A quantity as a person would say it. None for any other value."""
    if isinstance(value, str):
        if "recurrence" in source.types and RULE.fullmatch(value):
            return _recurrence(value, language)
        if "time" in source.types and (clock := _TIME.fullmatch(value)):
            return _time(int(clock[1]), int(clock[2]), language)
        is_date = "date" in source.types and _DATE.fullmatch(value)
        return _date(value, today, language) if is_date else None
    types = NUMERIC.intersection(source.types)
    if isinstance(value, bool):
        return None
    if types == {"duration"}:
        return _duration(value, language)
    if types == {"percentage"}:
        return str(_samples(language)["said"]["percent"].format(_number(value, language)))
    if not source.unit:
        return None
    cents = kinds().get(source.unit) == MONEY and value % 1 and round(value, 2) == value
    number = _number(value, language, ".2f" if cents else ".12g")
    name = unit_names(language).name(source.unit, _is_plural(value, language))
    return f"{number} {name or source.unit}"


def in_words(value: Scalar, language: Language) -> str:
    """A value of no particular slot."""
    if isinstance(value, bool):
        return language.messages["yes" if value else "no"]
    return _number(value, language.code) if isinstance(value, float) else str(value)


def entity_name(entity: Entity, language: Language) -> str:
    if entity.names:
        return entity.names[0]
    traits = [trait for trait in entity.attributes.values() if isinstance(trait, str)]
    words = [*traits, entity.type or entity.id]
    return " ".join(reversed(words) if language.adjectives_follow else words)


def listed(texts: Sequence[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(texts[:-1]), *texts[-1:]]))


def length(count: float, unit: int, language: str) -> str:
    """So many of one of the units in `SECONDS`."""
    names = _samples(language)["said"]["lengths"][SECONDS.index(unit)]
    return f"{_number(count, language)} {names[_is_plural(count, language)]}"


def day_links(language: str) -> Sequence[str]:
    """The words that lead up to a date, as "on" does."""
    return list(_samples(language)["said"]["day_links"])


def stands_alone(text: str, language: str) -> bool:
    """Whether a day, as it is said back, takes none of the `day_links`: "tomorrow", "every day"."""
    facts = _samples(language)
    rules = (form for own in facts["rules"].values() if isinstance(own, list) for form in own)
    return text in facts["said"]["days"] or text.startswith(
        tuple(f.split()[0] + " " for f in rules)
    )


def _is_plural(count: float, language: str) -> bool:
    return abs(count) >= 2 if _samples(language)["said"]["singular_below_two"] else abs(count) != 1


def _number(value: float, language: str, form: str = ".12g") -> str:
    return format(value, form).replace(".", _samples(language)["decimal"])


def _duration(seconds: float, language: str) -> str:
    whole = next((unit for unit in SECONDS if seconds and not seconds % unit), 1)
    if seconds / whole <= LARGEST_COUNT or whole == SECONDS[0]:
        return length(seconds / whole, whole, language)
    parts = []
    for unit in SECONDS:
        count, seconds = divmod(seconds, unit) if unit > 1 else (round(seconds, 6), 0)
        if count:
            parts.append(length(count, unit, language))
    return listed(parts, load_language(language).messages["and"])


def _time(hour: int, minute: int, language: str) -> str:
    form: str = _samples(language)["said"]["time"][minute > 0]
    half = "am" if hour < 12 else "pm"
    return form.format(hour=hour, twelve=hour % 12 or 12, minute=minute, half=half)


def _date(text: str, today: date, language: str) -> str | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    facts, ahead = _samples(language), (day - today).days
    if 0 <= ahead < len(facts["said"]["days"]):
        return str(facts["said"]["days"][ahead])
    form: str = facts["said"]["date"][not 0 <= ahead < 365]
    weekday, month = facts["weekday"][day.weekday()], facts["month"][day.month - 1]
    number = facts["said"]["first_day"] if day.day == 1 else day.day
    return form.format(weekday=weekday, day=number, month=month, year=day.year)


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
    key, given = parts.popitem()
    days = given.split(",")
    if parts or key not in ("BYDAY", "BYMONTHDAY"):
        return None
    names = dict(zip(DAYS, facts["weekday"], strict=True))
    if key == "BYDAY" and all(day in names for day in days):
        which = listed([names[day] for day in days], load_language(language).messages["and"])
        if period == forms["WEEKLY"][0]:
            return str(facts["said"]["every"].format(which))
    else:
        rank, name = (
            (given[:-2], names.get(given[-2:])) if key == "BYDAY" else (given, forms["day"])
        )
        ordinals = dict(enumerate(facts["ordinals"].split(), 1)) | {-1: forms["last"]}
        if name is None or not rank.removeprefix("-").isdecimal():
            return None
        which = f"{ordinals.get(int(rank), rank)} {name}"
    return f"{period} ({which})"
