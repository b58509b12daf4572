"""Aligns meanings to words. Where a value could stand in two places, the words around it decide,
by what stood around that slot in the examples that left no doubt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice

from deixis.data.errors import InputError
from deixis.data.lattice import Word
from deixis.data.project import Example, Project
from deixis.learning.aliases import with_aliases
from deixis.learning.aligned import Aligned, Hop, Span, intrusions
from deixis.learning.wordings import Option, Wordings, one_reading_each
from deixis.lexicon.language import Language

UNSAID_COST = 5.0  # above every way of saying a value, and more for each word of a longer one
NEIGHBOUR_BONUS = 0.4
DISORDER_COST = 0.3  # two values of one list, said in the other order
UNUSUAL_COST = 1.0  # two slots in an order that the other examples never have
SPREAD_COST = 0.02  # for each word between two values of one nested frame
INTRUSION_COST = 3.0  # a value in the middle of a frame that it is not part of
MOST_TRIED = 3000  # partial alignments of one example

Words = Mapping[str, tuple[Word, ...]]


def align(examples: Sequence[Example], project: Project, language: Language) -> list[Aligned]:
    wordings = Wordings(project, language)
    blank, options = [], []
    for example in examples:
        if example.meaning is not None:
            try:
                words, pointers = wordings.heard(example)
            except InputError as error:
                raise error.at(example.place) from None
            if not words:
                raise InputError("this example has no words", "Write what is said", example.place)
            blank.append(Aligned(example, example.meaning, words, (), pointers))
            options.append(wordings.options(blank[-1]))
    one_reading_each(options)
    seen = Counter(
        neighbour
        for aligned, own in zip(blank, options, strict=True)
        for choices in own
        if len(choices) == 1
        for neighbour in neighbours(choices[0][1], aligned.words)
    )
    for own in options:
        sure = [choices[0][1] for choices in own if len(choices) == 1]
        seen.update(_order(a, b) for a, b in combinations(sure, 2) if a.mod == b.mod)
    done = [
        replace(aligned, spans=_Search(own, aligned.words, seen).best())
        for aligned, own in zip(blank, options, strict=True)
    ]
    return with_aliases(done, project, language)


def neighbours(span: Span, words: Words) -> Iterator[tuple[str, str, str]]:
    stream = words[span.mod]
    yield span.leaf.slot, "before", stream[span.start - 1].key if span.start else ""
    yield span.leaf.slot, "after", stream[span.end].key if span.end < len(stream) else ""
    yield span.leaf.slot, "through", span.mod


class _Search:
    """Branch and bound over one choice for each leaf, the leaves with fewest choices first."""

    def __init__(
        self, options: list[list[Option]], words: Words, seen: Counter[tuple[str, str, str]]
    ) -> None:
        self._seen = seen
        self._options = []
        for choices in sorted(filter(None, options), key=len):
            scored = [
                (
                    cost
                    - NEIGHBOUR_BONUS * sum(seen[n] / (seen[n] + 1) for n in neighbours(s, words)),
                    s,
                )
                for cost, s in choices
            ]
            least = min(cost for cost, _ in scored)
            self._options.append(sorted(((c - least, s) for c, s in scored), key=lambda o: o[0]))

    def best(self) -> tuple[Span, ...]:
        least, best = float("inf"), tuple[Span, ...]()
        stack: list[tuple[float, int, tuple[Span, ...]]] = [(0.0, 0, ())]
        for _ in range(MOST_TRIED):
            if not stack:
                break
            cost, at, spans = stack.pop()
            if cost < least and at < len(self._options):
                stack += sorted(self._extended(cost, at, spans), key=lambda way: way[0])[::-1]
            elif cost < least and (total := cost + INTRUSION_COST * _intrusions(spans)) < least:
                least, best = total, spans
        return tuple(sorted((*best, *self._redundant(best)), key=lambda s: (s.mod, s.start)))

    def _extended(
        self, cost: float, at: int, spans: tuple[Span, ...]
    ) -> Iterator[tuple[float, int, tuple[Span, ...]]]:
        free = (o for o in self._options[at] if not any(_overlap(o[1], s) for s in spans))
        for own, span in islice(free, 8):
            yield (
                cost + own + sum(_strain(span, other, self._seen) for other in spans),
                at + 1,
                (*spans, span),
            )
        first = self._options[at][0][1]
        yield cost + UNSAID_COST + first.end - first.start, at + 1, spans

    def _redundant(self, spans: tuple[Span, ...]) -> Iterator[Span]:
        """A value that another modality gives too, as when "the rhombus" is said and drawn."""
        taken = list(spans)
        for _, span in (option for choices in self._options for option in choices):
            twins = [s for s in taken if s.leaf[:4] == span.leaf[:4]]
            others = twins and all(s.mod != span.mod for s in twins)
            if others and not any(_overlap(span, s) for s in taken):
                taken.append(span)
                yield span


def _overlap(a: Span, b: Span) -> bool:
    return a.mod == b.mod and a.start < b.end and b.start < a.end


def _parting(a: Span, b: Span) -> tuple[str, Hop, Hop]:
    """The frame in which two leaves' ways part, and their next steps, in spoken order."""
    first, second = (a.leaf, b.leaf) if a.start < b.start else (b.leaf, a.leaf)
    hops, above = [(*x.path, Hop(x.slot, "", x.rank)) for x in (first, second)], ""
    for x, y in zip(*hops, strict=False):
        if x != y:
            break
        above = x.intent
    return above, x, y


def _order(a: Span, b: Span) -> tuple[str, str, str]:
    above, x, y = _parting(a, b)
    return x.slot, f"precedes in {above}", y.slot


def _strain(a: Span, b: Span, seen: Counter[tuple[str, str, str]]) -> float:
    if a.mod != b.mod:
        return 0.0
    _, x, y = _parting(a, b)
    if x.slot == y.slot:
        disorder = DISORDER_COST * (x.rank > y.rank)
    else:
        this, other = seen[_order(a, b)], seen[_order(a, b)[::-1]]
        disorder = UNUSUAL_COST * max(0, other - this) / (other + this + 1)
    together = a.leaf.path and a.leaf.path == b.leaf.path
    return disorder + (SPREAD_COST * abs(a.start - b.start) if together else 0.0)


def _intrusions(spans: Sequence[Span]) -> int:
    ordered = sorted(spans, key=lambda span: span.start)
    mods = {span.mod for span in spans}
    return sum(intrusions([s.leaf.path for s in ordered if s.mod == mod]) for mod in mods)
