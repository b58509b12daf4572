"""Chooses each symbol's label and line together, by a beam search from left to right."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from heapq import nsmallest
from itertools import product
from typing import NamedTuple

import numpy as np

from deixis.data.limits import MAX_FORMULA_DEPTH
from deixis.formulas.ink import network, offsets
from deixis.formulas.ink.hand import Hand
from deixis.formulas.ink.offsets import Line, Placed, is_within, stance_of
from deixis.formulas.ink.page import Group, around
from deixis.formulas.ink.regions import Holder, Piece, holders
from deixis.formulas.ink.spelling import ABOVE, BAR, END, INDEX, ROOT, SUB, SUP
from deixis.formulas.units import too_deep

PLACE_WEIGHT = 0.8  # a symbol is compared with several others, which are not independent witnesses
INNER_READINGS = 5  # of a fraction or a root
EMPTY_ROOT = 6.0  # a root sign that holds nothing is read as a v
RAISED_DOT = 0.25  # of its neighbour's height; a dot above that multiplies


class Laid(NamedTuple):
    """A reading: its symbols and offsets, and the strokes of those that are drawn."""

    cost: float
    tokens: tuple[str, ...]
    groups: tuple[Group, ...]


class _Choice(NamedTuple):
    name: str
    placed: Placed
    laid: Laid


class _Partial(NamedTuple):
    cost: float
    last: dict[Line, _Choice]  # on each line that is open
    chosen: tuple[tuple[Line, _Choice], ...]


class Layout:
    """For one page. `link` gives the cost of one symbol or offset following another."""

    def __init__(self, hand: Hand, link: Callable[[str, str], float], beam: int) -> None:
        self._hand, self._link, self._beam = hand, link, beam
        self._relations: dict[tuple[Placed, Placed], list[float]] = {}
        self._regions: dict[frozenset[Group], list[Laid]] = {}

    def readings(self, pieces: Sequence[Piece], depth: int = 0) -> list[Laid]:
        if depth > MAX_FORMULA_DEPTH:
            raise too_deep()
        key = frozenset(piece.group for piece in pieces)
        if key not in self._regions:
            held, free = holders(pieces)
            atoms = [*(self._held(holder, depth + 1) for holder in held), *map(_plain, free)]
            partials = [_Partial(0.0, {}, ())]
            for choices in sorted(atoms, key=lambda choices: choices[0].placed.box.left):
                partials = self._extended(partials, choices)
            self._regions[key] = sorted(map(self._finished, partials))
        return self._regions[key]

    def _held(self, holder: Holder, depth: int) -> list[_Choice]:
        sign, found = (holder.piece.group,), []
        firsts, seconds = (self.readings(part, depth) for part in holder[3:])
        for a, b in nsmallest(
            INNER_READINGS, product(firsts, seconds), lambda p: p[0].cost + p[1].cost
        ):
            name, groups = holder.label, a.groups + sign + b.groups
            if name == "-":
                name, tokens = BAR, (ABOVE, *a.tokens, BAR, *b.tokens, END)
            elif name == "√":
                name, tokens = ROOT, (*_led(INDEX, a.tokens)[:-1], ROOT, *b.tokens, END)
            else:
                tokens = (name, *_led(SUB, a.tokens), *_led(SUP, b.tokens))
                groups = sign + a.groups + b.groups
            inner = holder.first + holder.second if name in (BAR, ROOT) else ()
            box = around([piece.box for piece in (holder.piece, *inner)])
            placed = Placed(box, holder.piece.box.y, stance_of(name))
            found.append(_Choice(name, placed, Laid(holder.cost + a.cost + b.cost, tokens, groups)))
        return found

    def _extended(self, partials: list[_Partial], choices: list[_Choice]) -> list[_Partial]:
        self._relate(
            {(a.placed, b.placed) for p in partials for a in p.last.values() for b in choices}
        )
        options = []
        for partial in partials:
            last = partial.last
            for line in offsets.open_lines(list(last)):
                implied = [(c.placed, offsets.relation(at, line)) for at, c in last.items()]
                cost = partial.cost + sum(
                    self._link(c.name, END)
                    for at, c in last.items()
                    if at != line and is_within(at, line)
                )
                before = last[line].name if line in last else line[-1] if line else ABOVE
                if line and line not in last:
                    cost += self._link(last[line[:-1]].name, before)
                for choice in choices:
                    fit = sum(self._relations[placed, choice.placed][n] for placed, n in implied)
                    own = choice.laid.cost + self._link(before, choice.name) + PLACE_WEIGHT * fit
                    options.append((cost + own, partial, line, choice))
        return [
            _Partial(
                cost,
                {at: c for at, c in partial.last.items() if not is_within(at, line)}
                | {line: choice},
                (*partial.chosen, (line, _dotted(choice, partial.last.get(line)))),
            )
            for cost, partial, line, choice in nsmallest(self._beam, options, lambda o: o[0])
        ]

    def _relate(self, pairs: set[tuple[Placed, Placed]]) -> None:
        if new := sorted(pairs - self._relations.keys()):
            inputs = np.array([offsets.features(*pair) for pair in new], np.float32)
            self._relations.update(
                zip(new, network.costs(self._hand.places, inputs).tolist(), strict=True)
            )

    def _finished(self, partial: _Partial) -> Laid:
        parts = list(_in_order(partial.chosen, ()))
        return Laid(
            partial.cost + sum(self._link(choice.name, END) for choice in partial.last.values()),
            tuple(token for part in parts for token in part.tokens),
            tuple(group for part in parts for group in part.groups),
        )


def _led(offset: str, tokens: tuple[str, ...]) -> tuple[str, ...]:
    return (offset, *tokens, END) if tokens else ()


def _plain(piece: Piece) -> list[_Choice]:
    labels = (("v", c + EMPTY_ROOT) if label == "√" else (label, c) for label, c in piece.labels)
    return [
        _Choice(
            label,
            Placed(piece.box, piece.box.y, stance_of(label)),
            Laid(cost, (label,), (piece.group,)),
        )
        for label, cost in labels
    ]


def _dotted(choice: _Choice, before: _Choice | None) -> _Choice:
    if choice.name != "." or before is None:
        return choice
    box = before.placed.box
    raised = before.name != "." and choice.placed.axis < box.bottom - RAISED_DOT * box.height
    return choice._replace(laid=choice.laid._replace(tokens=("⋅",))) if raised else choice


def _in_order(chosen: Sequence[tuple[Line, _Choice]], line: Line) -> Iterator[Laid]:
    """Each symbol of the line, followed by its subscript and then its superscript."""
    own = [n for n, (at, _) in enumerate(chosen) if at == line]
    for start, end in zip(own, [*own[1:], len(chosen)], strict=False):
        yield chosen[start][1].laid
        for offset in (SUB, SUP):
            if script := list(_in_order(chosen[start + 1 : end], (*line, offset))):
                yield from (Laid(0.0, (offset,), ()), *script, Laid(0.0, (END,), ()))
