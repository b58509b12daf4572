"""What a share in words is a share of: "half" is 50 to a slot of percents, and no level at all."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from deixis.data.lattice import spelled
from deixis.data.meaning import Frame
from deixis.lexicon.language import Language
from deixis.lexicon.numbers import numbers
from deixis.lexicon.numerals import numerals
from deixis.lexicon.text import name_words
from deixis.lexicon.units import tidy, unit_at
from deixis.lexicon.wording import time_words
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.values import ValueMatch
from deixis.understanding.decision.choice import Chosen
from deixis.understanding.resolution.completion import Lack, with_slot
from deixis.understanding.usage import Usage, link_before


def with_shares_settled(chosen: Chosen, analysis: Analysis, usage: Mapping[str, Usage]) -> Chosen:
    stream = analysis.streams[analysis.lead]
    # Several commands may share the words, so each share is tried once for each.
    shares = [match for match in stream.unsettled if match.share]
    for match in shares * len(chosen.best.meaning.commands):
        meaning = chosen.best.meaning
        at = next((n for n, word in enumerate(analysis.words) if word is match.words[0]), None)
        if at is None or (lack := _holder(meaning, match, analysis)) is None:
            continue
        # The examples of a nested frame are those of its command.
        command = next(c for c in meaning.commands if any(f is lack.frame for f in c.frames()))
        own, keys = usage[command.intent], tuple(word.key for word in analysis.words)
        language, end = analysis.vocabulary.language, at + len(match.words)
        whole_at = numerals(language.code).of.skip(keys, end)
        if time_words(language.code).percent.match(keys, whole_at):
            continue  # "half a percent"
        if _counts_percents(lack.slot, own, language.code) and isinstance(match.value, float):
            percents = tidy(Fraction(match.value).limit_denominator() * 100)
            meaning = with_slot(meaning, lack, percents)
        elif not _names_whole(keys, end, lack.slot, own, language):
            # One example shows no habit, but "to half" is a level whatever they show.
            fewest = 1 if "targets" in link_before(keys, at, language) else 2
            values = _example_values(lack.slot, own, language.code)
            whole = all(isinstance(value, int) for value in values)
            if len(values) >= fewest and (whole or len(match.words) == 1):  # "send her half"
                meaning = with_slot(meaning, lack, None)
                chosen.account.unknown = (lack.slot, spelled(match.words))
        best = replace(chosen.best, bound=chosen.best.bound._replace(meaning=meaning))
        chosen = chosen._replace(best=best)
    return chosen


def _holder(meaning: Frame, match: ValueMatch, analysis: Analysis) -> Lack | None:
    sources = analysis.vocabulary.schema.sources
    for frame in meaning.frames():
        for slot, value in frame.slots.items():
            if value == match.value and match.suits(slot, sources[slot]):
                return Lack(frame, slot)
    return None


def _counts_percents(slot: str, usage: Usage, language: str) -> bool:
    names = [phrase for phrase in time_words(language).percent.values if " " not in phrase]
    followed = any(slot in usage.neighbours.get((name, -1), ()) for name in names)
    return followed or any(word.startswith(tuple(names)) for word in name_words(slot))


def _names_whole(
    keys: tuple[str, ...], end: int, slot: str, usage: Usage, language: Language
) -> bool:
    """Whether it goes on to what the slot counts: "half a lemon", "half cup"."""
    at = numerals(language.code).of.skip(keys, end)
    if at == len(keys) or keys[at] in language.roles:
        return False
    counted = any(
        slot in usage.neighbours.get((form, -1), ()) for form in language.inflections(keys[at])
    )
    return at > end or counted or unit_at(keys, at, language) is not None


def _example_values(slot: str, usage: Usage, language: str) -> list[object]:
    said = (
        words for template in usage.templates for name, words in template.blanks if name == slot
    )
    return [found.value for words in said for found in numbers(words.split(), language)]
