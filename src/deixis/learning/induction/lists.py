"""Folds lists into recursion, so that examples of two or three values teach any number.

"remove A and B and C" becomes `"remove" A More?`, with `More -> "and" B More?` used twice. Where
the examples show that a list must end or must go on, specialising takes the `?` back.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from deixis.data.meaning import SEQUENCE
from deixis.learning.induction.draft import Draft, Slots
from deixis.learning.induction.evidence import alike

Cell: TypeAlias = tuple[int, str | None]  # a symbol and its wording; None if it was left out

LONGEST_SEPARATOR = 6  # symbols; values further apart stand in different clauses, not in a list


class Row(NamedTuple):
    """One frame of one example, or one further value of a list."""

    head: int
    label: int
    cells: list[Cell]


def fold_lists(
    draft: Draft, rows: list[Row], lists: set[int], commands: Container[int]
) -> list[Row]:
    """The rows with their lists folded, and the rows of the new roots, which join `lists`."""
    roots = _roots(draft, rows)
    folded = []
    for row in rows:
        cells: list[Cell] = []
        done = 0
        for slot, run in _runs(draft, row):
            if more := roots.get((row.head, slot)):
                # A command that is nothing but its list must not shrink to the first value.
                whole = row.head in commands and (run[0], run[-1]) == (0, len(row.cells) - 1)
                needed = len(run) > 1 and (whole or draft.labels[row.label].intent == SEQUENCE)
                goes_on = (more if needed else -more, "" if len(run) > 1 else None)
                cells += [*row.cells[done : run[0] + 1], goes_on]
                for last, this in pairwise(run):
                    link = row.cells[last + 1 : this + 1]
                    folded.append(Row(more, 0, [*link, (-more, None if this == run[-1] else "")]))
                    may = draft.filled(tuple(symbol for symbol, _ in link)).may
                    draft.slots[more] = Slots(draft.slots[more].may | may)
                    lists.add(more)
                done = run[-1] + 1
        folded.append(row._replace(cells=cells + row.cells[done:]))
    return folded


def _runs(draft: Draft, row: Row) -> Iterator[tuple[str, list[int]]]:
    """The indexes of each run of one slot's values. Only words and other lists lie between."""
    items = [draft.items[symbol] for symbol, _ in row.cells]
    values = [(i, item.slot, item.many) for i, item in enumerate(items) if item and item.slot]
    done = -1
    for at, (first, slot, many) in enumerate(values):
        if many and first > done:
            run = [first]
            for index, other, listed in values[at + 1 :]:
                if not listed or index - run[-1] > LONGEST_SEPARATOR + 1:
                    break
                run += [index] if other == slot else []
            done = run[-1]
            yield slot, run


def _roots(draft: Draft, rows: list[Row]) -> dict[tuple[int, str], int]:
    """The root that continues each head's list. Heads share one if their lists look alike."""
    values: defaultdict[tuple[int, str], set[int]] = defaultdict(set)
    links: defaultdict[tuple[int, str], list[list[int]]] = defaultdict(list)
    for row in rows:
        for slot, run in _runs(draft, row):
            symbols = [symbol for symbol, _ in row.cells]
            values[row.head, slot].update(
                symbol for symbol in symbols[run[0] : run[-1] + 1] if draft.slots[symbol].may
            )
            links[row.head, slot] += [symbols[a + 1 : b] for a, b in pairwise(run)]
    kinds: defaultdict[Hashable, list[tuple[int, str]]] = defaultdict(list)
    for place, atoms in values.items():
        kinds[place[1], frozenset(atoms)].append(place)
    roots = {}
    for places in kinds.values():
        for group in alike({place: links[place] for place in places}):
            if any(links[place] for place in group):
                roots.update(dict.fromkeys(group, draft.root()))
    return roots
