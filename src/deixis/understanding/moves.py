"""The moves that the chart can make over an utterance: a cursor for each stream, and the costs."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from deixis.data.lattice import Word, spelled
from deixis.data.pointer import Pointer
from deixis.data.result import Repair
from deixis.data.schema import Source
from deixis.data.utterance import POINTED_AT, SPEECH
from deixis.fusion.streams import apart
from deixis.grammar.moves import Step
from deixis.grammar.network import Key
from deixis.understanding.slips import free_text, slips_of
from deixis.understanding.tape import Stretch, Tape

# "known" reads only known words and values, and "open" also free text. "fluent" adds the skipping
# of slips to that. "repair" also mends words, but reads no free text except dictation: together
# they would fit nearly anything, at great cost.
Freedom: TypeAlias = Literal["known", "open", "fluent", "repair"]

# In nats. A free word costs more than courtesy does, so "play jazz please" loses its "please".
FREE_COST, FREE_WORD_COST = 2.0, 0.4
JOIN_COST = 0.5
STRAY_COST = 1.5  # a timed gesture that goes with no word
GAP_COST = 2.0  # for each second between a gesture and its word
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

    def __init__(self, mod: str, tape: Tape, stride: int, freedom: Freedom, leads: bool) -> None:
        self.mod, self.tape, self.stride, self.freedom = mod, tape, stride, freedom
        self.size = tape.last + 1
        self._leads = leads
        self._terminals: dict[int, list[Stretch]] = {}
        self._texts: dict[tuple[int, bool, int], list[Step]] = {}
        self._cuts: dict[int, list[Skip]] = {}
        self._skips: dict[int, list[Skip]] = {}
        if freedom in ("fluent", "repair"):
            for node, skip in self._slips() if leads else self._strays():
                if freedom == "repair" or skip.repairs[0].kind != "extra":
                    self._cuts.setdefault(node, []).append(skip)

    def may_point(self, elements: Collection[int]) -> None:
        """These elements may be pointers and not words, and binding then accounts for them."""
        for node, skip in self._elements():
            if self.tape.lattice[node][0].word.element in elements:
                self._cuts.setdefault(node, []).append(skip._replace(cost=0.0, repairs=()))

    def _slips(self) -> Iterator[tuple[int, Skip]]:
        for path in self.tape.paths:
            for start, end, kind, cost, _ in slips_of(self.tape, path).cuts:
                repair = Repair(kind, spelled(path.words[start:end]))
                cost += sum(path.costs[start:end])
                yield path.nodes[start], Skip(path.nodes[end], cost, (repair,))

    def _strays(self) -> Iterator[tuple[int, Skip]]:
        lattice = self.tape.lattice
        return ((n, skip) for n, skip in self._elements() if lattice[n][0].word.start is not None)

    def _elements(self) -> Iterator[tuple[int, Skip]]:
        """The move over each whole element."""
        path, start = self.tape.paths[0], 0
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
        """Whether every stretch is a word, a value or a slip. If not, only free text reads it."""
        reached = {0}
        for node in range(self.tape.last):
            if node in reached:
                ways = (*self.tape.spots[node], *self._cuts.get(node, ()), *self.terminals(node))
                reached.update(way.target for way in ways)
                joins = self.tape.lexis.language.joins.words
                reached.update(e.target for e in self.tape.lattice[node] if e.word.key in joins)
        return self.tape.last in reached

    def values(self, name: str, source: Source, node: int) -> Iterator[Step]:
        """Steps whose targets are this stream's nodes. A step's note is the spot that it read."""
        known = set()
        for spot in self.tape.spots[node]:
            if spot.suits(name, source):
                known.add(spot.words)
                yield Step(spot.target, spot.cost, spot.words, spot.value, spot.repairs, spot)
        if (
            source.open
            and self.freedom != "known"
            and (self.freedom != "repair" or source.dictated or not self._leads)
        ):
            key = (node, source.dictated, source.longest)
            if key not in self._texts:
                self._texts[key] = list(self._free(source, node))
            for step in self._texts[key]:
                if step.words not in known and _can_be(step.words[0], source):
                    yield step

    def _free(self, source: Source, node: int) -> Iterator[Step]:
        seen, language = set(), self.tape.lexis.language
        # Only a strict parse has no decoder behind it, for a name that is unusually long.
        longest = (
            self.size
            if source.dictated
            else LONGEST_NAME
            if self.freedom == "open"
            else source.longest
        )
        for path in self.tape.paths:
            start = path.nodes.index(node) if node in path.nodes else len(path.words)
            for end in range(start + 1, min(start + longest, len(path.words)) + 1):
                words = path.words[start:end]
                if not self._leads and len(words) > 1 and self._parts(words[-2], words[-1], source):
                    break
                if self._resumes(path.nodes[end], words[-1]) and words not in seen:
                    seen.add(words)
                    value, repairs = free_text(words, source, language)
                    cost = FREE_COST + FREE_WORD_COST * _counted(len(words))
                    yield Step(
                        path.nodes[end], cost + sum(path.costs[start:end]), words, value, repairs
                    )

    def _parts(self, before: Word, after: Word, source: Source) -> bool:
        """Whether two words of a side stream belong to two values. Only writing runs on from one
        element into the next."""
        if before.element == after.element:
            return False
        written = before.kind != "shape" and (self.mod not in POINTED_AT or source.dictated)
        return not written or (apart([before], [after]) or 0) > LONGEST_PAUSE

    def _resumes(self, node: int, before: Word) -> bool:
        """Free text can end only where something else can be told to begin."""
        tape = self.tape
        if node == tape.last or tape.spots[node] or node in self._cuts or self.terminals(node):
            return True
        following = (edge.word for edge in tape.lattice[node])
        joins = tape.lexis.language.joins.firsts
        return not self._leads or any(
            w.element != before.element or w.key in joins for w in following
        )

    def terminals(self, node: int) -> list[Stretch]:
        if node not in self._terminals:
            self._terminals[node] = self.tape.terminals(node)
        return self._terminals[node]


def _can_be(word: Word, source: Source) -> bool:
    """Whether it can be part of a new value: a drawing is no name, and a name no drawing."""
    if word.kind == "shape":
        return source.shapes == "built-in"
    return word.kind == "" or (word.kind == "guess" and not source.shapes)


def _counted(words: int) -> float:
    """Words past a name's length count for little, so that any dictation fits the budget."""
    return min(words, LONGEST_NAME) + 0.01 * words


