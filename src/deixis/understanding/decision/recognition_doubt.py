"""Carries a recogniser's doubt to the verdict.

A reading is one path through a stream's lattice. Each likely reading is understood by itself, and
one that is another whole command takes its share of the confidence. One that is no command takes
none, which is how the grammar corrects a recogniser. It may change words so, but not drop them.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import Frame
from deixis.lexicon.lattices import Path, chain
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.decision.choice import ALTERNATIVES, OVERRULING, Chosen
from deixis.understanding.resolution.completion import completed, missing_slot, out_of_range

MOST_READINGS = 5  # of one stream; each is an interpretation more
MISFIT_CONFIDENCE = 0.5  # at most; a recogniser says that a reading fits poorly, not how often
_BY_ODDS = attrgetter("odds")

Choose = Callable[[Analysis, bool], Chosen | None]  # the second argument is `strict`


class Rival(NamedTuple):
    odds: float  # against the chosen meaning
    meaning: Frame
    text: str


class RecognitionDoubt(NamedTuple):
    rivals: Sequence[Rival] = ()  # one for each meaning, the likeliest first
    misfit: str = ""  # why the chosen reading may be wrong, whatever its rivals

    @property
    def contest(self) -> str:
        return f"It may have been {self.rivals[0].text!r}." if self.rivals else ""

    def lowered(self, chosen: Chosen) -> Chosen:
        """With its confidence shared with the likeliest rival meaning. The others only join the
        alternatives: a search's tail is many variants of one doubt, and would count it often."""
        if self.misfit:
            chosen = chosen._replace(confidence=min(chosen.confidence, MISFIT_CONFIDENCE))
        if not self.rivals:
            return chosen
        odds = {rival.meaning: rival.odds for rival in self.rivals}
        confidence = chosen.confidence / (1 + max(odds.values()))
        lost = (chosen.confidence - confidence) / sum(odds.values())
        shares = {meaning: lost * own for meaning, own in odds.items()}
        others = sorted((dict(chosen.others) | shares).items(), key=lambda pair: -pair[1])
        return chosen._replace(confidence=confidence, others=others[:ALTERNATIVES])


NO_DOUBT = RecognitionDoubt()


class _Reading(NamedTuple):
    words: tuple[Word, ...]
    cost: float  # the recogniser's
    chosen: Chosen


def recognised(
    analysis: Analysis, strict: bool, choose: Choose
) -> tuple[Chosen | None, RecognitionDoubt]:
    """The choice for the whole lattices, and what their recognisers leave in doubt about it."""
    chosen = choose(analysis, strict)
    if chosen is None or chosen.account.objections:
        return chosen, NO_DOUBT
    rivals, misfit = dict[Frame, Rival](), ""
    for mod, stream in analysis.streams.items():
        words = stream.paths[0].words
        if len(stream.paths) > 1:
            doubt = _among_readings(chosen, analysis, mod, strict, choose)
            misfit = misfit or doubt.misfit
            for rival in doubt.rivals:  # two streams show the same rival from two sides
                rivals[rival.meaning] = max(rival, rivals.get(rival.meaning, rival), key=_BY_ODDS)
        else:
            misfit = misfit or poor_fit(words)
    return chosen, RecognitionDoubt(sorted(rivals.values(), key=_BY_ODDS, reverse=True), misfit)


def poor_fit(words: Sequence[Word]) -> str:
    """What to say of the words that their recogniser doubts, if there are any."""
    doubted = " ".join(word.text for word in words if word.kind == "doubtful")
    return f"The recogniser is unsure at {doubted!r}." if doubted else ""


