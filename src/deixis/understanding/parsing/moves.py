"""The moves that the chart can make over an utterance, with a cursor for each stream."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence

from deixis.data.lattice import Word, spelled
from deixis.data.pointer import Pointer
from deixis.data.result import Repair
from deixis.data.utterance import GESTURE, SPEECH
from deixis.fusion.binding import GAP_COST, STRAY_COST
from deixis.fusion.streams import apart, in_reach
from deixis.grammar.moves import Step
from deixis.grammar.network import Key
from deixis.understanding.analysis.clauses import joins_at
from deixis.understanding.analysis.values import AnnotatedLattice
from deixis.understanding.parsing.cursor import Cursor, Freedom

JOIN_COST = 0.5  # nats


class UtteranceMoves:
    """`streams` has the leading stream first."""

    def __init__(
        self,
        streams: Mapping[str, AnnotatedLattice],
        freedom: Freedom,
        pointers: Sequence[Pointer] = (),
    ) -> None:
        self._cursors: dict[str, Cursor] = {}
        stride = 1
        for mod, stream in streams.items():
            self._cursors[mod] = Cursor(mod, stream, stride, freedom, leads=not self._cursors)
            stride *= stream.last + 1
        self._last = stride - 1
        self._lead = next(iter(self._cursors.values()))
        self._vocabulary, self._freedom = self._lead.stream.vocabulary, freedom
        self._plain = freedom in ("known", "open")
        for mod, cursor in self._cursors.items() if pointers else ():
            if cursor is not self._lead:
                self._plain = False
                cursor.may_point(
                    {p.element for p in pointers if p.mod == mod and p.element is not None}
                )
        # A stream of a name that was never taught, such as "pen", stands for those that are absent.
        self._served = list(self._cursors.items())
        for cursor in self._cursors.values():
            if cursor.mod not in self._vocabulary.mods and cursor.mod != SPEECH:
                self._served += [
                    (mod, cursor) for mod in sorted(self._vocabulary.mods - {*streams, SPEECH})
                ]
        self._serving = dict(self._served)
        self._fills: dict[tuple[Key, int], list[Step]] = {}
        self._fillable: dict[int, Collection[str]] = {}

    def hopeless(self) -> bool:
        """A quick look that spares most paraphrases the chart."""
        return not self._lead.passable()

    def words(self, position: int) -> Mapping[Key, Sequence[Step]]:
        found: dict[Key, list[Step]] = {}
        for mod, cursor in self._served:
            node = position // cursor.stride % cursor.size
            for skip in cursor.skips(node):
                for target, key, words, cost, repairs, _ in cursor.stream.terminals(skip.target):
                    target = position + (target - node) * cursor.stride
                    cost += (
                        skip.cost
                        if cursor is self._lead
                        else skip.cost + self._lag(cursor, words, position)
                    )
                    step = Step(target, cost, words, None, skip.repairs + repairs)
                    found.setdefault((mod, key), []).append(step)
        return found

    def fills(self, blank: Key, position: int) -> Sequence[Step]:
        lead = self._lead
        if blank[0] == lead.mod:
            if position not in self._fillable:
                self._fillable[position] = lead.fillable(position % lead.size)
            if blank[1] not in self._fillable[position]:
                return ()
        if (blank, position) not in self._fills:
            steps = self._fills[blank, position] = []
            cursor, source = self._serving.get(blank[0]), self._vocabulary.schema.sources[blank[1]]
            if cursor is not None:
                node = position // cursor.stride % cursor.size
                for skip in cursor.skips(node):
                    if source.dictated and any(
                        r.kind not in ("filler", "stray") for r in skip.repairs
                    ):
                        continue  # what looks like a slip is the start of the dictation
                    for target, cost, words, value, repairs, note in cursor.values(
                        blank[1], source, skip.target
                    ):
                        target = position + (target - node) * cursor.stride
                        cost += skip.cost + self._lag(cursor, words, position)
                        steps.append(Step(target, cost, words, value, skip.repairs + repairs, note))
        return self._fills[blank, position]

    def joins(self, position: int) -> Sequence[Step]:
        if self._freedom in ("known", "open"):
            return ()
        lead, steps = self._lead, list[Step]()
        node, firsts = position % lead.size, self._vocabulary.language.joins.firsts
        for skip in lead.skips(node):
            if firsts.isdisjoint([edge.word.key for edge in lead.stream.lattice[skip.target]]):
                continue
            for path in lead.stream.paths:
                start = (
                    path.nodes.index(skip.target) if skip.target in path.nodes else len(path.words)
                )
                keys = [word.key for word in path.words]
                for _, end, _ in joins_at(keys, start, self._vocabulary.language):
                    words = path.words[start:end]
                    cost = skip.cost + JOIN_COST + sum(path.costs[start:end])
                    repairs = (*skip.repairs, Repair("join", spelled(words)))
                    steps.append(
                        Step(position + path.nodes[end] - node, cost, words, None, repairs)
                    )
        return steps

    def finish(self, position: int) -> Step | None:
        if self._plain:
            return Step(position) if position == self._last else None
        cost, repairs = 0.0, tuple[Repair, ...]()
        for cursor in self._cursors.values():
            skips = cursor.skips(position // cursor.stride % cursor.size)
            last = next((skip for skip in skips if skip.target == cursor.stream.last), None)
            if last is None:
                return None
            cost, repairs = cost + last.cost, repairs + last.repairs
        return Step(position, cost, repairs=repairs)

    def _lag(self, cursor: Cursor, words: Sequence[Word], position: int) -> float:
        """What it costs to bind another stream's words to the phrase that was just read. It counts
        only the time by which they miss it more than that stream's nearest words do."""
        if cursor is self._lead or words[0].start is None:
            return 0.0
        node, path = position % self._lead.size, self._lead.stream.paths[0]
        before = [word for at, word in zip(path.nodes[1:], path.words, strict=True) if at <= node]
        roles = self._vocabulary.language.roles
        anchors = [w for w in before[-3:] if roles.get(w.key) == "deictic"] or before or path.words
        if cursor.mod == GESTURE and not in_reach(anchors[-1:], words):
            return math.inf
        nearest = min(apart(anchors[-1:], [word]) or 0.0 for word in cursor.stream.paths[0].words)
        miss = (apart(anchors[-1:], words) or 0.0) - nearest
        return 0.0 if self._freedom in ("known", "open") else min(GAP_COST * miss, 2 * STRAY_COST)
