"""The merge and optional steps (D'Ulizia 2009, section 5.5.2.2), on two rules of one meaning.

The two become one rule, in which their difference is an optional symbol, a new phrase with two
wordings, or one more wording of a known phrase. The most alike pairs go first, so that by the
time two distant rules meet, most of what sets them apart is known.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from deixis.learning.induction.alignment import Alignment, Column, Covered, alignments
from deixis.learning.induction.cyk import count
from deixis.learning.induction.draft import Body, Change, Draft, Production, Usage
from deixis.learning.induction.guards import Guards
from deixis.learning.induction.phrases import inline_trivial
from deixis.learning.induction.steps import Journal, Step

# These bound the work for each rule, which keeps the search linear in the number of examples.
MOST_PARTNERS = 4
MOST_SCANNED = 60
MOST_REVISITED = 40  # rules that are lined up afresh when a phrase gains a wording
# Rules and second looks at them, together. A regular language shrinks to a few dozen rules and
# repays a second look; free speech stays at hundreds, and there it only costs time.
ALLOWANCE = 400
SLACK = 3  # symbols that two rules may differ in beyond those they share, and still be merged


class _Stretch(NamedTuple):
    body: Body
    usage: Usage


class _Middle(NamedTuple):
    """A symbol for the difference between two rules, and what it takes to have it."""

    symbol: int
    step: Step


class Merger:
    def __init__(self, journal: Journal) -> None:
        self._journal, self._draft = journal, journal.draft
        self._covered: dict[Production, Covered] = {}
        self._queue: list[tuple[tuple[int, ...], Production, Production]] = []
        self._ranks: dict[tuple[Production, Production], tuple[int, ...]] = {}
        self._met: set[Production] = set()
        self._second_looks = 0

    def affords(self, looks: int) -> bool:
        """Whether there is allowance left to look at this many rules again."""
        return self._second_looks + looks + len(self._draft.usage) <= ALLOWANCE

    def run(self) -> None:
        """Merge until no pair saves bits. A later run only looks at rules that are new."""
        draft = self._draft
        self._covered.clear()
        self._meet([rule for rule in draft.learned() if rule not in self._met])
        while self._queue:
            rank, a, b = heappop(self._queue)
            if self._ranks.get((a, b)) != rank:
                continue
            del self._ranks[a, b]
            if a in draft.usage and b in draft.usage:
                done = len(self._journal.taken)
                steps = _steps(draft, self._journal.guards, Covered(draft, a), Covered(draft, b))
                if change := self._journal.take_best(steps):
                    inline_trivial(self._journal, [rule.head for rule in change])
                    self._meet(self._affected(done))

    def _affected(self, done: int) -> list[Production]:
        """The rules that the latest steps made, and those in which a new wording may occur."""
        draft = self._draft
        found: dict[Production, None] = {}
        for change, before in self._journal.taken[done:]:
            for rule in change:
                if before[rule] is None and rule in draft.usage:
                    found[rule] = None
                    news = [-s for s in rule.body if s < 0 and draft.mentions[s] == 1]
                    if draft.is_phrase(rule.head):
                        required = (symbol for symbol in rule.body if symbol > 0)
                        news.append(min(required, key=lambda s: len(draft.users[s])))
                    for symbol in news:
                        self._revisit(draft.users[symbol], found)
        return [rule for rule in found if rule.head not in draft.written]

    def _revisit(self, rules: dict[Production, None], found: dict[Production, None]) -> None:
        if len(rules) <= MOST_REVISITED and self.affords(len(rules)):
            self._second_looks += len(rules)
            found.update(rules)
        elif len(rules) <= ALLOWANCE:
            self._met.difference_update(rules)

    def _meet(self, rules: list[Production]) -> None:
        self._met.update(rules)
        for rule in rules:
            self._covered.pop(rule, None)
        pairs = ((r, p) if r < p else (p, r) for r in rules for p in self._partners(r))
        for pair in dict.fromkeys(pairs):
            rank = _rank(self._journal.guards, *map(self._cover, pair))
            if rank and self._ranks.get(pair) != rank:
                self._ranks[pair] = rank
                heappush(self._queue, (rank, *pair))

    def _cover(self, rule: Production) -> Covered:
        if rule not in self._covered:
            self._covered[rule] = Covered(self._draft, rule)
        return self._covered[rule]

    def _partners(self, rule: Production) -> list[Production]:
        """The nearest rules of the same meaning. Of many, those that share a rare symbol."""
        draft, covered = self._draft, self._cover(rule)
        pool: Iterable[Production] = draft.rules[rule.head]
        if len(draft.rules[rule.head]) > MOST_SCANNED:
            users = sorted((draft.users[abs(symbol)] for symbol in rule.body), key=len)
            pool = dict.fromkeys(islice((u for us in users for u in reversed(us)), MOST_SCANNED))
        near = []
        for other in pool:
            if other.label == rule.label and other.head == rule.head and other != rule:
                theirs = self._cover(other)
                shared = len(covered.symbols & theirs.symbols)
                if shared and (distance := covered.distance(theirs)) <= shared + SLACK:
                    near.append((distance + len(covered.symbols ^ theirs.symbols), other))
        return [other for _, other in sorted(near)[:MOST_PARTNERS]]


def _closest(guards: Guards, a: Covered, b: Covered) -> Alignment | None:
    """The alignment that leaves least, of those that share enough and leave bodies for rules."""
    for alignment in reversed(alignments(guards, a, b)):
        shared = sum(1 for x, y in (*alignment.left, *alignment.right) if x and y)
        middles = alignment.middles(a, b)
        sound = all(len(middle) <= 1 or max(middle) > 0 for middle in middles)
        if shared and sound and alignment.unmatched <= shared + SLACK:
            return alignment
    return None


def _rank(guards: Guards, a: Covered, b: Covered) -> tuple[int, ...] | None:
    """How far apart two rules are, in new ways and in known ways. Common rules go first."""
    if (alignment := _closest(guards, a, b)) is None:
        return None
    columns = (*alignment.left, *alignment.right)
    known = sum(not (x and y and x.rule == y.rule) for x, y in columns)
    return alignment.unmatched + known, alignment.unmatched, -a.usage[0] - b.usage[0]


def _steps(draft: Draft, guards: Guards, a: Covered, b: Covered) -> Iterator[Step]:
    if alignment := _closest(guards, a, b):
        i, j, k, m = alignment.spans
        x, y = _stretch(a, i, j), _stretch(b, k, m)
        if not alignment.unmatched:
            yield _merged(draft, a, b, alignment, None, 0)
        elif not _neighbours(draft, guards, x.body, y.body):
            for middle in _middles(draft, a, b, alignment):
                yield _merged(draft, a, b, alignment, middle, x.usage[0] + y.usage[0])


def _neighbours(draft: Draft, guards: Guards, x: Body, y: Body) -> bool:
    """Whether two stretches are said one after the other, and so are not rivals for one place."""
    if not x or not y or draft.filled(x).may & draft.filled(y).may:
        return False
    return guards.follows(x, y) or guards.follows(y, x)


def _stretch(covered: Covered, start: int, end: int) -> _Stretch:
    """A stretch as the body of a rule. A lone symbol leaves its `?` behind."""
    body, present = covered.body[start:end], covered.usage[start + 1 : end + 1]
    if len(body) == 1:
        return _Stretch((abs(body[0]),), (present[0], present[0]))
    return _Stretch(body, (covered.usage[0] if body else 0, *present))


def _middles(draft: Draft, a: Covered, b: Covered, alignment: Alignment) -> Iterator[_Middle]:
    sides = [(a, *alignment.spans[:2]), (b, *alignment.spans[2:])]
    stretches = [_stretch(*side) for side in sides]
    said = [stretch for stretch in stretches if stretch.body]
    if not all(stretch.usage[0] for stretch in said):
        return
    first, second = alignment.middles(a, b)
    if len(said) == 1 and len(said[0].body) == 1:
        yield _Middle(said[0].body[0], Step(Change(), ((first, second),)))
        return
    yield _new_phrase(draft, said, (first, second))
    for side, other in zip(sides, reversed(stretches), strict=True):
        for edge in side[0].over(*side[1:]):
            if draft.is_learned(edge.symbol) or (edge.rule and not other.body):
                change = Change()
                count(draft, edge, change)
                if other.body:
                    change.add(Production(edge.symbol, 0, other.body), other.usage)
                swaps = (first, second), ((edge.symbol,), other.body)
                yield _Middle(edge.symbol, Step(change, swaps))


def _new_phrase(draft: Draft, said: list[_Stretch], swap: tuple[Body, Body]) -> _Middle:
    """A phrase with these wordings. One that nothing else uses hands its own wordings over."""
    phrase, change = draft.phrase(stretch.body for stretch in said), Change()
    for body, usage in said:
        mentions = draft.mentions[body[0]] + draft.mentions[-body[0]]
        if len(body) == 1 and mentions == 1 and draft.is_learned(body[0]):
            for rule in draft.rules[body[0]]:
                change.move(rule, rule._replace(head=phrase), draft.usage[rule])
        else:
            change.add(Production(phrase, 0, body), usage)
    return _Middle(phrase, Step(change, (swap,)))


def _merged(
    draft: Draft, a: Covered, b: Covered, alignment: Alignment, middle: _Middle | None, uses: int
) -> Step:
    change = middle.step.change if middle else Change()
    swaps = list(middle.step.swaps) if middle else []
    cells = [_cell(draft, a, b, column, change, swaps) for column in alignment.left]
    if middle:
        optional = any(max(body, default=0) <= 0 for body in alignment.middles(a, b))
        cells.append((-middle.symbol if optional else middle.symbol, uses))
    cells += [_cell(draft, a, b, column, change, swaps) for column in reversed(alignment.right)]
    change.add(a.rule, a.usage, -1)
    change.add(b.rule, b.usage, -1)
    merged = a.rule._replace(body=tuple(symbol for symbol, _ in cells))
    change.add(merged, [a.usage[0] + b.usage[0], *(present for _, present in cells)])
    return Step(change, tuple(swaps))


def _cell(
    draft: Draft,
    a: Covered,
    b: Covered,
    column: Column,
    change: Change,
    swaps: list[tuple[Body, Body]],
) -> tuple[int, int]:
    """A column's symbol in the merged rule, and how often it is present."""
    symbol = present = 0
    stretches = []
    for covered, edge in zip((a, b), column, strict=True):
        stretches.append(covered.body[edge.start : edge.end] if edge else ())
        if edge:
            symbol, present = edge.symbol, present + edge.uses
            count(draft, edge, change)
    if any(max(stretch, default=0) <= 0 for stretch in stretches):
        symbol = -symbol
    swaps += [(stretch, (symbol,)) for stretch in stretches if stretch != (symbol,)]
    return symbol, present
