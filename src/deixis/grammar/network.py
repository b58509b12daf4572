"""A grammar compiled for parsing: one automaton for each non-terminal and inherited modality.

Rules that begin alike share states, and optional items are folded into the arcs, so that the
parser never follows an arc that reads nothing.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from deixis.data.errors import InputError
from deixis.data.limits import MAX_NETWORK_STEPS, MAX_RULE_CHAIN, MAX_STEPS_AN_ITEM
from deixis.data.utterance import SPEECH
from deixis.grammar.rules import START, Blank, Grammar, Item, NonTerminal, Rule, Terminal

Key: TypeAlias = tuple[str, str]  # a modality, with a normalised word or with a blank's source
MOST_MISSING = 2  # items supplied in a row; more is a fragment, not a slip
LOOKUPS_A_STEP = 32  # in a set, which take about as long as making one arc


class Gap(NamedTuple):
    """What passing over items costs, and the words that were supplied for them."""

    cost: float = 0.0
    penalty: float = 0.0
    missing: tuple[str, ...] = ()


class Arc(NamedTuple):
    target: State
    item: Item
    gap: Gap


@dataclass(slots=True, eq=False)
class State:
    machine: Machine
    words: dict[Key, list[Arc]] = field(default_factory=dict)
    blanks: dict[Key, list[Arc]] = field(default_factory=dict)
    calls: dict[Machine, list[Arc]] = field(default_factory=dict)
    ends: list[tuple[Rule, Gap]] = field(default_factory=list)


class Machine:
    """One non-terminal's automaton, and what its phrases can begin with."""

    __slots__ = ("first_blanks", "first_words", "name", "start")

    def __init__(self, name: str) -> None:
        self.name = name
        self.start = State(self)
        self.first_words: set[Key] = set()
        self.first_blanks: set[Key] = set()


@dataclass(slots=True)
class _Branch:
    """A node in the tree of rule bodies."""

    state: State
    children: dict[Item, _Branch] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)


def _as_written(val: str) -> Iterable[str]:
    return (val,)


class Network:
    """`keys` gives the normalised forms that a terminal is matched by. `missing`, if given, says
    what it costs to supply a terminal that was not said; infinity forbids it."""

    def __init__(
        self,
        grammar: Grammar,
        keys: Callable[[str], Iterable[str]] = _as_written,
        missing: Callable[[Terminal], float] | None = None,
    ) -> None:
        self._rules, self._keys, self._missing = grammar.by_head(), keys, missing
        self._machines: dict[tuple[str, str], Machine] = {}
        self._unbuilt: list[tuple[Machine, str]] = []
        self._silent: dict[str, Gap | None] = {}
        items = sum(len(rule.body) for rule in grammar.rules)
        self._steps_left = MAX_NETWORK_STEPS + MAX_STEPS_AN_ITEM * items
        self.vocabulary: set[Key] = set()
        self.start = self._machine(START, SPEECH)
        while self._unbuilt:
            self._build(*self._unbuilt.pop())
        self._find_firsts()

    def _spend(self, steps: int) -> None:
        """Optional items, modalities and leading names each multiply the work."""
        self._steps_left -= steps
        if self._steps_left < 0:
            raise InputError(
                "the rules combine in too many ways",
                "Use fewer optional items in a row, fewer modalities, or fewer levels of rules",
            )

    def _machine(self, name: str, mod: str) -> Machine:
        if (name, mod) not in self._machines:
            self._machines[name, mod] = Machine(name)
            self._unbuilt.append((self._machines[name, mod], mod))
        return self._machines[name, mod]

    def _build(self, machine: Machine, mod: str) -> None:
        branches = [_Branch(machine.start)]
        for rule in self._rules.get(machine.name, ()):
            self._spend(len(rule.body))
            branch = branches[0]
            for item in rule.body:
                if item not in branch.children:
                    branch.children[item] = _Branch(State(machine))
                    branches.append(branch.children[item])
                branch = branch.children[item]
            branch.rules.append(rule)
        for branch in branches:
            for reached, gap in self._passable(branch):
                for item, child in reached.children.items():
                    cost = gap.cost - math.log(item.optional or 1.0)
                    self._add(branch.state, Arc(child.state, item, gap._replace(cost=cost)), mod)
                if branch.state is not machine.start:
                    for rule in reached.rules:
                        cost = gap.cost - math.log(rule.probability)
                        branch.state.ends.append((rule, gap._replace(cost=cost)))

    def _passable(self, branch: _Branch) -> Iterator[tuple[_Branch, Gap]]:
        """The branches that can be reached without reading anything."""
        stack = [(branch, Gap())]
        while stack:
            branch, gap = stack.pop()
            self._spend(1)
            yield branch, gap
            for item, child in branch.children.items():
                if more := self._omitted(item):
                    total = _joined(gap, more)
                    if len(total.missing) <= MOST_MISSING:
                        stack.append((child, total))

    def _omitted(self, item: Item, depth: int = 0) -> Gap | None:
        """The cheapest way to leave an item out. One that carries meaning must be optional."""
        if item.optional is not None:
            return Gap(-math.log(1 - item.optional))
        symbol = item.symbol
        if self._missing is None or item.slot or isinstance(symbol, Blank):
            return None
        if isinstance(symbol, Terminal):
            cost = self._missing(symbol)
            return Gap(cost, cost, (symbol.val,)) if cost < math.inf else None
        if depth > MAX_RULE_CHAIN:
            return None
        if symbol.name not in self._silent:
            self._silent[symbol.name] = None  # so that recursion ends
            gaps = (self._unsaid(rule, depth) for rule in self._rules.get(symbol.name, ()))
            self._silent[symbol.name] = min(filter(None, gaps), default=None)
        return self._silent[symbol.name]

    def _unsaid(self, rule: Rule, depth: int) -> Gap | None:
        if rule.intent or rule.sets or rule.value is not None:
            return None
        gap = Gap(-math.log(rule.probability))
        for item in rule.body:
            if (more := self._omitted(item, depth + 1)) is None:
                return None
            gap = _joined(gap, more)
            if len(gap.missing) > MOST_MISSING:
                return None
        return gap

    def _add(self, state: State, arc: Arc, inherited: str) -> None:
        symbol = arc.item.symbol
        mod = symbol.mod or inherited
        if isinstance(symbol, NonTerminal):
            state.calls.setdefault(self._machine(symbol.name, mod), []).append(arc)
        elif isinstance(symbol, Blank):
            state.blanks.setdefault((mod, symbol.source), []).append(arc)
        else:
            for word in self._keys(symbol.val):
                state.words.setdefault((mod, word), []).append(arc)
                self.vocabulary.add((mod, word))

    def _find_firsts(self) -> None:
        for machine in self._machines.values():
            seen, stack = {machine}, [machine]
            while stack:
                start = stack.pop().start
                self._spend(1 + (len(start.words) + len(start.calls)) // LOOKUPS_A_STEP)
                machine.first_words.update(start.words)
                machine.first_blanks.update(start.blanks)
                stack += [callee for callee in start.calls if callee not in seen]
                seen.update(start.calls)


def _joined(a: Gap, b: Gap) -> Gap:
    return Gap(a.cost + b.cost, a.penalty + b.penalty, a.missing + b.missing)
