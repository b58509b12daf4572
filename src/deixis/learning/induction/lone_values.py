"""Keeps a command from shrinking to a lone value, as when "clean" is made optional in "clean the
garage". With an open slot, such a rule would accept nearly any sentence.

A wording is *lone* if it has only little words, beside one value or beside values that are all
free text. Its *outline* is its values and words without the determiners, so "kitchen off" is
not "the kitchen". A command may have only the outlines that its examples have.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from deixis.grammar.rules import Blank, NonTerminal
from deixis.learning.induction.draft import Body
from deixis.learning.induction.templates import Corpus

_LITTLE = ("pronoun", "conjunction", "preposition", "adverb")
MOST_PARTS = 4  # of an outline; a longer wording has enough words of its own


class _Outline(NamedTuple):
    words: frozenset[str] = frozenset()
    values: tuple[tuple[str, str], ...] = ()  # each slot with its modality
    free: bool = True  # whether all of its values are free text


class LoneValues:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._draft = corpus, corpus.draft
        self._first = set(self._lone())

    def gained(self) -> bool:
        """Whether some command now has a lone wording that no example gave it."""
        return not self._first.issuperset(self._lone())

    def _lone(self) -> Iterator[Hashable]:
        known: dict[int, set[_Outline]] = {}
        for head in filter(None, (*self._corpus.commands, self._corpus.sequence)):
            for rule in self._draft.rules[head]:
                for outline in self._of_body(rule.body, known):
                    yield head, rule.label, outline

    def _of_body(self, body: Body, known: dict[int, set[_Outline]]) -> set[_Outline]:
        found = {_Outline()}
        for symbol in body:
            own = self._of_symbol(abs(symbol), known)
            longer = {joined for a in found for b in own if (joined := _joined(a, b))}
            found = found | longer if symbol < 0 else longer
            if not found:
                break
        return found

    def _of_symbol(self, symbol: int, known: dict[int, set[_Outline]]) -> set[_Outline]:
        if symbol not in known:
            known[symbol] = set()  # lists, frames and hand-written phrases may recur
            known[symbol] = set(self._outlines(symbol, known))
        return known[symbol]

    def _outlines(self, symbol: int, known: dict[int, set[_Outline]]) -> Iterator[_Outline]:
        item = self._draft.items[symbol]
        if item is None:
            for rule in self._draft.rules[symbol]:
                yield from self._of_body(rule.body, known)
        elif isinstance(item.symbol, Blank):
            values = ((item.symbol.source, item.symbol.mod or ""),)
            yield _Outline(values=values, free=symbol in self._corpus.free)
        elif isinstance(item.symbol, NonTerminal):  # a nested frame, or the rest of a list
            callee = int(item.symbol.name)
            for root in self._corpus.choices.get(callee, (callee,)):
                for rule in self._draft.rules[root]:
                    yield from self._of_body(rule.body, known)
        elif item.symbol.synrole == "determiner":
            yield _Outline()
        elif item.symbol.synrole in _LITTLE:
            yield _Outline(words=frozenset([item.symbol.val]))


def _joined(a: _Outline, b: _Outline) -> _Outline | None:
    both = _Outline(a.words | b.words, tuple(sorted(a.values + b.values)), a.free and b.free)
    lone = both.free or len(both.values) == 1
    return both if lone and len(both.words) + len(both.values) <= MOST_PARTS else None
