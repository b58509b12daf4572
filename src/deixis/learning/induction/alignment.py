"""Lines up two rules from both ends, through the phrases that are already known.

What is left in the middle is where they differ in a new way, and what the merge step works on.
"""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from deixis.learning.induction.cyk import Edge, cover
from deixis.learning.induction.draft import Body, Draft, Production
from deixis.learning.induction.guards import Guards

Column: TypeAlias = tuple[Edge | None, Edge | None]  # one symbol over each rule, or over one


class Covered:
    """A rule, with the longest edge of each symbol that starts or ends at each position."""

    __slots__ = ("body", "ends", "matrix", "rule", "solid", "spare", "starts", "symbols", "usage")

    def __init__(self, draft: Draft, rule: Production) -> None:
        self.rule, self.body, self.usage = rule, rule.body, draft.usage[rule]
        self.matrix = cover(draft, rule.body, self.usage)
        self.starts: list[dict[int, Edge]] = [{} for _ in self.matrix]
        self.ends: list[dict[int, Edge]] = [{} for _ in self.matrix]
        for start, cell in enumerate(self.matrix):
            for symbol, ends in cell.items():
                if symbol != rule.head or not draft.is_phrase(symbol):
                    self.starts[start][symbol] = ends[max(ends)]
                    for end, edge in ends.items():
                        self.ends[end].setdefault(symbol, edge)
        # The symbols that only the same symbol in another rule can match.
        self.symbols = {symbol for cell in self.starts for symbol in cell}
        self.solid, reach, spare = set(), 0, []
        for start, symbol in enumerate(rule.body):
            for edge in self.starts[start].values():
                if draft.mentions.get(-edge.symbol):
                    spare.append(edge)
                    reach = max(reach, edge.end)
                elif edge.rule:
                    reach = max(reach, edge.end)
            if reach <= start:
                self.solid.add(symbol)
        # What is optional somewhere, by its end and by its start. This rule's own comes first.
        self.spare: tuple[dict[int, list[Edge]], dict[int, list[Edge]]] = {}, {}
        for edge in sorted(
            spare, key=lambda e: (max(rule.body[e.start : e.end]) > 0, e.start - e.end)
        ):
            self.spare[False].setdefault(edge.end, []).append(edge)
            self.spare[True].setdefault(edge.start, []).append(edge)

    def distance(self, other: Covered) -> int:
        """A quick lower bound on what an alignment leaves unmatched."""
        return len(self.solid - other.symbols) + len(other.solid - self.symbols)

    def over(self, start: int, end: int) -> list[Edge]:
        return [ends[end] for ends in self.matrix[start].values() if end in ends]


class Alignment(NamedTuple):
    left: tuple[Column, ...]
    right: tuple[Column, ...]  # from the end inwards
    spans: tuple[int, int, int, int]  # the start and end of the middle, in each rule

    @property
    def unmatched(self) -> int:
        return self.spans[1] - self.spans[0] + self.spans[3] - self.spans[2]

    def middles(self, a: Covered, b: Covered) -> tuple[Body, Body]:
        return a.body[self.spans[0] : self.spans[1]], b.body[self.spans[2] : self.spans[3]]


def alignments(guards: Guards, a: Covered, b: Covered) -> list[Alignment]:
    """Ways to line up two rules, each leaving less in the middle than the one before."""
    found = [Alignment((), (), (0, len(a.body), 0, len(b.body)))]
    for forwards in (True, False):
        found[0] = _matched(a, b, found[0], forwards)
    for forwards in (True, False):
        passed = found[-1]
        while further := _passed(guards, a, b, passed, forwards):
            passed = _matched(a, b, further, forwards)
            found.append(passed)
    return found


def _matched(a: Covered, b: Covered, alignment: Alignment, forwards: bool) -> Alignment:
    """Go on while one symbol covers the next stretch of both rules."""
    i, j, k, m = alignment.spans
    columns: list[Column] = []
    while i < j and k < m:
        ours, theirs = (a.starts[i], b.starts[k]) if forwards else (a.ends[j], b.ends[m])
        best, widest = None, 0
        for symbol, x in ours.items():
            if (y := theirs.get(symbol)) and i <= x.start and x.end <= j:
                width = x.end - x.start + y.end - y.start
                fits = width > widest and k <= y.start and y.end <= m
                if fits and not (x.rule and a.body[x.start : x.end] == b.body[y.start : y.end]):
                    best, widest = (x, y), width
        if best is None:
            break
        columns.append(best)
        if forwards:
            i, k = best[0].end, best[1].end
        else:
            j, m = best[0].start, best[1].start
    return _extended(alignment, columns, forwards, (i, j, k, m)) if columns else alignment


def _passed(
    guards: Guards, a: Covered, b: Covered, alignment: Alignment, forwards: bool
) -> Alignment | None:
    """Pass over one stretch of one rule, if it is optional there or is known to be elsewhere.

    It then stands beside what the other rule has at that point, so an example must show the two
    in that order. Otherwise they may well be two wordings of one thing.
    """
    spans = alignment.spans
    for side, covered in enumerate((a, b)):
        start, end = spans[2 * side : 2 * side + 2]
        for edge in covered.spare[forwards].get(start if forwards else end, ()):
            if start <= edge.start and edge.end <= end:
                rest = alignment.middles(a, b)[1 - side]
                order = ((edge.symbol,), rest) if forwards else (rest, (edge.symbol,))
                # A lone symbol is a rival for what lies behind the stretch, if anything does.
                lone = len(rest) == 1 and rest[0] > 0 and edge.end - edge.start < end - start
                if not rest or (lone and covered.body[edge.start] < 0) or guards.follows(*order):
                    moved = list(spans)
                    moved[2 * side + (not forwards)] = edge.end if forwards else edge.start
                    column = (None, edge) if side else (edge, None)
                    return _extended(
                        alignment, [column], forwards, (moved[0], moved[1], moved[2], moved[3])
                    )
    return None


def _extended(
    alignment: Alignment, columns: list[Column], forwards: bool, spans: tuple[int, int, int, int]
) -> Alignment:
    if forwards:
        return Alignment((*alignment.left, *columns), alignment.right, spans)
    return Alignment(alignment.left, (*alignment.right, *columns), spans)
