"""Every kind of stream as one timed word lattice, and the best paths through it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from deixis.data.errors import InputError
from deixis.data.lattice import Edge, Lattice, Word
from deixis.data.limits import MAX_WORDS
from deixis.data.utterance import (
    Alternative,
    Element,
    Link,
    NBest,
    Seconds,
    WordGraph,
    WordKind,
    WordStream,
)
from deixis.lexicon.text import Normaliser, is_plain

RANK_COST = 0.5  # for each step down a list of hypotheses that gives no confidences
LEAST_CONFIDENCE = 1e-6
MOST_EDGES_A_NODE = 64  # the likeliest ones; pauses in a word graph can multiply them


class Path(NamedTuple):
    """`nodes` has one more entry than `words`; `costs` has the recogniser's doubt of each word."""

    nodes: tuple[int, ...]
    words: tuple[Word, ...]
    costs: tuple[float, ...]


def words_of(
    text: str,
    normaliser: Normaliser,
    start: Seconds | None = None,
    end: Seconds | None = None,
    element: int = 0,
    kind: WordKind = "",
) -> list[Word]:
    """The words of one element, which share its time evenly."""
    if start is None and end is None and is_plain(text):
        return [
            Word(word.lower(), word, " ", "", None, None, element, kind) for word in text.split()
        ]
    tokens = normaliser.tokens(text)
    start, end = (end if start is None else start), (start if end is None else end)
    words, before = [], 0
    for n, (key, low, high) in enumerate(tokens):
        after = text[high : tokens[n + 1].start] if n + 1 < len(tokens) else text[high:]
        lead = text[before:low] if n else " " + text[:low].strip()
        times: tuple[Seconds | None, Seconds | None] = (None, None)
        if start is not None and end is not None:
            share = (end - start) / len(tokens)
            times = (start + n * share, start + (n + 1) * share)
        words.append(Word(key, text[low:high], lead, after.split(" ")[0], *times, element, kind))
        before = high
    return words


def chain(words: Sequence[Word]) -> Lattice:
    _check_length(len(words))
    return [[Edge(n, word)] for n, word in enumerate(words, 1)] + [[]]


def build_lattice(stream: WordStream, normaliser: Normaliser) -> Lattice:
    """The cheapest path costs 0, so that a cost is how much less likely a reading is."""
    if isinstance(stream, WordGraph):
        links = [(link, n) for n, link in enumerate(stream.links)]
    elif isinstance(stream, NBest):
        costs = doubts(stream.hypotheses)
        links = [(Link(0, 1, h.value, c), 0) for h, c in zip(stream.hypotheses, costs, strict=True)]
    elif any(element.alternatives for element in stream):
        links = [(link, n) for n, e in enumerate(stream) for link in _readings(e, n)]
    else:
        words: list[Word] = []
        for n, e in enumerate(stream):
            more = words_of(e.value, normaliser, e.start, e.end, n, e.kind)
            if words and more:
                more[0] = more[0]._replace(lead=words[-1].trail + more[0].lead)
            words += more
            _check_length(len(words))
        return chain(words)
    return _from_links(links, normaliser)


def best_paths(lattice: Lattice, count: int) -> list[Path]:
    """The cheapest paths with different words."""
    if sum(map(len, lattice)) == len(lattice) - 1:
        words = tuple([edges[0].word for edges in lattice[:-1]])
        return [Path(tuple(range(len(lattice))), words, (0.0,) * len(words))]
    best: list[list[tuple[float, tuple[str, ...], tuple[Edge, ...]]]] = [[] for _ in lattice]
    best[-1] = [(0.0, (), ())]
    for node in reversed(range(len(lattice) - 1)):
        options = [(e.cost + way[0], e, way) for e in lattice[node] for way in best[e.target]]
        options.sort(key=lambda option: option[0])
        for cost, edge, (_, keys, edges) in options:
            if all(kept[1] != (edge.word.key, *keys) for kept in best[node]):
                best[node].append((cost, (edge.word.key, *keys), (edge, *edges)))
                if len(best[node]) == count:
                    break
    return [
        Path((0, *(e.target for e in way)), tuple(e.word for e in way), tuple(e.cost for e in way))
        for _, _, way in best[0]
    ]


