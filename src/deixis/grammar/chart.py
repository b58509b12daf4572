"""The one parser: weighted and left to right (Earley 1970), with Knuth's (1977) cheapest-first
order inside each column.

Items carry their slots, so the k that are kept for each state are k different meanings and not k
derivations of one. Streams, repairs and the binding of gestures all reach it as `Moves`.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from heapq import heapify, heappop, heappush
from typing import NamedTuple, TypeAlias

from deixis.data.errors import InputError
from deixis.data.limits import MAX_CHART_ITEMS
from deixis.data.meaning import sequence
from deixis.grammar.derivation import Finished, Parse, Trace, in_time, said
from deixis.grammar.moves import Moves, Step
from deixis.grammar.network import Arc, Gap, Key, Machine, Network, State
from deixis.grammar.rules import START, Item, NonTerminal, Rule, Terminal
from deixis.grammar.semantics import Bindings, Opened, bind, synthesize

# Cost, serial number, own penalty, least penalty before its origin, state, origin, slots, trace.
# A penalty is the part of a cost that the moves handed in; the rest comes from probabilities.
_Item: TypeAlias = tuple[float, int, float, float, State, int, Bindings, Trace]
SLOTS_A_STEP = 8  # that take about as long to gather as one item takes to make
_Kept: TypeAlias = dict[tuple[State, int], tuple[float, list[Bindings]]]  # with the least cost
_Waiting: TypeAlias = list[tuple[_Item, list[Arc]]]
# What a rule costs between two positions, beyond its probability. Never negative.
Weigh: TypeAlias = Callable[[Rule, int, int], float]


class TooAmbiguousError(InputError):
    """A parse took more steps than it may."""


class Expected(NamedTuple):
    """What may come after a prefix."""

    words: frozenset[Key]
    blanks: frozenset[Key]
    complete: bool  # whether the prefix is a sentence already


def parse(
    network: Network,
    moves: Moves,
    k: int = 1,
    budget: float = math.inf,
    *,
    margin: float = math.inf,
    weigh: Weigh | None = None,
) -> list[Parse]:
    """The k cheapest parses with different meanings, among those whose moves fit the budget.

    A phrase's other readings are dropped once they cost `margin` more than its best.
    """
    best: dict[Bindings, Parse] = {}
    for cost, penalty, bindings, trace, last in sorted(
        _Chart(network, moves, k, budget, margin, weigh).run(), key=lambda found: found[0]
    ):
        frames = [value.frame() for _, value, _ in bindings if isinstance(value, Opened)]
        if frames and bindings not in best and len(best) < k:
            best[bindings] = Parse(sequence(frames), cost, penalty, trace, last)
    return list(best.values())


def expected(network: Network, moves: Moves, budget: float = math.inf) -> Expected:
    """Read the moves as a prefix, and say what the grammar could take next."""
    chart = _Chart(network, moves, 1, budget)
    complete = bool(chart.run())
    words: set[Key] = set()
    blanks: set[Key] = set()
    for state in chart.last_states:
        words.update(state.words, *(machine.first_words for machine in state.calls))
        blanks.update(state.blanks, *(machine.first_blanks for machine in state.calls))
    return Expected(frozenset(words), frozenset(blanks), complete)


class _Chart:
    def __init__(
        self,
        network: Network,
        moves: Moves,
        k: int,
        budget: float,
        margin: float = math.inf,
        weigh: Weigh | None = None,
    ) -> None:
        self.margin, self.weigh = margin, weigh
        self.moves, self.k, self.budget = moves, k, budget
        # Above the start symbol stand two states: before a command, and after one.
        above = Machine("")
        self.before, self.after = above.start, State(above)
        self.before.calls[network.start] = [Arc(self.after, Item(NonTerminal(START)), Gap())]
        self.columns: dict[int, list[_Item]] = {0: [(0.0, 0, 0.0, 0.0, self.before, 0, (), None)]}
        self.positions = [0]
        self.waiting: dict[int, dict[Machine, _Waiting | None]] = {}
        self.serial = 0
        self.last_states: list[State] = []

    def run(self) -> list[tuple[float, float, Bindings, Trace, Step]]:
        found = []
        while self.positions:
            position = heappop(self.positions)
            items = self._complete(self.columns.pop(position), position)
            if last := self.moves.finish(position):
                for cost, _, penalty, before, state, _, bindings, trace in items:
                    if before + penalty + last.cost <= self.budget:
                        self.last_states.append(state)
                        if state is self.after:
                            totals = (cost + last.cost, penalty + last.cost)
                            found.append((*totals, bindings, trace, last))
            self._predict_and_scan(position, items)
            self._spend(0)
        return found

    def _spend(self, steps: int) -> None:
        """Counts work that makes no item. One column alone can hold more than the limit."""
        self.serial += steps
        if self.serial > MAX_CHART_ITEMS:
            raise TooAmbiguousError(
                "this utterance can be parsed in too many ways",
                "Shorten it, or make the hand-written rules less ambiguous",
            )

    def _said(self, trace: Trace) -> str:
        words = said(trace)
        self._spend(words.count(" "))
        return words

    def _complete(self, agenda: list[_Item], position: int) -> list[_Item]:
        """Earley's completer. Returns the column's items, k at most for a state and an origin."""
        if len(agenda) == 1 and not agenda[0][4].ends:
            return agenda
        heapify(agenda)
        kept: _Kept = {}
        items = []
        while agenda:
            item = heappop(agenda)
            state = item[4]
            least, rivals = kept.setdefault((state, item[5]), (item[0], []))
            if len(rivals) < self.k and item[0] <= least + self.margin and item[6] not in rivals:
                rivals.append(item[6])
                items.append(item)
                if state.ends:
                    for parent in self._parents(item, position, kept):
                        heappush(agenda, parent)
        return items

    def _parents(self, item: _Item, position: int, kept: _Kept) -> Iterator[_Item]:
        """The items that were waiting for this finished one, each moved past it."""
        cost, _, penalty, _, state, origin, bindings, trace = item
        for rule, end in state.ends:
            self._spend(len(bindings) // SLOTS_A_STEP)
            above = synthesize(rule, bindings)
            if above is None:
                continue
            if rule.within is not None:
                self._said(trace)  # for its count: both walk the whole derivation
                if not in_time(trace, rule.within):
                    continue
            own = cost + end.cost + (self.weigh(rule, origin, position) if self.weigh else 0.0)
            if own == math.inf:
                continue
            finished = Finished(rule, trace, end.missing)
            for parent, arcs in self.waiting[origin][state.machine] or ():
                for arc in arcs:
                    total = parent[0] + arc.gap.cost + own
                    full = kept.get((arc.target, parent[5]))
                    if full and (len(full[1]) == self.k or total > full[0] + self.margin):
                        continue
                    spent = parent[2] + arc.gap.penalty + penalty + end.penalty
                    if parent[3] + spent <= self.budget:
                        passed = above
                        if arc.item.slot:
                            passed = bind(arc.item, above, partial(self._said, trace))
                        self.serial += 1
                        yield (
                            total, self.serial, spent,
                            parent[3], arc.target, parent[5], parent[6] + passed,
                            (parent[7], arc, finished),
                        )  # fmt: skip

    def _predict_and_scan(self, position: int, items: list[_Item]) -> None:
        moves, words = self.moves, self.moves.words(position)
        keys = set(words)  # compared with another set, it hashes nothing again
        # Who waits here for each machine that was asked for; None if it cannot begin here.
        waiting: dict[Machine, _Waiting | None] = {}
        self.waiting[position] = waiting
        unfilled: set[Key] = set()  # the blanks that were found to have no value here
        # Least penalised last, so that it is the first to predict and sets the bound for pruning.
        if len(items) > 1:
            items.sort(key=lambda item: -item[2] - item[3])
        while items:
            item = items.pop()
            state = item[4]
            if state.words:
                for key, steps in words.items():
                    if key in state.words:
                        for step in steps:
                            self._scan(item, state.words[key], step, key[0])
            for key, arcs in state.blanks.items():
                if key not in unfilled:
                    if not (steps := moves.fills(key, position)):
                        unfilled.add(key)
                    for step in steps:
                        self._scan(item, arcs, step, key[0])
            for machine, arcs in state.calls.items():
                if machine not in waiting:
                    if machine.first_words.isdisjoint(keys) and (
                        machine.first_blanks <= unfilled
                        or not self._opens_with_value(machine, position, unfilled)
                    ):
                        waiting[machine] = None
                        continue
                    waiting[machine] = []
                    before = item[2] + item[3]
                    items.append((0.0, 0, 0.0, before, machine.start, position, (), None))
                if (parents := waiting[machine]) is not None:
                    parents.append((item, arcs))
            if state is self.after:
                for step in moves.joins(position):
                    self._scan(item, [Arc(self.before, Item(Terminal("")), Gap())], step, "")

    def _opens_with_value(self, machine: Machine, position: int, unfilled: set[Key]) -> bool:
        for key in machine.first_blanks - unfilled:
            if self.moves.fills(key, position):
                return True
            unfilled.add(key)
        return False

    def _scan(self, item: _Item, arcs: list[Arc], step: Step, mod: str) -> None:
        cost, _, penalty, before, _, origin, bindings, trace = item
        for arc in arcs:
            target, scanned, gap = arc
            spent = penalty + gap.penalty + step.cost
            if before + spent > self.budget:
                continue
            value = step.value
            if value is None and scanned.slot and isinstance(scanned.symbol, Terminal):
                value = scanned.symbol.val
            slots = bindings if value is None else (*bindings, (scanned.slot, value, scanned.many))
            if step.target not in self.columns:
                self.columns[step.target] = []
                heappush(self.positions, step.target)
            self.serial += 1
            self.columns[step.target].append((
                cost + gap.cost + step.cost, self.serial, spent, before, target, origin, slots,
                (trace, arc, (step, mod)),
            ))  # fmt: skip
