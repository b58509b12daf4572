"""From a stream of speech, in any of its forms, to the readings of a formula."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from deixis.data.audio import Audio
from deixis.data.utterance import Element, NBest, Stream, WordGraph
from deixis.formulas.spoken import Heard, SpokenFormulas
from deixis.lexicon.language import load_language
from deixis.lexicon.lattices import best_paths, build_lattice, doubts

if TYPE_CHECKING:
    from deixis.formulas.listening import Listener

HYPOTHESES = 8  # of a recogniser, that are parsed
GRAMMAR_WEIGHT = 0.4  # against a recogniser's doubt, which has a language model in it already


class Hypothesis(NamedTuple):
    words: tuple[Element, ...]
    cost: float = 0.0


class Hearing:
    def __init__(self, spoken: SpokenFormulas) -> None:
        self._spoken = spoken

    @cached_property
    def _listener(self) -> Listener:
        from deixis.formulas.listening import Listener

        return Listener(self._spoken.grammar, self._spoken.vocabulary.language)

    def hypotheses(self, stream: Stream | None) -> list[Hypothesis]:
        if isinstance(stream, Audio):
            return [Hypothesis(*own) for own in self._listener.transcripts(stream)]
        if isinstance(stream, NBest):
            costs = zip(stream.hypotheses, doubts(stream.hypotheses), strict=True)
            listed = (Hypothesis((Element(own.value),), cost) for own, cost in costs)
            return sorted(listed, key=lambda own: own.cost)[:HYPOTHESES]
        if isinstance(stream, tuple) and not any(element.alternatives for element in stream):
            return [Hypothesis(stream)] if any(element.value for element in stream) else []
        if not isinstance(stream, tuple | WordGraph):
            return []
        normaliser = load_language(self._spoken.vocabulary.language).normaliser
        return [
            Hypothesis(tuple(Element(w.text + w.trail, w.start, w.end) for w in words), sum(costs))
            for _, words, costs in best_paths(build_lattice(stream, normaliser), HYPOTHESES)
        ]

    def readings(self, stream: Stream | None, thorough: bool = False) -> tuple[list[Heard], str]:
        """The readings of all the hypotheses, best first, and the words of the best."""
        hypotheses, found = self.hypotheses(stream), []
        by_ear = isinstance(stream, Audio | NBest | WordGraph)
        for words, doubt in hypotheses:
            own = self._spoken.read(words, thorough and len(hypotheses) == 1, by_ear)
            discount = (1 - GRAMMAR_WEIGHT) * own[0].cost if own else 0.0
            found += [(heard._replace(cost=heard.cost - discount + doubt), words) for heard in own]
        found.sort(key=lambda pair: pair[0].cost)
        words = found[0][1] if found else hypotheses[0].words if hypotheses else ()
        return [heard for heard, _ in found], " ".join(word.value for word in words)
