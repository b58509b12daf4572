"""Picks among the choices of a question: by a tap, by words that only some have, or by rank."""

from __future__ import annotations

from collections.abc import Sequence

from deixis.data.meaning import EntityRef, Frame
from deixis.data.schema import QUANTITIES, Slot
from deixis.fusion.mentions import Mention
from deixis.lexicon.keys import in_digits
from deixis.lexicon.language import Language
from deixis.lexicon.numbers import numbers
from deixis.lexicon.quantities import SOME_MOMENT, quantities
from deixis.lexicon.wording import time_words
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.candidate import TIE
from deixis.understanding.decision.open_hours import by_half_of_day
from deixis.understanding.phrasing.contrasts import Fill, contrasted, differing
from deixis.understanding.phrasing.patterns import spoken
from deixis.understanding.phrasing.speaker import Speaker


def picked(
    meanings: Sequence[Frame], keys: Sequence[str], analysis: Analysis, speaker: Speaker
) -> list[Frame]:
    """`keys` are the answer's words, without courtesy. Several meanings may be left."""
    language, fills = speaker.language, differing(meanings)
    if pointed := _pointed(meanings, fills, keys, analysis):
        return pointed
    if language.negations.spans(keys) or language.exceptions.spans(keys):
        return []
    if timed := by_half_of_day(keys, meanings, language):
        return timed
    texts = [language.normaliser.words(text) for text in contrasted(meanings, speaker)]
    if same := [m for m, text in zip(meanings, texts, strict=True) if tuple(keys) == text]:
        return same
    words = [
        {*text, *_other_words(meaning, own, speaker)}
        for meaning, text, own in zip(meanings, texts, fills, strict=True)
    ]
    if named := _by_words(keys, words, language):
        return [meanings[at] for at in named]
    sources = analysis.vocabulary.schema.sources
    types = {kind for own in fills for slot, _ in own for kind in sources[slot].types}
    # Where the choices are amounts, "two" is one more amount; where they are days, so is "second".
    counted = not QUANTITIES.isdisjoint(types) or any(w.isdigit() for own in texts for w in own)
    at = rank(keys, len(meanings), language, not counted, types.isdisjoint(("date", "ordinal")))
    return [] if at is None else [meanings[at]]


def rank(
    keys: Sequence[str], count: int, language: Language, cardinal: bool, ordinal: bool = True
) -> int | None:
    """The index that "the second one", "number two" or "the last" gives. `cardinal` and `ordinal`
    say whether such a number counts with no other word to mark it as a rank."""
    keys = [key for key in keys if key not in language.roles] or keys
    marked = bool(keys) and keys[0] in language.ranks
    keys = keys[marked:]
    if len(keys) > 1 and (keys[-1] in language.placeholders or keys[-1] in language.ranks):
        keys, ordinal = keys[:-1], True
    if len(keys) == 1 and keys[0] in time_words(language.code).last:
        return count - 1
    found = quantities(keys, language.code, ["ordinal"], SOME_MOMENT) if ordinal else []
    found += numbers(keys, language.code) if cardinal or marked else []
    for number in found:
        if number.end - number.start == len(keys) and isinstance(number.value, int):
            return number.value - 1 if 0 < number.value <= count and not number.weak else None
    return None


def _by_words(keys: Sequence[str], words: Sequence[set[str]], language: Language) -> list[int]:
    """The choices that have every telling word of the answer, if it has no strange one."""
    known, shared = set.union(*words), set.intersection(*words)
    for said in (keys, in_digits(keys, language)):
        telling = set()
        for key in said:
            forms = {key} if key in known else known & language.inflections(key)
            if not forms and key not in language.roles and key not in language.placeholders:
                break
            telling |= forms - shared - language.articles
        else:
            if telling:
                return [at for at, own in enumerate(words) if telling <= own]
    return []


def _other_words(meaning: Frame, fills: Sequence[Fill], speaker: Speaker) -> set[str]:
    """What else a choice can be called, though the question does not say it."""
    texts = [spoken(meaning.intent)]
    for slot, value in fills:
        if isinstance(value, EntityRef):
            entity = speaker.entity(value)
            traits = (trait for trait in entity.attributes.values() if isinstance(trait, str))
            texts += [entity.type, *entity.names, *traits]
        elif isinstance(value, str):
            texts += [name for name in speaker.names(slot, value) if name != value]
    return {word for text in texts for word in speaker.language.normaliser.words(text)}


def _pointed(
    meanings: Sequence[Frame],
    fills: Sequence[Sequence[Fill]],
    keys: Sequence[str],
    analysis: Analysis,
) -> list[Frame]:
    """The choices with the thing that a gesture is nearest to, of those they differ in."""
    language = analysis.vocabulary.language
    pointing = all(k in language.placeholders or language.roles.get(k) == "deictic" for k in keys)
    if not (analysis.silent or pointing):
        return []
    owned = [{value for _, value in own if isinstance(value, EntityRef)} for own in fills]
    rivals = tuple(reference.entity for own in owned for reference in own)
    mention = Mention(
        "", () if analysis.silent else analysis.words, rivals, deictic=True, alone=True
    )
    options = [o for g in analysis.pointing(()) for o in g.readings("", Slot(("entity",)), mention)]
    least = min((option.cost for option in options), default=0.0)
    nearest = {option.values[0] for option in options if option.cost < least + TIE}
    return [meaning for meaning, own in zip(meanings, owned, strict=True) if own & nearest]
