"""What no step may do, however many bits it would save. This is where meanings guide the search."""

from __future__ import annotations

from collections import defaultdict
from itertools import islice, pairwise, product

from deixis.data.limits import MAX_WORDS
from deixis.grammar.rules import Blank
from deixis.learning.induction.cyk import readings
from deixis.learning.induction.draft import Body, Change, Production
from deixis.learning.induction.templates import Corpus

# Contrasts are looked for among this many of a phrase's wordings, and of a wording's examples.
# The check on whole examples at each checkpoint catches what lies beyond.
MOST_WORDINGS = 12
MOST_CONTEXTS = 200

_Known = dict[tuple[Body, int], list[Body]]


class Guards:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._draft = corpus, corpus.draft
        self._labels: defaultdict[Body, set[int]] = defaultdict(set)
        self._holding: defaultdict[int, list[Body]] = defaultdict(list)
        for example in corpus.examples:
            if example.label:
                self._labels[example.body].add(example.label)
        for body in self._labels:
            for symbol in dict.fromkeys(body):
                self._holding[symbol].append(body)
        self._next: defaultdict[int, set[int]] = defaultdict(set)
        for example in corpus.examples:
            for symbol, after in pairwise(example.body):
                self._next[symbol].add(after)
        self._edition = -1
        self._edges: dict[tuple[int, int], set[int]] = {}
        self._contrasts: dict[tuple[Body, Body], bool] = {}
        self._aliases = self._same_blanks()
        self._first = {e: self._meanings(e) for e in corpus.examples if e.label}

    def well_formed(self, change: Change) -> bool:
        """Whether each new rule says something, fills the right slots and closes no cycle."""
        draft = self._draft
        for rule, usage in change.items():
            if usage[0] <= 0 or rule in draft.usage:
                continue
            bounds = draft.bounds.get((rule.head, rule.label)) or draft.slots[rule.head]
            may, must = draft.filled(rule.body)
            if may & ~bounds.may or bounds.must & ~must or max(rule.body) < 0:
                return False
            seen = 0
            for symbol in rule.body:
                if seen & draft.slots[abs(symbol)].may & ~draft.repeatable:
                    return False
                seen |= draft.slots[abs(symbol)].may
            if draft.is_phrase(rule.head) and self._reaches(rule, change):
                return False
        return True

    def follows(self, one: Body, other: Body) -> bool:
        """Whether some example has the end of one of these right before the start of the other.

        Two stretches that do are neighbours, and two that never do may be rivals for one place.
        """
        firsts = self.edge_atoms(other[0], 0)
        return any(not firsts.isdisjoint(self._next[atom]) for atom in self.edge_atoms(one[-1], -1))

    def edge_atoms(self, symbol: int, side: int) -> set[int]:
        """The atoms that a symbol can begin with (side 0) or end with (side -1)."""
        draft, symbol = self._draft, abs(symbol)
        if draft.items[symbol]:
            return {symbol}
        if self._edition != draft.edition:
            self._edition, self._edges = draft.edition, {}
        if (symbol, side) not in self._edges:
            found = self._edges[symbol, side] = set()
            for rule in draft.rules[symbol]:
                for outer in reversed(rule.body) if side else rule.body:
                    found |= self.edge_atoms(outer, side)
                    if outer > 0:
                        break
        return self._edges[symbol, side]

    def contrast(self, one: Body, other: Body) -> bool:
        """Whether two examples differ only in wordings of these, and mean different things."""
        pairs = product(self._wordings(one), self._wordings(other))
        return any(a != b and self._tell_apart(*sorted((a, b), key=self._spread)) for a, b in pairs)

    def confounds(self, one: Body, other: Body) -> bool:
        """Whether one is mere words and the other a bare value. If they stood in for each other,
        every place that has those words would fill the slot, which no example has shown."""
        draft = self._draft
        said = ((abs(body[0]),) if len(body) == 1 else body for body in (one, other))
        words, value = sorted(said, key=lambda body: draft.filled(body).may)
        if draft.filled(words).may or max(words, default=0) <= 0 or not draft.filled(value).must:
            return False
        return any(all(draft.slots[atom].may for atom in way) for way in self._wordings(value))

    def misread(self, example: Production) -> bool:
        """Whether the grammar now gives an example a meaning that it did not give it at first."""
        return bool(example.label) and not self._meanings(example) <= self._first[example]

    def _reaches(self, rule: Production, change: Change) -> bool:
        draft = self._draft
        stack, seen = list(rule.body), set()
        while stack:
            symbol = abs(stack.pop())
            if symbol == rule.head:
                return True
            if symbol not in seen and draft.is_learned(symbol):
                seen.add(symbol)
                for below in draft.rules[symbol] or [r for r in change if r.head == symbol]:
                    stack += below.body
        return False

    def _wordings(self, body: Body, depth: int = 4, known: _Known | None = None) -> list[Body]:
        """Some of the strings of atoms that a body derives. A hand-written phrase may recur, many
        times over, so each body is worked out once, and none longer than an utterance is kept."""
        known = {} if known is None else known
        if (body, depth) in known:
            return known[body, depth]
        found: list[Body] = [()]
        for symbol in body:
            ways: list[Body] = [()] if symbol < 0 else []
            if not self._draft.is_phrase(symbol):
                ways.append((abs(symbol),))
            elif depth:
                for rule in islice(self._draft.rules[abs(symbol)], MOST_WORDINGS):
                    ways += self._wordings(rule.body, depth - 1, known)
            pairs = islice(product(found, ways), MOST_WORDINGS)
            found = [a + b for a, b in pairs if len(a) + len(b) <= MAX_WORDS]
        known[body, depth] = found
        return found

    def _spread(self, words: Body) -> float:
        return min((len(self._holding[word]) for word in words), default=float("inf"))

    def _tell_apart(self, rarer: Body, other: Body) -> bool:
        if (rarer, other) not in self._contrasts:
            bodies = min((self._holding[word] for word in rarer), key=len)[:MOST_CONTEXTS]
            swaps = (
                (body, body[:start] + other + body[start + len(rarer) :])
                for body in bodies
                for start, word in enumerate(body)
                if word == rarer[0] and body[start : start + len(rarer)] == rarer
            )
            self._contrasts[rarer, other] = any(
                swapped in self._labels and self._labels[swapped].isdisjoint(self._labels[body])
                for body, swapped in swaps
            )
        return self._contrasts[rarer, other]

    def _same_blanks(self) -> dict[int, Body]:
        """Blanks that differ only in `among`, which the parser does not heed."""
        groups: defaultdict[tuple[str, str | None], list[int]] = defaultdict(list)
        for symbol, item in enumerate(self._draft.items):
            if item and isinstance(item.symbol, Blank):
                groups[item.symbol.source, item.symbol.mod].append(symbol)
        return {s: tuple(group) for group in groups.values() if len(group) > 1 for s in group}

    def _meanings(self, example: Production) -> set[int]:
        """The labels of an example's readings. Commands are no rivals of nested frames."""
        commands = self._corpus.commands
        return {
            edge.rule.label
            for edge in readings(self._draft, example.body, 1, self._aliases)
            if edge.rule and edge.rule.label
            if (edge.symbol in commands) == (example.head in commands)
        }
