"""The tagger as a proposer: candidates for one command, from each fluent reading."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import Frame
from deixis.lexicon.lattices import chain
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.passage import Passage, Reader
from deixis.understanding.analysis.readings import Fluent, fluent_readings
from deixis.understanding.analysis.values import AnnotatedLattice
from deixis.understanding.candidate import Candidate, Filling
from deixis.understanding.decision.judge import SITUATED
from deixis.understanding.resolution.references import resolved
from deixis.understanding.tagging.features import Features, side_features
from deixis.understanding.tagging.tagger import Proposal, Tagger, Tagging, merged

BINDINGS = PARSES = 3  # the most that are kept of one proposal, and of the chart's


class Found(NamedTuple):
    candidate: Candidate
    passage: Passage


class Proposer:
    def __init__(self, tagger: Tagger, reader: Reader) -> None:
        self._tagger, self._reader = tagger, reader

    def candidates(
        self, analysis: Analysis, parsed: Sequence[Candidate]
    ) -> tuple[list[Found], Iterator[tuple[float, list[Found]]]]:
        """The chart's, with the tagger's scores for them. Then its own, the best first, as each
        proposal's score with its bindings; with none, the score only bounds those that follow."""
        bonuses = dict.fromkeys(analysis.situation.context.expected, SITUATED["expected"])
        sides, scored, streams = side_features(analysis.side_words), list[Found](), []
        for n, fluent in enumerate(fluent_readings(analysis.streams[analysis.lead])):
            passage = self._passage(fluent.words, analysis)
            filler, core = self._tagger.filler(passage), range(*passage.core)
            # An aside can lead the classifier astray, so the rest is also read without it.
            lines = (
                Features(passage, sides, own)
                for own in dict.fromkeys((range(len(passage.keys)), core))
            )
            taggings = [Tagging(line, filler, analysis.lead, self._tagger) for line in lines]
            streams += [
                _found(own.proposals(bonuses), passage, fluent, analysis) for own in taggings
            ]
            for candidate in parsed[: 0 if n else PARSES]:
                if scores := taggings[0].of_parse(candidate.frame, candidate.spoken):
                    candidate.features |= scores | {
                        "parsed": 1.0,
                        "parse_cost": candidate.cost - candidate.bound.cost,
                        "cost": _capped(candidate.bound.cost),
                    }
                    scored.append(Found(candidate, passage))
        return scored, merged(streams)

    def _passage(self, words: Sequence[Word], analysis: Analysis) -> Passage:
        stream = analysis.lenient[analysis.lead]
        if tuple(words) != analysis.words or sum(map(len, stream.lattice)) != len(words):
            stream = AnnotatedLattice(chain(words), analysis.vocabulary, analysis.situation, True)
        return Passage(stream, self._reader)


def _capped(cost: float) -> float:
    """A reference that nothing answers is a reason to ask, and none to choose another meaning."""
    return min(cost, 3 + cost / 10)


def _found(
    proposals: Iterable[tuple[float, Proposal | None]],
    passage: Passage,
    fluent: Fluent,
    analysis: Analysis,
) -> Iterator[tuple[float, list[Found]]]:
    for score, proposal in proposals:
        yield score - fluent.cost, []
        if proposal:
            yield (
                score - fluent.cost,
                [Found(c, passage) for c in _bound(proposal, fluent, analysis)],
            )


def _bound(proposal: Proposal, fluent: Fluent, analysis: Analysis) -> Iterator[Candidate]:
    built = proposal.built
    frame = _undictated(built.frame, built.fillings, fluent, analysis)
    repairs = (*analysis.repairs, *fluent.repairs, *built.repairs)
    for bound in resolved(frame, fluent.words, analysis.gestures, analysis)[:BINDINGS]:
        if any(word.kind == "guess" for word in fluent.words):
            bound = bound._replace(guesses=(spelled(fluent.words), *bound.guesses))
        cost = fluent.cost + bound.cost
        features = proposal.features | {"parsed": 0.0, "parse_cost": 0.0, "cost": _capped(cost)}
        yield Candidate(
            frame, bound, "similar", fluent.words, built.fillings, repairs + bound.repairs,
            built.tree, cost, features,
        )  # fmt: skip


def _undictated(
    frame: Frame, fillings: Sequence[Filling], fluent: Fluent, analysis: Analysis
) -> Frame:
    """The frame, with the words put back that were taken for slips inside its dictation."""
    if not fluent.repairs:
        return frame
    places = {id(word): at for at, word in enumerate(fluent.heard)}
    for filling in fillings:
        dictated = analysis.vocabulary.schema.sources[filling.slot].dictated
        if dictated and frame.slots.get(filling.slot) == spelled(filling.words):
            start = places[id(fluent.words[filling.at - 1])] + 1 if filling.at else 0
            text = spelled(fluent.heard[start : places[id(filling.words[-1])] + 1])
            frame = replace(frame, slots={**frame.slots, filling.slot: text})
    return frame
