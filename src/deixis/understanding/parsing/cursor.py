"""What can be read or passed over from each node of one stream, and at what cost."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from deixis.data.lattice import Word, spelled
from deixis.data.result import Repair
from deixis.data.schema import Source
from deixis.data.utterance import POINTED_AT, SPEECH
from deixis.fusion.binding import STRAY_COST
from deixis.fusion.streams import apart
from deixis.grammar.moves import Step
from deixis.understanding.analysis.clauses import is_titled
from deixis.understanding.analysis.disfluency import disfluencies_of
from deixis.understanding.analysis.values import AnnotatedLattice, only_points
from deixis.understanding.analysis.vocabulary import Vocabulary

# "known" reads only known words and values, and "open" also free text. "fluent" adds the skipping
# of slips to that. "marked" is "fluent" with only the free text that stands out as a name, by its
# capitals or its new words, or that no tagger could read. "repair" also mends words, but reads no
# free text except dictation: together they would fit nearly anything, at great cost.
Freedom: TypeAlias = Literal["known", "open", "marked", "fluent", "repair"]

# In nats. A free word costs more than courtesy does, so "play jazz please" loses its "please".
FREE_COST, FREE_WORD_COST = 2.0, 0.4
LONGEST_NAME = 12  # words
LONGEST_PAUSE = 1.0  # seconds between two words of one value, in a side stream
MOST_SKIPPED_COST = 4.0


class Skip(NamedTuple):
    target: int
    cost: float = 0.0
    repairs: tuple[Repair, ...] = ()


@cache
def _staying(node: int) -> tuple[Skip]:
    return (Skip(node),)


class Cursor:
    """One stream's place in a position, and its moves from each node."""

    def __init__(
        self, mod: str, stream: AnnotatedLattice, stride: int, freedom: Freedom, leads: bool
    ) -> None:
        self.mod, self.stream, self.stride, self.freedom = mod, stream, stride, freedom
        self.size = stream.last + 1
        self._leads, self._unbounded = leads, _unbounded(stream.vocabulary, freedom, leads)
        self._texts: dict[tuple[int, bool, int, bool], list[Step]] = {}
        self._cuts: dict[int, list[Skip]] = {}
        self._skips: dict[int, list[Skip]] = {}
        if freedom not in ("known", "open"):
            for node, skip in self._slips() if leads else self._strays():
                self._cuts.setdefault(node, []).append(skip)

    def may_point(self, elements: Collection[int]) -> None:
        """These elements may be pointers and not words, and binding then accounts for them."""
        for node, skip in self._elements():
            if self.stream.lattice[node][0].word.element in elements:
                self._cuts.setdefault(node, []).append(skip._replace(cost=0.0, repairs=()))

    def _slips(self) -> Iterator[tuple[int, Skip]]:
        for path in self.stream.paths:
            for start, end, kind, cost, _ in disfluencies_of(self.stream, path).cuts:
                if kind != "extra" or self.freedom == "repair":
                    repair = Repair(kind, spelled(path.words[start:end]))
                    cost += sum(path.costs[start:end])
                    yield path.nodes[start], Skip(path.nodes[end], cost, (repair,))

    def _strays(self) -> Iterator[tuple[int, Skip]]:
        lattice = self.stream.lattice
        return ((n, skip) for n, skip in self._elements() if lattice[n][0].word.start is not None)

    def _elements(self) -> Iterator[tuple[int, Skip]]:
        """The move over each whole element."""
        path, start = self.stream.paths[0], 0
        for _, own in groupby(path.words, key=lambda word: word.element):
            words = list(own)
            repair = Repair("stray", spelled(words))
            yield path.nodes[start], Skip(path.nodes[start + len(words)], STRAY_COST, (repair,))
            start += len(words)

    def skips(self, node: int) -> Sequence[Skip]:
        """The nodes that can be reached by passing over words, this one included."""
        if node not in self._cuts:
            return _staying(node)
        if node not in self._skips:
            best = {node: Skip(node)}
            for at in range(node, self.size):
                for cut in self._cuts.get(at, ()) if at in best else ():
                    cost = best[at].cost + cut.cost
                    stray = not self._leads
                    if (stray or cost <= MOST_SKIPPED_COST) and (
                        cut.target not in best or cost < best[cut.target].cost
                    ):
                        best[cut.target] = Skip(cut.target, cost, best[at].repairs + cut.repairs)
            self._skips[node] = list(best.values())
        return self._skips[node]

    def passable(self) -> bool:
        """Whether every stretch is a word, a value, a slip or free text that it may read. No parse
        can succeed otherwise."""
        stream, vocabulary = self.stream, self.stream.vocabulary
        if self.freedom in ("open", "fluent") and vocabulary.names:
            return True
        if self.freedom != "known" and vocabulary.dictates:
            return True
        naming = self.freedom == "marked" and vocabulary.names
        if naming and vocabulary.ruled:
            return True
        reached, joins = {0}, vocabulary.language.joins.words
        for node in range(stream.last):
            if node not in reached:
                continue
            for word in stream.terminals(node):
                reached.add(word.target)
            for match in stream.matches[node]:
                reached.add(match.target)
            for skip in self._cuts.get(node, ()):
                reached.add(skip.target)
            for edge in stream.lattice[node]:
                if edge.word.key in joins:
                    reached.add(edge.target)
            if naming:
                reached.update(self._names.get(node, ()))
        return stream.last in reached

    @cached_property
    def _names(self) -> dict[int, set[int]]:
        """The nodes between which words stand out as a name. Its first word, articles aside, and
        its last have a capital or are no words of the grammar, and some word is no known value."""
        stream, found = self.stream, dict[int, set[int]]()
        terminals, articles = stream.vocabulary.terminals, stream.vocabulary.language.articles
        for nodes, words, _ in stream.paths:
            edges, new, valued = [], [], 0
            for at, word in enumerate(words):
                for match in stream.matches[nodes[at]]:
                    valued = max(valued, match.target if match.origin != "quantity" else 0)
                titled = is_titled(words, at)
                if titled or word.key not in terminals:
                    edges.append(at)
                    if titled or valued <= nodes[at]:
                        new.append(at)
            for start in edges:
                if (first := bisect_left(new, start)) < len(new):
                    ends = {nodes[at + 1] for at in edges if at >= new[first]}
                    found.setdefault(nodes[start], set()).update(ends)
                    if start and words[start - 1].key in articles:
                        found.setdefault(nodes[start - 1], set()).update(ends)
        return found

    def fillable(self, node: int) -> Collection[str]:
        """The slots for which `values` could give any, here or after a skip."""
        vocabulary = self.stream.vocabulary
        if node in self._cuts:
            return vocabulary.schema.sources.keys()
        named = self.freedom == "marked" and vocabulary.names and node in self._names
        slots = set(vocabulary.open if named else self._unbounded)
        for match in self.stream.matches[node]:
            if match.origin == "mention":
                return vocabulary.schema.sources.keys()
            slots.add(match.source)
            slots.update(vocabulary.typed.get(match.source, ()))
        return slots

    def _reach(self, name: str, source: Source, node: int) -> Literal["none", "names", "any"]:
        """The free text that the slot can take from this node."""
        if name in self._unbounded:
            return "any"
        named = self.freedom == "marked" and source.open and node in self._names
        return "names" if named else "none"

    def values(self, name: str, source: Source, node: int) -> list[Step]:
        """Steps whose targets are this stream's nodes. A step's note is the match that it read."""
        steps = [
            Step(match.target, match.cost, match.words, match.value, match.repairs, match)
            for match in self.stream.matches[node]
            if match.suits(name, source)
        ]
        if (reach := self._reach(name, source, node)) == "none":
            return steps
        vocabulary, marked = self.stream.vocabulary, reach == "names"
        key = (node, source.dictated, source.longest, marked)
        if key not in self._texts:
            self._texts[key] = list(self._free(source, node, marked))
        known = [step.words for step in steps]
        shown = self.mod == SPEECH and name in vocabulary.shown and not source.dictated
        for step in self._texts[key]:
            pointing = shown and only_points(step.words, vocabulary.language)
            if step.words not in known and _can_be(step.words[0], source) and not pointing:
                steps.append(step)
        return steps

    def _free(self, source: Source, node: int, marked: bool) -> Iterator[Step]:
        seen = set()
        # Only a strict parse has no decoder behind it, for a name that is unusually long.
        longest = (
            self.size
            if source.dictated
            else LONGEST_NAME
            if self.freedom == "open"
            else source.longest
        )
        for path in self.stream.paths:
            start = path.nodes.index(node) if node in path.nodes else len(path.words)
            for end in range(start + 1, min(start + longest, len(path.words)) + 1):
                if marked and path.nodes[end] not in self._names[node]:
                    continue
                words = path.words[start:end]
                if not self._leads and len(words) > 1 and self._parts(words[-2], words[-1], source):
                    break
                if self._resumes(path.nodes[end], words[-1]) and words not in seen:
                    seen.add(words)
                    cost = FREE_COST + FREE_WORD_COST * _counted(len(words))
                    cost += sum(path.costs[start:end])
                    yield Step(path.nodes[end], cost, words, spelled(words))

    def _parts(self, before: Word, after: Word, source: Source) -> bool:
        """Whether two words of a side stream belong to two values. Only writing runs on from one
        element into the next."""
        if before.element == after.element:
            return False
        written = before.kind != "shape" and (self.mod not in POINTED_AT or source.dictated)
        return not written or (apart([before], [after]) or 0) > LONGEST_PAUSE

    def _resumes(self, node: int, before: Word) -> bool:
        """Free text can end only where something else can be told to begin."""
        stream = self.stream
        if (
            node == stream.last
            or stream.matches[node]
            or node in self._cuts
            or stream.terminals(node)
        ):
            return True
        following = (edge.word for edge in stream.lattice[node])
        joins = stream.vocabulary.language.joins.firsts
        return not self._leads or any(
            w.element != before.element or w.key in joins for w in following
        )


def _unbounded(vocabulary: Vocabulary, freedom: Freedom, leads: bool) -> frozenset[str]:
    """The slots that can take any free text."""
    if freedom == "known":
        return frozenset()
    if not leads or freedom in ("open", "fluent"):
        return vocabulary.open
    return vocabulary.dictated if freedom == "repair" else vocabulary.dictated | vocabulary.ruled


def _can_be(word: Word, source: Source) -> bool:
    """Whether it can be part of a new value: a drawing is no name, and a name no drawing."""
    if word.kind == "shape":
        return source.shapes == "built-in"
    return word.kind in ("", "doubtful") or (word.kind == "guess" and not source.shapes)


def _counted(words: int) -> float:
    """Words past a name's length count for little, so that any dictation fits the budget."""
    return min(words, LONGEST_NAME) + 0.01 * words
