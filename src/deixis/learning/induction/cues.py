"""Keeps the word that announces a nested frame, where nothing else tells it from a plain value.

In "with ham" and "without [ham]", the nested frame has no word of its own and opens with a slot
that the outer frame has too. Were "without" made optional, or merged with "with", the same blank
would mean its opposite. So only what stood before such a frame in an example may stand there.
"""

from __future__ import annotations

from collections.abc import Iterator

from deixis.grammar.rules import NonTerminal
from deixis.learning.induction.draft import BOUNDARY, Production
from deixis.learning.induction.guards import Guards
from deixis.learning.induction.templates import Corpus


class Cues:
    def __init__(self, corpus: Corpus, guards: Guards) -> None:
        self._draft, self._guards = corpus.draft, guards
        self._bare = _bare_frames(corpus)
        self._first = set(self._cues())

    def lost(self) -> bool:
        """Whether the grammar now lets something new stand before one of these frames."""
        return not self._first.issuperset(self._cues())

    def _cues(self) -> Iterator[tuple[int, int, int]]:
        """Each root, with each bare frame below it and each atom that may come before that."""
        draft = self._draft
        for root, frames in self._bare.items():
            heads, seen = [root], {root}
            for head in heads:  # which grows as rules mention further phrases
                for rule in draft.rules[head]:
                    for index, symbol in enumerate(map(abs, rule.body)):
                        if opened := frames & self._guards.edge_atoms(symbol, 0):
                            before = self._before(rule, index)
                            yield from ((root, frame, atom) for frame in opened for atom in before)
                        if draft.is_phrase(symbol) and symbol not in seen:
                            seen.add(symbol)
                            heads.append(symbol)

    def _before(self, rule: Production, index: int) -> set[int]:
        atoms: set[int] = set()
        for symbol in reversed(rule.body[:index]):
            atoms |= self._guards.edge_atoms(symbol, -1)
            if symbol > 0:
                return atoms
        return atoms if self._draft.is_phrase(rule.head) else atoms | {BOUNDARY}


def _bare_frames(corpus: Corpus) -> dict[int, set[int]]:
    """For each root, its nested frames that can open with one of the root's own slots."""
    draft = corpus.draft
    openings: dict[int, int] = {}
    slots: dict[int, int] = {}
    for head, _, body in corpus.examples:
        openings[head] = openings.get(head, 0) | draft.slots[body[0]].may
        slots[head] = slots.get(head, 0) | draft.filled(body).may
    bare: dict[int, set[int]] = {}
    for head, _, body in corpus.examples:
        for symbol in body:
            item = draft.items[symbol]
            if item and item.slot and isinstance(item.symbol, NonTerminal):
                callee = int(item.symbol.name)
                roots = corpus.choices.get(callee, (callee,))
                # A frame that recurs opens as its parent does, and its place says which is which.
                if head not in roots and any(openings[root] & slots[head] for root in roots):
                    bare.setdefault(head, set()).add(symbol)
    return bare
