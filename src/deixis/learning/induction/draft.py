"""The grammar while it is being learned: numbered symbols, and rules with counts of their use.

A symbol is a positive number, and its negative is the same symbol made optional. An *atom* is a
word, a blank, a nested frame or the rest of a list. A *phrase* is a non-terminal of the search's
own making. A *root* is the head of the rules of one frame or one list; where it stands in a body
it is an atom, so recursion runs through roots and phrases never form a cycle.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from deixis.data.meaning import Value
from deixis.grammar.rules import Item, NonTerminal

Body: TypeAlias = tuple[int, ...]
# How often a rule was used, then how often each symbol of its body was present.
Usage: TypeAlias = tuple[int, ...]

BOUNDARY = 0  # stands for either end of a body


class Label(NamedTuple):
    """What a rule means, beyond what its blanks are filled with."""

    intent: str | None = None
    implied: tuple[tuple[str, Value], ...] = ()


class Production(NamedTuple):
    head: int
    label: int  # index in `Draft.labels`; 0 for a rule that opens no frame
    body: Body


class Slots(NamedTuple):
    """The slots that a symbol may fill, and those that it always fills, as sets of bits."""

    may: int = 0
    must: int = 0

    def union(self, other: Slots) -> Slots:
        return Slots(self.may | other.may, self.must & other.must)


class Change(dict[Production, list[int]]):
    """One step of the search, as what it adds to each rule's usage. A rule at zero is gone."""

    def add(self, rule: Production, usage: Sequence[int], sign: int = 1) -> None:
        if known := self.get(rule):
            self[rule] = [a + sign * b for a, b in zip(known, usage, strict=True)]
        else:
            self[rule] = [sign * count for count in usage]

    def move(self, old: Production, new: Production, usage: Sequence[int]) -> None:
        self.add(old, usage, -1)
        self.add(new, usage)


class Node:
    """A node in a tree of rule bodies."""

    __slots__ = ("children", "optional", "rules")

    def __init__(self) -> None:
        self.children: dict[int, Node] = {}
        self.optional: list[Node] = []
        self.rules: dict[Production, None] = {}


class Trie:
    """Rule bodies by their beginnings, for the parser."""

    def __init__(self) -> None:
        self._root = Node()
        # For a symbol, the nodes that it leads to when only optional symbols come before it,
        # each with their number and whether the symbol is optional there.
        self.entries: dict[int, dict[Node, tuple[int, bool]]] = {}

    def add(self, rule: Production) -> None:
        node, leading = self._root, True
        for index, symbol in enumerate(rule.body):
            if symbol not in node.children:
                child = node.children[symbol] = Node()
                if symbol < 0:
                    node.optional.append(child)
                if leading:
                    self.entries.setdefault(abs(symbol), {})[child] = index, symbol < 0
            node, leading = node.children[symbol], leading and symbol < 0
        node.rules[rule] = None

    def remove(self, rule: Production) -> None:
        path = [self._root]
        for symbol in rule.body:
            path.append(path[-1].children[symbol])
        del path[-1].rules[rule]
        for symbol in reversed(rule.body):
            node = path.pop()
            if node.rules or node.children:
                break
            del path[-1].children[symbol]
            if symbol < 0:
                path[-1].optional.remove(node)
            self.entries.get(abs(symbol), {}).pop(node, None)


class Draft:
    """Rules and their indexes. Dicts stand in for sets, to keep every order repeatable."""

    def __init__(self) -> None:
        self.items: list[Item | None] = [None]  # by symbol; None for a phrase
        self.slots = [Slots()]  # by symbol, and fixed when it is made
        self.labels = [Label()]
        self.bounds: dict[tuple[int, int], Slots] = {}  # what a root's examples fill, by label
        self.repeatable = 0  # the slots that one frame may fill twice
        self.written: dict[int, str] = {}  # the names of the author's phrases, which never change
        self.usage: dict[Production, Usage] = {}
        self.rules: defaultdict[int, dict[Production, None]] = defaultdict(dict)
        self.users: defaultdict[int, dict[Production, None]] = defaultdict(dict)
        self.uses: Counter[int] = Counter()  # of all the rules of a head
        self.mentions: Counter[int] = Counter()  # in bodies; BOUNDARY counts their ends
        self.size = 0  # of all mentions
        self.edition = 0  # rises whenever a phrase gains or loses a rule
        self.phrase_bodies, self.root_bodies = Trie(), Trie()
        self._atoms: dict[Item, int] = {}
        self._bits: dict[str, int] = {}

    def atom(self, item: Item) -> int:
        if item not in self._atoms:
            bit = 0 if item.slot is None else self._bits.setdefault(item.slot, 1 << len(self._bits))
            self.repeatable |= bit if item.many else 0
            self._atoms[item] = len(self.items)
            self.items.append(item)
            self.slots.append(Slots(bit, bit))
        return self._atoms[item]

    def root(self) -> int:
        """A new root. Until it is given a name, it goes by its number."""
        return self.atom(Item(NonTerminal(str(len(self.items)))))

    def phrase(self, bodies: Iterable[Body]) -> int:
        """A new phrase, which fills the slots that these bodies fill. It has no rules yet."""
        slots, *others = map(self.filled, bodies)
        for other in others:
            slots = slots.union(other)
        self.items.append(None)
        self.slots.append(slots)
        return len(self.items) - 1

    def is_phrase(self, symbol: int) -> bool:
        return self.items[abs(symbol)] is None

    def is_learned(self, symbol: int) -> bool:
        return self.items[abs(symbol)] is None and abs(symbol) not in self.written

    def filled(self, body: Body) -> Slots:
        may = must = 0
        for symbol in body:
            slots = self.slots[abs(symbol)]
            may |= slots.may
            must |= slots.must if symbol > 0 else 0
        return Slots(may, must)

    def learned(self) -> list[Production]:
        return [rule for rule in self.usage if rule.head not in self.written]

    def phrases(self) -> list[int]:
        return [head for head, rules in self.rules.items() if rules and self.is_learned(head)]

    def apply(self, change: Change, sign: int = 1) -> None:
        """Make a change or, with a sign of -1, take it back."""
        for rule, delta in change.items():
            old = self.usage.get(rule)
            before = old or (0,) * len(delta)
            new = tuple(a + sign * b for a, b in zip(before, delta, strict=True))
            self.uses[rule.head] += sign * delta[0]
            if new[0]:
                self.usage[rule] = new
            elif old:
                del self.usage[rule]
            if bool(old) != bool(new[0]):
                self._index(rule, bool(new[0]))

    def _index(self, rule: Production, present: bool) -> None:
        trie = self.phrase_bodies if self.is_phrase(rule.head) else self.root_bodies
        (trie.add if present else trie.remove)(rule)
        for index in (self.rules[rule.head], *(self.users[abs(symbol)] for symbol in rule.body)):
            if present:
                index[rule] = None
            else:
                index.pop(rule, None)
        self.edition += self.is_phrase(rule.head)
        step = 1 if present else -1
        for symbol in (*rule.body, BOUNDARY):
            self.mentions[symbol] += step
        self.size += step * (len(rule.body) + 1)
