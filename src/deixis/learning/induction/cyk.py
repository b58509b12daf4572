"""The revised CYK (D'Ulizia 2009, section 5.5.1): which known rules cover which stretch of a body.

The matrix is filled from short stretches to long ones, as in the thesis, but over rules of any
length, so what stays uncovered is kept as it is and not wrapped in arbitrary binary rules. It
reads the search's own symbols, and so covers the bodies of rules as well as examples.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from math import log
from typing import NamedTuple, TypeAlias

from deixis.learning.induction.draft import Body, Change, Draft, Node, Production, Trie, Usage

_EVEN_ODDS = log(2)  # the cost of an optional symbol, there or not; it only breaks ties


class Edge(NamedTuple):
    """A symbol that derives a stretch. With no rule, it is the body's own symbol."""

    symbol: int
    start: int
    end: int
    uses: int  # fewer than the body's, if the stretch is an optional symbol
    cost: float = 0.0
    rule: Production | None = None
    children: tuple[Edge | None, ...] = ()  # None where an optional symbol is left out

    def walk(self) -> Iterator[Edge]:
        yield self
        for child in self.children:
            if child:
                yield from child.walk()


# For each start, each symbol and each end, the cheapest edge.
Matrix: TypeAlias = list[dict[int, dict[int, Edge]]]


def cover(
    draft: Draft, body: Body, usage: Usage, aliases: Mapping[int, Body] | None = None
) -> Matrix:
    """The phrases over each stretch. A symbol also stands for its `aliases`."""
    matrix: Matrix = [{} for _ in range(len(body) + 1)]
    entries = draft.phrase_bodies.entries
    for start in reversed(range(len(body))):
        cell, symbol = matrix[start], abs(body[start])
        symbols = aliases.get(symbol, (symbol,)) if aliases else (symbol,)
        agenda = [Edge(each, start, start + 1, usage[start + 1]) for each in symbols]
        while agenda:
            edge = agenda.pop()
            ends = cell.setdefault(edge.symbol, {})
            if edge.end not in ends or edge.cost < ends[edge.end].cost:
                ends[edge.end] = edge
                if entries.get(edge.symbol):
                    agenda += _grown(draft, draft.phrase_bodies, matrix, edge, usage[0])
    return matrix


def readings(
    draft: Draft, body: Body, uses: int = 1, aliases: Mapping[int, Body] | None = None
) -> list[Edge]:
    """The derivations of a whole example from any root."""
    matrix = cover(draft, body, (uses,) * (len(body) + 1), aliases)
    return [
        edge
        for symbol, ends in matrix[0].items()
        if symbol in draft.root_bodies.entries
        for first in ends.values()
        for edge in _grown(draft, draft.root_bodies, matrix, first, uses)
        if edge.end == len(body)
    ]


def count(draft: Draft, edge: Edge, change: Change) -> None:
    """Add the uses of an edge's rules to a change."""
    if edge.rule and edge.uses and edge.symbol not in draft.written:
        change.add(edge.rule, [edge.uses, *(c.uses if c else 0 for c in edge.children)])
        for child in edge.children:
            if child and child.rule:
                count(draft, child, change)


def _grown(draft: Draft, trie: Trie, matrix: Matrix, first: Edge, uses: int) -> Iterator[Edge]:
    """The edges that begin with `first`. What may be absent only fits where it may be absent."""
    stack: list[tuple[Node, int, float, tuple[Edge | None, ...]]] = []
    for node, (skipped, optional) in trie.entries[first.symbol].items():
        if optional or first.uses == uses:
            cost = first.cost + _EVEN_ODDS * (skipped + optional)
            stack.append((node, first.end, cost, (None,) * skipped + (first,)))
        elif not skipped:
            for rule in node.rules:
                cost = first.cost + log(draft.uses[rule.head] / draft.usage[rule][0])
                yield Edge(rule.head, first.start, first.end, first.uses, cost, rule, (first,))
    cheapest: dict[tuple[Node, int], float] = {}
    while stack:
        node, end, cost, children = stack.pop()
        if cheapest.get((node, end), cost + 1) <= cost:
            continue
        cheapest[node, end] = cost
        for rule in node.rules:
            total = cost + log(draft.uses[rule.head] / draft.usage[rule][0])
            yield Edge(rule.head, first.start, end, uses, total, rule, children)
        if not node.children:
            continue
        for child in node.optional:
            stack.append((child, end, cost + _EVEN_ODDS, (*children, None)))
        cell, onward = matrix[end], node.children
        few = len(onward) <= 2 * len(cell)
        for symbol in onward if few else [s for c in cell for s in (c, -c) if s in onward]:
            if ends := cell.get(abs(symbol)):
                spent = cost + _EVEN_ODDS if symbol < 0 else cost
                for edge in ends.values():
                    if symbol < 0 or edge.uses == uses:
                        stack.append(
                            (onward[symbol], edge.end, spent + edge.cost, (*children, edge))
                        )