def _among_readings(
    chosen: Chosen, analysis: Analysis, mod: str, strict: bool, choose: Choose
) -> RecognitionDoubt:
    paths = analysis.streams[mod].paths
    likely = [path for path in paths[:MOST_READINGS] if sum(path.costs) < OVERRULING]
    # An exact parse is doubted only for another parse, so that it never waits for the encoder.
    parsed = strict or chosen.best.match == "exact"
    readings = list(_readings(likely, analysis, mod, parsed, choose))
    own = [r for r in readings if _bears_out(r.chosen, chosen, analysis)]
    taken = own[0].words if own else chosen.best.words if mod == analysis.lead else paths[0].words
    if _drops(taken, paths[0].words):
        first = next(_readings(paths[:1], analysis, mod, strict, choose), None)
        if not (first and _bears_out(first.chosen, chosen, analysis)):
            return RecognitionDoubt(misfit=f"It may have been {spelled(paths[0].words)!r}.")
    if not own:
        return RecognitionDoubt(misfit=poor_fit(paths[0].words))
    support = sum(_odds(reading, own[0]) for reading in own)
    rivals: dict[Frame, Rival] = {}
    for reading in readings:
        if not _alike(reading.chosen, chosen, analysis) and _competes(
            reading.chosen, chosen, analysis
        ):
            meaning = reading.chosen.best.meaning
            rival = rivals.get(meaning, Rival(0.0, meaning, spelled(reading.words)))
            rivals[meaning] = rival._replace(odds=rival.odds + _odds(reading, own[0]) / support)
    return RecognitionDoubt(list(rivals.values()), poor_fit(own[0].words))


def _readings(
    paths: Sequence[Path], analysis: Analysis, mod: str, strict: bool, choose: Choose
) -> Iterator[_Reading]:
    """Those that are understood, with nothing against them."""
    for path in paths:
        lattices = {**analysis.lattices, mod: chain(path.words)}
        alone = Analysis(lattices, analysis.vocabulary, analysis.situation, analysis.pointers)
        found = choose(alone, strict)
        if found and found.plausible and not found.account.objections:
            yield _Reading(path.words, sum(path.costs), found)


def _odds(reading: _Reading, against: _Reading) -> float:
    ours, theirs = reading.chosen, against.chosen
    heard = math.exp(against.cost - reading.cost)
    if ours.judged or theirs.judged:
        return heard * ours.confidence / theirs.confidence
    return heard * math.exp(theirs.best.cost - ours.best.cost)


def _drops(words: Sequence[Word], first: Sequence[Word]) -> bool:
    """Whether they are the first reading's words with some left out."""
    rest = (word.key for word in first)
    return len(words) < len(first) and all(word.key in rest for word in words)


def _bears_out(reading: Chosen, chosen: Chosen, analysis: Analysis) -> bool:
    """Whether it means the same, and leaves no more unexplained."""
    explained = len(reading.account.doubts) <= len(chosen.account.doubts)
    return explained and _alike(reading, chosen, analysis)


def _alike(one: Chosen, other: Chosen, analysis: Analysis) -> bool:
    """Whether they mean the same but for dictation, which nearly always has a word in doubt."""
    schema = analysis.vocabulary.schema
    dictated = {slot for slot, source in schema.sources.items() if source.dictated}

    def outline(value: object) -> object:
        if isinstance(value, Frame):
            slots = value.slots.items()
            return value.intent, {s: s in dictated or outline(own) for s, own in slots}
        if isinstance(value, tuple):
            return [outline(own) for own in value]
        return value.casefold() if isinstance(value, str) else value

    ours, theirs = (outline(completed(c.best.meaning, schema)) for c in (one, other))
    return ours == theirs


def _competes(rival: Chosen, chosen: Chosen, analysis: Analysis) -> bool:
    """Whether it is a whole command, which the context wants no less than the chosen one."""
    schema, context = analysis.vocabulary.schema, analysis.situation.context
    meaning, bound = completed(rival.best.meaning, schema), rival.best.bound
    if rival.account.unknown or rival.account.doubts or bound.unresolved or bound.guesses:
        return False
    if missing_slot(meaning, schema) or out_of_range(meaning, schema):
        return False
    ours, theirs = ({c.intent for c in one.best.meaning.commands} for one in (chosen, rival))
    return not any(
        wanted and ours <= set(wanted) and not theirs <= set(wanted)
        for wanted in (context.allowed, context.expected)
    )