class UtteranceMoves:
    """`tapes` has the leading stream first."""

    def __init__(
        self, tapes: Mapping[str, Tape], freedom: Freedom, pointers: Sequence[Pointer] = ()
    ) -> None:
        self._cursors: dict[str, Cursor] = {}
        stride = 1
        for mod, tape in tapes.items():
            self._cursors[mod] = Cursor(mod, tape, stride, freedom, leads=not self._cursors)
            stride *= tape.last + 1
        self._last = stride - 1
        self._lead = next(iter(self._cursors.values()))
        self._lexis, self._freedom = self._lead.tape.lexis, freedom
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
            if cursor.mod not in self._lexis.mods and cursor.mod != SPEECH:
                self._served += [
                    (mod, cursor) for mod in sorted(self._lexis.mods - {*tapes, SPEECH})
                ]
        self._serving = dict(self._served)
        self._fills: dict[tuple[Key, int], list[Step]] = {}

    def hopeless(self) -> bool:
        """A quick look that spares most paraphrases the search for repairs."""
        return self._freedom == "repair" and not self._lexis.dictates and not self._lead.passable()

    def words(self, position: int) -> Mapping[Key, Sequence[Step]]:
        found: dict[Key, list[Step]] = {}
        for mod, cursor in self._served:
            node = position // cursor.stride % cursor.size
            for skip in cursor.skips(node) if node < cursor.tape.last else ():
                for target, key, words, cost, repairs, _ in cursor.terminals(skip.target):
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
        if (
            self._freedom == "known"
            and blank[0] == self._lead.mod
            and not self._lead.tape.spots[position % self._lead.size]
        ):
            return ()
        if (blank, position) not in self._fills:
            steps = self._fills[blank, position] = []
            cursor, source = self._serving.get(blank[0]), self._lexis.schema.sources[blank[1]]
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
        node = position % lead.size
        for skip in lead.skips(node):
            for path in lead.tape.paths:
                start = (
                    path.nodes.index(skip.target) if skip.target in path.nodes else len(path.words)
                )
                for end in self._lexis.language.joins.ends([w.key for w in path.words], start):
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
            last = next((skip for skip in skips if skip.target == cursor.tape.last), None)
            if last is None:
                return None
            cost, repairs = cost + last.cost, repairs + last.repairs
        return Step(position, cost, repairs=repairs)

    def _lag(self, cursor: Cursor, words: Sequence[Word], position: int) -> float:
        """What it costs to bind another stream's words to the phrase that was just read. It counts
        only the time by which they miss it more than that stream's nearest words do."""
        if cursor is self._lead or words[0].start is None:
            return 0.0
        node, path = position % self._lead.size, self._lead.tape.paths[0]
        before = [word for at, word in zip(path.nodes[1:], path.words, strict=True) if at <= node]
        roles = self._lexis.language.roles
        anchors = [w for w in before[-3:] if roles.get(w.key) == "deictic"] or before or path.words
        if not anchors or anchors[-1].start is None:
            return 0.0
        nearest = min(apart(anchors[-1:], [word]) or 0.0 for word in cursor.tape.paths[0].words)
        miss = (apart(anchors[-1:], words) or 0.0) - nearest
        spare = len({word.element for word in cursor.tape.paths[0].words}) > 1
        return (
            min(GAP_COST * miss, STRAY_COST * 2)
            if spare and self._freedom in ("fluent", "repair")
            else 0.0
        )
