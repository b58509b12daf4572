"""A parse and its derivation, read back from the traces that the chart leaves."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple, TypeAlias

from deixis.data.lattice import spelled
from deixis.data.limits import MAX_TREE_DEPTH
from deixis.data.meaning import Frame
from deixis.data.result import Repair, Tree
from deixis.data.utterance import Seconds
from deixis.grammar.moves import Step
from deixis.grammar.network import Arc
from deixis.grammar.rules import Item, Rule, Terminal

# The trace so far, the last arc, and what was read over it: a rule, or a step and its modality.
Trace: TypeAlias = "tuple[Trace, Arc, Finished | tuple[Step, str]] | None"


class Finished(NamedTuple):
    rule: Rule
    trace: Trace
    missing: tuple[str, ...]  # words supplied at its end


class Leaf(NamedTuple):
    item: Item
    step: Step
    mod: str  # empty for the words that join two commands


class Parse(NamedTuple):
    meaning: Frame
    cost: float
    penalty: float  # the part of the cost that the moves handed in
    trace: Trace
    last: Step

    @property
    def events(self) -> list[Leaf | Repair]:
        """What was read, and the words that were supplied, in order."""
        return _events(self.trace)

    def leaves(self) -> list[Leaf]:
        return [event for event in self.events if isinstance(event, Leaf)]

    def rules(self) -> list[Rule]:
        """Each rule, as often as it was used."""
        used, traces = [], [self.trace]
        while traces:
            for _, read in _unwound(traces.pop()):
                if isinstance(read, Finished):
                    used.append(read.rule)
                    traces.append(read.trace)
        return used

    def tree(self) -> Tree:
        children = _children(self.trace)
        return children[0] if len(children) == 1 else Tree("Sequence", children)


def said(trace: Trace) -> str:
    """The words below a rule, spelled as the grammar spells them."""
    return " ".join(
        leaf.item.symbol.val if isinstance(leaf.item.symbol, Terminal) else spelled(leaf.step.words)
        for leaf in _events(trace)
        if isinstance(leaf, Leaf)
    )


def in_time(trace: Trace, within: Seconds) -> bool:
    """Whether no two modalities below a rule lie further apart than `within`."""
    times: dict[str, list[Seconds]] = {}
    for leaf in _events(trace):
        if isinstance(leaf, Leaf):
            for word in leaf.step.words:
                if word.start is not None and word.end is not None:
                    times.setdefault(leaf.mod, []).extend((word.start, word.end))
    pairs = combinations(times.values(), 2)
    return all(max(min(a) - max(b), min(b) - max(a)) <= within for a, b in pairs)


def _unwound(trace: Trace) -> list[tuple[Arc, Finished | tuple[Step, str]]]:
    links = []
    while trace is not None:
        trace, arc, read = trace
        links.append((arc, read))
    return links[::-1]


def _events(trace: Trace) -> list[Leaf | Repair]:
    """Gathered backwards, with a stack, since long lists nest deeply."""
    events: list[Leaf | Repair] = []
    above: list[tuple[Trace, Arc]] = []
    while trace is not None or above:
        if trace is None:
            trace, arc = above.pop()
            missing = arc.gap.missing
        else:
            trace, arc, read = trace
            if isinstance(read, Finished):
                above.append((trace, arc))
                trace, missing = read.trace, read.missing
            else:
                events.append(Leaf(arc.item, *read))
                missing = arc.gap.missing
        if missing:
            events += [Repair("missing", "", word) for word in reversed(missing)]
    return events[::-1]


def _children(trace: Trace, depth: int = 0) -> tuple[Tree, ...]:
    if depth >= MAX_TREE_DEPTH:
        leaves = (event for event in _events(trace) if isinstance(event, Leaf))
        return tuple(Tree(spelled(s.words), (), item.slot, mod or None) for item, s, mod in leaves)
    nodes = []
    for arc, read in _unwound(trace):
        if isinstance(read, Finished):
            nodes.append(Tree(read.rule.head, _children(read.trace, depth + 1), arc.item.slot))
        else:
            nodes.append(Tree(spelled(read[0].words), (), arc.item.slot, read[1] or None))
    return tuple(nodes)
