"""How sure the examples make it that two things never go together (Fisher's exact test)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from math import lgamma, log, log2
from typing import TypeVar

Where = TypeVar("Where", bound=Hashable)
Choice = TypeVar("Choice", bound=Hashable)

# Odds of 64 to 1 against chance. Fewer bits cut sentences out of the language by accident, and
# more leave in those that a hundred examples plainly avoid.
SURE = 6.0


def ways(total: int, chosen: int) -> float:
    """The bits that pick `chosen` things out of `total`."""
    return (lgamma(total + 1) - lgamma(chosen + 1) - lgamma(total - chosen + 1)) / log(2)


def surprise(draws: int, marked: int, total: int) -> float:
    """The bits of luck that it takes to draw from `total` things and miss all the marked ones."""
    return ways(total, draws) - ways(total - marked, draws)


def avoidance(here: Mapping[Choice, int], everywhere: Mapping[Choice, int]) -> float:
    """The evidence that one place takes only the choices seen there.

    The unseen choices were picked after the fact, so the bits that name them are taken off.
    """
    total = sum(everywhere.values())
    unseen = total - sum(everywhere[choice] for choice in here)
    return surprise(sum(here.values()), unseen, total) - ways(len(everywhere), len(here))


def alike(places: Mapping[Where, Sequence[Sequence[Hashable]]]) -> list[list[Where]]:
    """Group places, given the features of each thing that was seen in each.

    They stay together unless one surely never, or always, has a feature that the others vary in.
    """
    seen = {
        place: Counter(feature for thing in things for feature in dict.fromkeys(thing))
        for place, things in places.items()
    }
    everywhere = sum(seen.values(), Counter())
    total = sum(map(len, places.values()))
    needed = SURE + log2(len(everywhere) or 1) / 2  # features come in clumps, so half the usual
    strongest, apart = 0.0, []
    for feature, count in everywhere.items():
        for always in (False, True):
            marked = total - count if always else count
            found = {
                place: bits
                for place, things in places.items()
                if seen[place][feature] == (len(things) if always else 0)
                and (bits := surprise(len(things), marked, total)) >= needed
            }
            if sum(found.values()) > strongest:
                strongest, apart = sum(found.values()), list(found)
    if not apart:
        return [list(places)]
    rest = {place: things for place, things in places.items() if place not in apart}
    return alike(rest) + alike({place: places[place] for place in apart})
