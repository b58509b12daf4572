"""Finds the odd value that changes a slot's inferred type, as a quoted "600" does among numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deixis.data.errors import LearningWarning, Place
from deixis.data.meaning import Scalar, shown
from deixis.data.project import Example, Project
from deixis.data.schema import Schema
from deixis.learning.marks import declared_types
from deixis.lexicon.language import Language
from deixis.lexicon.numbers import numbers

_PLURALS = {"text": "text", "number": "numbers", "boolean": "true or false"}


class _Given(NamedTuple):
    value: Scalar
    kind: str  # the type that it would have by itself
    marked: bool
    place: Place


def mixed_types(
    examples: Sequence[Example], project: Project, schema: Schema, language: Language
) -> Iterator[tuple[str, LearningWarning]]:
    """Each such slot with its warning. A slot with a declared type or a list has none. `examples`
    are the project's, with the values of their marks filled in."""
    given: dict[str, list[_Given]] = {}
    for example in examples:
        marked = {mark.slot for mark in example.marks}
        for frame in example.meaning.frames() if example.meaning else ():
            for slot, value in frame.fills():
                if isinstance(value, str | int | float):
                    kind = _kind(value, slot in marked, language)
                    own = _Given(value, kind, slot in marked, example.place)
                    given.setdefault(slot, []).append(own)
    for slot, values in given.items():
        inferred = schema.sources[slot].open and not declared_types(project, slot, "")
        if inferred and (warning := _odd_one(slot, values)):
            yield slot, warning


def _kind(value: Scalar, marked: bool, language: Language) -> str:
    """A marked number is kept as text once its slot has any other text."""
    if isinstance(value, str):
        return "number" if marked and _is_number(value, language) else "text"
    return "boolean" if isinstance(value, bool) else "number"


def _odd_one(slot: str, values: Sequence[_Given]) -> LearningWarning | None:
    """Where there are as many of each type, the text is taken for the slip."""
    usual = max(("number", "boolean", "text"), key=[given.kind for given in values].count)
    others = [given for given in values if given.kind != usual]
    if usual == "text":  # a title such as [1984] has become text like the rest
        others = [given for given in others if not isinstance(given.value, str)]
    if not others:
        return None
    value, _, marked, place = others[0]
    problem = f"the slot {slot!r} is given {shown(value)} here and {_PLURALS[usual]} elsewhere"
    if usual == "text":
        problem += ", so its values will be of both types"
        fix = "Put the value in quotes"
    else:
        problem += ", so it takes any words"
        fix = f"Write the value as a {usual}, without quotes"
        if marked:
            fix = f"Give the value, as in [{value}]({slot}:{'3' if usual == 'number' else 'true'})"
    return LearningWarning(problem, f"{fix}, or declare the slot's type", place, "mixed_types")


def _is_number(text: str, language: Language) -> bool:
    words = language.normaliser.words(text)
    padded = len(text) > 1 and text.startswith("0") and text.isdigit()
    return not padded and any(n.end - n.start == len(words) for n in numbers(words, language.code))
