"""The three stages that put cooperating streams into one order (D'Ulizia 2009, section 5.3.2).

Each stage narrows the orders of one group: a phrase of the leading stream with the elements that
cooperate with it. Groups do not interact, so a sentence's orders are their product, never listed.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple, TypeAlias

from deixis.grammar.rules import Terminal

Order: TypeAlias = tuple[Terminal, ...]


class Group(NamedTuple):
    """A phrase such as "this person", and the words of another modality that go with it."""

    phrase: Order
    partner: Order


def by_cooperation(group: Group) -> list[Order]:
    """Every interleaving that keeps each stream in its own order."""
    length = len(group.phrase) + len(group.partner)
    orders = []
    for places in combinations(range(length), len(group.phrase)):
        phrase, partner = iter(group.phrase), iter(group.partner)
        orders.append(tuple(next(phrase if at in places else partner) for at in range(length)))
    return orders


def by_proximity(orders: Sequence[Order]) -> list[Order]:
    """The orders in which elements of one syntactic role stand together, if there are any."""
    return [order for order in orders if _runs(order) == len({t.synrole for t in order})] or [
        *orders
    ]


def by_category(orders: Sequence[Order], group: Group) -> Order:
    """A demonstrative phrase stays whole, be it a noun's, a pronoun's or an adverb's, and what it
    points at follows it."""
    return next((o for o in orders if o[: len(group.phrase)] == group.phrase), orders[0])


def linearize(group: Group) -> Order:
    return by_category(by_proximity(by_cooperation(group)), group)


def _runs(order: Order) -> int:
    return 1 + sum(a.synrole != b.synrole for a, b in pairwise(order))
