"""Asks again for a value whose words give none: an unfit unit, an impossible date, an endless code.

No flawed value is ever offered to a proposer. The sentence is read once more with a sound value in
its place, which shows the command and the slot, and that slot is then emptied.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from types import MappingProxyType

from deixis.data.lattice import spelled
from deixis.data.limits import MAX_CODE_LENGTH
from deixis.data.meaning import singles
from deixis.data.result import Result
from deixis.data.schema import Source
from deixis.lexicon.numbers import Quantity
from deixis.lexicon.units import unit_names
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.decision.choice import Chosen
from deixis.understanding.decision.verdict import Verdict
from deixis.understanding.phrasing.phrasebook import Phrasebook
from deixis.understanding.resolution.completion import Lack, with_slot

Reader = Callable[[Analysis], Chosen | None]

MOST_TRIED = 2  # stretches of words, since each costs a reading of the sentence
# For each type, one word and the value that it has at any moment and in any language.
_STAND_INS: MappingProxyType[str, tuple[str, str | int]] = MappingProxyType(
    {
        "number": ("97", 97),
        "date": ("2001-02-03", "2001-02-03"),
        "time": ("23:47", "23:47"),
        "duration": ("1:23:45", 5025),
        "code": ("zq97", "ZQ97"),
    }
)
_TEXTS = MappingProxyType(
    {
        "unit": "{said!r} cannot be given in {unit}.",
        "no day": "{said!r} is no day of the calendar.",
        "which day": "{said!r} could be more than one day.",
        "no time": "{said!r} is no time of day.",
        "no length": "{said!r} has no fixed length.",
        "too long": f"A code has at most {MAX_CODE_LENGTH} letters and digits.",
    }
)


def asked_again(
    chosen: Chosen | None, analysis: Analysis, read: Reader, book: Phrasebook
) -> Result | None:
    """The question for a flawed value, if `chosen` has no better use for its words."""
    spans: dict[tuple[int, int, str], list[tuple[Quantity, str]]] = {}
    for flawed, unit in analysis.streams[analysis.lead].flawed:
        if not (chosen and _explains(chosen, analysis, flawed)):
            spans.setdefault(flawed[:3], []).append((flawed, unit))
    for own in list(spans.values())[:MOST_TRIED]:
        if result := _with_stand_in(own[0][0], {unit for _, unit in own}, analysis, read, book):
            return result
    return None


def flaw_in(analysis: Analysis, slot: str) -> str:
    """Why the words of an answer give this slot no value. Empty if they have no such flaw."""
    source = analysis.vocabulary.schema.sources[slot]
    for flawed, unit in analysis.streams[analysis.lead].flawed:
        if _is_unfit(source, flawed, {unit}):
            return _why(flawed, spelled(analysis.words[flawed.start : flawed.end]), source.unit)
    return ""


def _why(flawed: Quantity, said: str, unit: str) -> str:
    return _TEXTS[flawed.flaw].format(said=said, unit=unit_names("en").name(unit) or unit)


def _explains(chosen: Chosen, analysis: Analysis, flawed: Quantity) -> bool:
    if chosen.best.match != "similar":
        return True
    own, account = set(map(id, analysis.words[flawed.start : flawed.end])), chosen.account
    entries = [e for word, e in zip(account.words, account.entries, strict=True) if id(word) in own]
    unknown = (w for f in chosen.best.fillings if f.kind == "unknown" for w in f.words)
    taken = all(entry is None or entry.ground in ("slot", "taught") for entry in entries)
    return taken and own.isdisjoint(map(id, unknown))


def _with_stand_in(
    flawed: Quantity, units: set[str], analysis: Analysis, read: Reader, book: Phrasebook
) -> Result | None:
    words, (key, value) = analysis.words, _STAND_INS[flawed.type]
    said = spelled(words[flawed.start : flawed.end])
    stand_in = words[flawed.start]._replace(key=key, text=said, trail=words[flawed.end - 1].trail)
    other = analysis.reworded((*words[: flawed.start], stand_in, *words[flawed.end :]), ())
    if (chosen := read(other)) is None:
        return None
    meaning, sources = chosen.best.meaning, analysis.vocabulary.schema.sources
    held = [Lack(f, slot) for f in meaning.frames() for slot, own in f.fills() if own == value]
    if len(held) != 1 or not _is_unfit(sources[held[0].slot], flawed, units):
        return None
    lack = held[0]
    rest = tuple(own for own in singles(lack.frame.slots[lack.slot]) if own != value)
    bound = chosen.best.bound._replace(meaning=with_slot(meaning, lack, rest or None))
    chosen.account.unknown = (lack.slot, said)
    chosen = chosen._replace(best=replace(chosen.best, bound=bound, tree=None), ties=(), others=())
    result = Verdict(other, book).on(chosen)
    if result.reason is None or result.reason.code != "unknown_value":
        return None
    text = _why(flawed, said, sources[lack.slot].unit)
    return replace(result, reason=replace(result.reason, text=text), transcript=analysis.transcript)


def _is_unfit(source: Source, flawed: Quantity, units: set[str]) -> bool:
    return flawed.type in source.types and (flawed.flaw != "unit" or source.unit in units)
