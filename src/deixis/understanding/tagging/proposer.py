"""The tagger as a proposer: candidates for one command, from each fluent reading."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import Frame
from deixis.data.result import Tree
from deixis.lexicon.lattices import chain
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.passage import Passage, Reader
from deixis.understanding.analysis.readings import Fluent, fluent_readings
from deixis.understanding.analysis.values import AnnotatedLattice
from deixis.understanding.candidate import Candidate, Filling
from deixis.understanding.resolution.references import resolved
from deixis.understanding.tagging.features import Features, side_features
from deixis.understanding.tagging.tagger import Proposal, Tagger, Tagging

BINDINGS = PARSES = 3  # the most that are kept of one proposal, and of the chart's


class Proposer:
    def __init__(self, tagger: Tagger, reader: Reader) -> None:
        self._tagger, self._reader = tagger, reader

    def candidates(
        self, analysis: Analysis, parsed: Sequence[Candidate]
    ) -> Iterator[tuple[Candidate, Passage]]:
        """Its own, and the chart's with its scores for them; each with its passage."""
        also = {c.meaning.intent for c in parsed[:1]} | set(analysis.situation.context.expected)
        sides = side_features(analysis.side_words)
        for n, fluent in enumerate(fluent_readings(analysis.streams[analysis.lead])):
            passage = self._passage(fluent.words, analysis)
            tagging = Tagging(Features(passage, sides), analysis.lead, self._tagger)
            proposals = list(tagging.proposals(also))
            start, end = passage.core
            if end - start < len(fluent.words):  # an aside can lead the classifier astray
                core = Features(self._passage(fluent.words[start:end], analysis), sides)
                stripped = Tagging(core, analysis.lead, self._tagger).proposals(also)
                proposals += (_shifted(proposal, start) for proposal in stripped)
            for proposal in proposals:
                yield from ((c, passage) for c in _bound(proposal, fluent, analysis))
            for candidate in parsed[: 0 if n else PARSES]:
                if scores := tagging.of_parse(candidate.frame, candidate.spoken):
                    candidate.features |= scores | {
                        "parsed": 1.0,
                        "parse_cost": candidate.cost - candidate.bound.cost,
                        "cost": _capped(candidate.bound.cost),
                    }
                    yield candidate, passage

    def _passage(self, words: Sequence[Word], analysis: Analysis) -> Passage:
        stream = analysis.lenient[analysis.lead]
        if tuple(words) != analysis.words or sum(map(len, stream.lattice)) != len(words):
            stream = AnnotatedLattice(chain(words), analysis.vocabulary, analysis.situation, True)
        return Passage(stream, self._reader)


def _capped(cost: float) -> float:
    """A reference that nothing answers is a reason to ask, and none to choose another meaning."""
    return min(cost, 3 + cost / 10)


def _shifted(proposal: Proposal, by: int) -> Proposal:
    fillings = tuple(filling._replace(at=filling.at + by) for filling in proposal.built.fillings)
    return Proposal(proposal.built._replace(fillings=fillings), proposal.features | {"stripped": 1})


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
            partial(Tree, *built.tree), cost, features,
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
