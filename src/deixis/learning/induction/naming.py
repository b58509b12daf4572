"""Names for non-terminals, taken from the intent, the slots or the commonest words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, count

from deixis.grammar.rules import START, Terminal
from deixis.learning.induction.draft import Body, Draft
from deixis.learning.induction.templates import Corpus

MOST_WORDS = 3  # of a wording that go into a name


class Names:
    """Gives each symbol a name of its own, the first time that it is asked for."""

    def __init__(self, corpus: Corpus, taken: Iterable[str]) -> None:
        self._corpus, self._draft = corpus, corpus.draft
        self._names = dict(corpus.draft.written)
        self._taken = {START, *taken}
        for root in corpus.hints:  # intents have the first pick
            self.of(root)

    def of(self, symbol: int) -> str:
        if symbol not in self._names:
            self._names[symbol] = self.fresh(self._corpus.hints.get(symbol) or self._hints(symbol))
        return self._names[symbol]

    def fresh(self, hints: Iterable[str]) -> str:
        """The first of these that is free, or else the first with a number."""
        stems = [_camel(hint) for hint in hints]
        names = chain(stems, (f"{stems[0]}{number}" for number in count(2)))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name

    def _hints(self, head: int) -> list[str]:
        draft = self._draft
        bodies = _bodies(draft, head)
        words = [" ".join(w.val for w in _words(draft, body))[:40].split() for body in bodies]
        wordings = list(dict.fromkeys(" ".join(each[:MOST_WORDS]) for each in words if each))
        slots = list(dict.fromkeys(slot for body in bodies for slot in _slots(draft, body)))
        if head in self._corpus.lists:
            return [f"more {slots[-1]}"]
        if slots:
            both = (" or " if not draft.slots[head].must else " ").join(slots[:2])
            led = [f"{wording} {slots[0]}" for wording in wordings[:1]]
            first = [*led, both] if len(bodies) == 1 and len(slots) == 1 else [both, *led]
            return [*first, f"{both} phrase"]
        if len(wordings) < 2:
            return [*wordings, *(f"{wording} phrase" for wording in wordings)] or ["phrase"]
        either = f"{wordings[0]} or {wordings[1]}"
        if len(bodies) == 2:
            return [either]
        roles = {word.synrole for body in bodies for word in _words(draft, body)}
        role = roles.pop() if len(roles) == 1 and Terminal("").synrole not in roles else "phrase"
        return [f"{wordings[0]} {role}", either]


def _camel(text: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", text))
    name = "".join(w.capitalize() if w.isupper() else w[0].upper() + w[1:] for w in words)
    return name if name[:1].isalpha() else f"Phrase{name}"


def _bodies(draft: Draft, head: int) -> list[Body]:
    return [r.body for r in sorted(draft.rules[head], key=lambda rule: -draft.usage[rule][0])]


def _words(draft: Draft, body: Body) -> Iterator[Terminal]:
    """The words of a body's commonest wording."""
    for symbol in body:
        item = draft.items[abs(symbol)]
        if item and isinstance(item.symbol, Terminal):
            yield item.symbol
        elif symbol > 0 and draft.is_learned(symbol):
            yield from _words(draft, _bodies(draft, symbol)[0])


def _slots(draft: Draft, body: Body) -> Iterator[str]:
    for symbol in body:
        item = draft.items[abs(symbol)]
        if item and item.slot:
            yield item.slot
        elif draft.is_learned(symbol) and draft.slots[abs(symbol)].may:
            for below in _bodies(draft, abs(symbol)):
                yield from _slots(draft, below)