def doubts(readings: Sequence[Alternative]) -> list[float]:
    costs: list[float] = []
    for reading in readings:
        if reading.confidence is None:
            costs.append(costs[-1] + RANK_COST if costs else 0.0)
        else:
            costs.append(-math.log(max(reading.confidence, LEAST_CONFIDENCE)))
    return costs


def _readings(element: Element, at: int) -> list[Link]:
    confidence = element.confidence
    if confidence is None and (
        others := [a.confidence for a in element.alternatives if a.confidence]
    ):
        confidence = max(1 - sum(others), *others)
    readings = [Alternative(element.value, confidence, element.kind), *element.alternatives]
    return [
        Link(at, at + 1, reading.value, cost, element.start, element.end, reading.kind)
        for reading, cost in zip(readings, doubts(readings), strict=True)
    ]


def _from_links(links: Sequence[tuple[Link, int]], normaliser: Normaliser) -> Lattice:
    """Each link becomes a chain of words. Pauses, which have none, are folded into the words."""
    Node = tuple[int, int, int]  # a link's source, then the link and the word within it
    spoken: dict[Node, list[tuple[Node, Word, float]]] = {}
    pauses: dict[Node, list[tuple[Node, float]]] = {}
    for n, (link, element) in enumerate(links, 1):
        words = words_of(link.text, normaliser, link.start, link.end, element, link.kind)
        inner = [(link.source, n, w) for w in range(1, len(words))]
        nodes = [(link.source, 0, 0), *inner, (link.target, 0, 0)]
        if not words:
            pauses.setdefault(nodes[0], []).append((nodes[-1], link.cost))
        for w, word in enumerate(words):
            spoken.setdefault(nodes[w], []).append((nodes[w + 1], word, 0.0 if w else link.cost))
    last = (max((link.target for link, _ in links), default=0), 0, 0)
    order = sorted({(0, 0, 0), *spoken, *pauses, last})
    number = {node: n for n, node in enumerate(order)}
    lattice: list[list[Edge]] = [[] for _ in order]
    silence = [math.inf] * (len(order) - 1) + [0.0]  # the cost of ending from here with no word
    ahead = list(silence)  # the cost of the cheapest way from here to the end
    for node in reversed(order[:-1]):
        at, edges = number[node], []
        for target, word, cost in spoken.get(node, ()):
            edges.append(Edge(number[target], word, cost))
            edges.append(Edge(number[last], word, cost + silence[number[target]]))
        for target, cost in pauses.get(node, ()):
            edges += [e._replace(cost=e.cost + cost) for e in lattice[number[target]]]
            silence[at] = min(silence[at], cost + silence[number[target]])
        lattice[at] = _likeliest(edges, ahead)
        ahead[at] = min((e.cost + ahead[e.target] for e in lattice[at]), default=math.inf)
    return _pushed(lattice, ahead) if ahead[0] < silence[0] else [[]]


def _likeliest(edges: list[Edge], ahead: Sequence[float]) -> list[Edge]:
    kept: dict[tuple[int, str], Edge] = {}
    for edge in sorted(edges, key=lambda e: e.cost + ahead[e.target]):
        if edge.cost + ahead[edge.target] < math.inf and len(kept) < MOST_EDGES_A_NODE:
            kept.setdefault((edge.target, edge.word.key), edge)
    return list(kept.values())


def _pushed(lattice: Lattice, ahead: Sequence[float]) -> Lattice:
    """Drop the nodes that are never reached, and make each cost the loss against the best way."""
    longest = {0: 0}
    for node, edges in enumerate(lattice):
        for edge in edges if node in longest else ():
            longest[edge.target] = max(longest.get(edge.target, 0), longest[node] + 1)
    _check_length(max(longest.values()))
    number = {node: n for n, node in enumerate(sorted(longest))}
    return [
        [
            Edge(number[e.target], e.word, e.cost + ahead[e.target] - ahead[node])
            for e in lattice[node]
        ]
        for node in number
    ]


def _check_length(count: int) -> None:
    if count > MAX_WORDS:
        raise InputError(f"a stream has more than {MAX_WORDS} words", "Send one turn at a time")
