"""Turns sentences into the first grammar, which has one flat rule for each distinct template.

Values become blanks, nested frames become roots of their own, and a list becomes its first value
followed by a root that calls itself.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import compress

from deixis.data.meaning import SEQUENCE, identity
from deixis.data.utterance import SPEECH
from deixis.grammar.rules import Blank, Item, NonTerminal, Terminal
from deixis.learning.induction.draft import Body, Change, Draft, Label, Production, Slots
from deixis.learning.induction.edges import Phrasing, move_words_inwards
from deixis.learning.induction.evidence import SURE, alike, avoidance
from deixis.learning.induction.lists import Cell, Row, fold_lists
from deixis.learning.induction.values import wording_classes
from deixis.learning.sentences import Filled, Sentence


@dataclass(slots=True)
class Corpus:
    """The examples as templates, and how their roots hang together."""

    draft: Draft
    # Each template, with the wordings at each of its symbols, once for every time it was seen.
    examples: dict[Production, list[tuple[str, ...]]] = field(default_factory=dict)
    commands: Counter[int] = field(default_factory=Counter)  # the roots that make a sentence
    sequence: int | None = None  # the root that joins commands
    choices: dict[int, Counter[int]] = field(default_factory=dict)  # one of several roots
    lists: set[int] = field(default_factory=set)
    free: set[int] = field(default_factory=set)  # the blanks that take any words
    hints: dict[int, list[str]] = field(default_factory=dict)  # names for a root, the best first


def templates(
    sentences: Sequence[Sentence], whole_slots: Collection[str], literal: bool = False
) -> Corpus:
    """The wordings of `whole_slots` are not split into classes. If `literal`, frames are not
    pooled and lists not folded, so the grammar derives the examples' templates and no others."""
    phrasings = [Phrasing.of(sentence) for sentence in sentences]
    if not literal:
        move_words_inwards(phrasings)
    return _Builder(phrasings, whole_slots, literal).corpus()


