"""What an engine heard, and the word graph that carries it to the interpreter."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deixis.data.utterance import Link, Seconds, WordGraph, WordKind
from deixis.lexicon.language import Language

RIVAL_REACH = 3.0  # nats


class Timed(NamedTuple):
    text: str
    start: Seconds
    end: Seconds
    doubtful: bool = False  # it fits its sound poorly, or is beside speech that was not made out


class Hypothesis(NamedTuple):
    words: tuple[Timed, ...]
    cost: float = 0.0  # in nats, acoustic and linguistic, against the best hypothesis

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


def rivals(hypotheses: Sequence[Hypothesis], language: Language) -> list[Hypothesis]:
    """The best, and those that grammar and meaning may prefer to it: none that is far behind,
    shorter by whole phrases, or without its negations, for such a one would always parse better."""

    def negations(hypothesis: Hypothesis) -> int:
        return len(language.negations.spans(language.normaliser.words(hypothesis.text)))

    best = hypotheses[0]
    return [
        h
        for h in hypotheses
        if h.cost < RIVAL_REACH
        and len(h.words) >= len(best.words) - 1
        and negations(h) >= negations(best)
    ]


def in_sequence(graphs: Sequence[WordGraph]) -> WordGraph:
    links: list[Link] = []
    for graph in graphs:
        at = max((link.target for link in links), default=0)
        links += [replace(x, source=at + x.source, target=at + x.target) for x in graph.links]
    return WordGraph(tuple(links))


def word_graph(hypotheses: Sequence[Hypothesis], origin: Seconds) -> WordGraph:
    """A path for each hypothesis, with its times moved onto the utterance's clock."""
    last = 1 + sum(len(h.words) - 1 for h in hypotheses if h.words)
    links, inner = [], iter(range(1, last))
    for words, cost in hypotheses:
        nodes = [0, *(next(inner) for _ in words[1:]), last]
        for n, (text, start, end, doubtful) in enumerate(words):
            own, times = 0.0 if n else cost, (origin + start, origin + end)
            kind: WordKind = "doubtful" if doubtful else ""
            links.append(Link(nodes[n], nodes[n + 1], text, own, *times, kind))
    return WordGraph(tuple(links))
