"""The semantic functions: how a rule's `val` and slots come from those of its body."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from deixis.data.limits import MAX_DEPTH
from deixis.data.meaning import Frame, Single, Value, singles
from deixis.grammar.rules import Item, Rule

# A slot with one value and whether it is a list. With no slot, it is a `val` that nothing took.
Binding: TypeAlias = tuple[str | None, "Single | Opened", bool]
Bindings: TypeAlias = tuple[Binding, ...]


class Opened(NamedTuple):
    """A frame in a form that is quick to hash, since the parser compares many."""

    intent: str
    bindings: Bindings
    depth: int = 1

    def frame(self) -> Frame:
        slots: dict[str, Value] = {}
        for slot, value, many in self.bindings:
            if slot is not None:
                single = value.frame() if isinstance(value, Opened) else value
                slots[slot] = (*singles(slots.get(slot, ())), single) if many else single
        return Frame(self.intent, slots)


def synthesize(rule: Rule, below: Bindings) -> Bindings | None:
    """What a finished rule passes up, or None if a slot got two values or frames nest too deep."""
    if rule.sets:
        below += tuple((k, s, isinstance(v, tuple)) for k, v in rule.sets for s in singles(v))
    if rule.intent is not None:
        filled = tuple(binding for binding in below if binding[0] is not None)
        depth = 1
        for _, value, _ in filled:
            if type(value) is Opened and value.depth >= depth:
                depth = value.depth + 1
        sound = depth <= MAX_DEPTH and _consistent(filled)
        return ((None, Opened(rule.intent, filled, depth), False),) if sound else None
    if rule.value is not None:
        return (*(b for b in below if b[0] is not None), (None, rule.value, False))
    return below


def bind(item: Item, below: Bindings, words: Callable[[], str]) -> Bindings:
    """Put a non-terminal's `val` into the item's slot. `words` stands in where it has none."""
    vals = [value for slot, value, _ in below if slot is None]
    others = tuple(binding for binding in below if binding[0] is not None)
    taken = vals if vals and (item.many or len(vals) == 1) else [words()]
    return (*others, *((item.slot, val, item.many) for val in taken))


def _consistent(bindings: Bindings) -> bool:
    first: dict[str | None, Single | Opened] = {}
    return all(many or first.setdefault(slot, value) == value for slot, value, many in bindings)