class _Builder:
    def __init__(self, tops: list[Phrasing], whole_slots: Collection[str], literal: bool) -> None:
        self.draft = Draft()
        self.result = Corpus(self.draft)
        self.tops, self.literal = tops, literal
        self.frames = [frame for top in tops for frame in top.frames()]
        classes = wording_classes(self.frames)
        self.classes = {key: found for key, found in classes.items() if key[0] not in whole_slots}
        self.roots: dict[Hashable, int] = {}
        self.heads: dict[Phrasing, int] = {}
        self.callees: dict[Phrasing, int] = {}  # the symbol by which the outer frame calls it
        self.labels: dict[Hashable, int] = {}
        self.atoms: dict[Hashable, int] = {}

    def corpus(self) -> Corpus:
        self._place_commands()
        self._place_nested()
        rows = [self._row(frame) for frame in self.frames]
        if not self.literal:
            # As a list, a dependent command could follow any other.
            fixed = [any(inner.dependent for inner in frame.nested()) for frame in self.frames]
            lists = [row for row, kept in zip(rows, fixed, strict=True) if not kept]
            rows = [
                *fold_lists(self.draft, lists, self.result.lists, self.result.commands),
                *compress(rows, fixed),
            ]
        for more in sorted(self.result.lists):
            self.result.hints[more] = []
        self._count(rows)
        return self.result

    def _root(self, key: Hashable, *hints: str) -> int:
        if key not in self.roots:
            self.roots[key] = self.draft.root()
            self.result.hints[self.roots[key]] = list(hints)
        return self.roots[key]

    def _place_commands(self) -> None:
        joined = []
        for top in self.tops:
            if top.intent == SEQUENCE:
                self.heads[top] = self.result.sequence = self._root(SEQUENCE, "sequence")
                joined += top.nested()
        whole = [top for top in self.tops if top.intent != SEQUENCE]
        alone = [frame for frame in joined if not frame.dependent]
        for frame in [*whole, *alone]:
            self.heads[frame] = self._root(("command", frame.intent), frame.intent)
            self.result.commands[self.heads[frame]] += 1
        if alone:
            command = self._root("command", "command")
            self.result.choices[command] = self.result.commands
            self.callees.update(dict.fromkeys(alone, command))
        for frame in (frame for frame in joined if frame.dependent):
            root = self._root(("part", _outline(frame)), f"{frame.intent} part")
            self.heads[frame] = self.callees[frame] = root

    def _place_nested(self) -> None:
        """Frames of one intent share a root, except in the places where they surely differ."""
        places: defaultdict[tuple[str, str], list[Phrasing]] = defaultdict(list)
        by_intent: dict[str, dict[tuple[str, str], list[Phrasing]]] = {}
        for outer in self.frames:
            for inner in outer.nested():
                if inner not in self.heads and self.literal:
                    root = self._root(_outline(inner), inner.intent)
                    self.heads[inner] = self.callees[inner] = root
                elif inner not in self.heads:
                    place = outer.intent, inner.slot
                    places[place].append(inner)
                    by_intent.setdefault(inner.intent, {}).setdefault(place, []).append(inner)
        for intent, frames in by_intent.items():
            for group in alike({at: list(map(_features, seen)) for at, seen in frames.items()}):
                outer_intent, slot = group[0]
                hints = intent, f"{slot} {intent}", f"{outer_intent} {slot}"
                root = self._root((intent, group[0]), *hints)
                self.heads.update({frame: root for at in group for frame in frames[at]})
        self._choose_callees(places)

    def _choose_callees(self, places: dict[tuple[str, str], list[Phrasing]]) -> None:
        """A slot that takes several kinds of frame takes those of a wider slot too, unless its
        examples surely avoid them."""
        kinds = {at: Counter(self.heads[frame] for frame in seen) for at, seen in places.items()}
        widest_first = sorted(kinds.values(), key=len, reverse=True)
        for (outer, slot), seen in places.items():
            roots = kinds[outer, slot]
            callee = next(iter(roots))
            if len(roots) > 1:
                wider = (other for other in widest_first if other.keys() >= roots.keys())
                pool = next(other for other in wider if avoidance(roots, roots + other) < SURE)
                callee = self._root(frozenset(pool), slot, f"any {slot}")
                self.result.choices.setdefault(callee, Counter()).update(roots)
            self.callees.update(dict.fromkeys(seen, callee))

    def _row(self, frame: Phrasing) -> Row:
        key = frame.intent, frozenset((slot, identity(value)) for slot, value in frame.implied)
        if key not in self.labels:
            self.labels[key] = len(self.draft.labels)
            self.draft.labels.append(Label(frame.intent, frame.implied))
        cells: list[Cell] = [
            (self._atom(p), p.said if isinstance(p, Filled) else "") for p in frame.parts
        ]
        return Row(self.heads[frame], self.labels[key], cells)

    def _atom(self, part: Terminal | Filled | Phrasing) -> int:
        if isinstance(part, Phrasing):
            return self.draft.atom(Item(NonTerminal(str(self.callees[part])), part.slot, part.many))
        key = part if isinstance(part, Terminal) else (part.slot, part.mod, part.said, part.many)
        if key not in self.atoms:
            mod = None if part.mod == SPEECH else part.mod
            if isinstance(part, Terminal):
                item = Item(replace(part, mod=mod))
            else:
                among = self.classes.get((part.slot, part.mod, part.said), ())
                item = Item(Blank(part.slot, mod, among), part.slot, part.many)
            self.atoms[key] = self.draft.atom(item)
            if isinstance(part, Filled) and part.free:
                self.result.free.add(self.atoms[key])
        return self.atoms[key]

    def _count(self, rows: list[Row]) -> None:
        draft, change = self.draft, Change()
        filled: defaultdict[tuple[int, int], list[Slots]] = defaultdict(list)
        for head, label, cells in rows:
            said = [(abs(symbol), wording) for symbol, wording in cells if wording is not None]
            example = Production(head, label, tuple(symbol for symbol, _ in said))
            self.result.examples.setdefault(example, []).append(tuple(w for _, w in said))
            rule = Production(head, label, tuple(symbol for symbol, _ in cells))
            change.add(rule, [1, *(wording is not None for _, wording in cells)])
        for rule in change:
            filled[rule.head, rule.label].append(draft.filled(rule.body))
            draft.repeatable |= _repeated(draft, rule.body)
        draft.bounds = {key: reduce(Slots.union, slots) for key, slots in filled.items()}
        draft.apply(change)


def _repeated(draft: Draft, body: Body) -> int:
    seen = twice = 0
    for symbol in body:
        twice |= seen & draft.slots[abs(symbol)].may
        seen |= draft.slots[abs(symbol)].may
    return twice


def _features(frame: Phrasing) -> list[Hashable]:
    return [
        (part.slot, part.mod) if isinstance(part, Filled) else
        part.slot if isinstance(part, Phrasing) else part
        for part in frame.parts
    ]  # fmt: skip


def _outline(frame: Phrasing) -> Hashable:
    """What two frames share when they have the same template at every depth."""
    implied = frozenset((slot, identity(value)) for slot, value in frame.implied)
    return frame.intent, implied, tuple(_features(frame)), tuple(map(_outline, frame.nested()))
