"""What the examples show of each nested frame, beyond its signature."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from deixis.data.meaning import Value


@dataclass(frozen=True)
class Habit:
    """A *head* is a word that names the frame and is no value, as "bowl" is in "a steak bowl"."""

    share: float  # of all nested frames
    least: int  # slots that are filled
    most: int
    first: str  # the slot that most examples open with, as a count; "" if there is none
    usual: Mapping[str, Value]  # what a slot is when it goes unsaid
    heads: Mapping[str, float]  # the chance that each is said

    def likelihood(self, said: Collection[str]) -> float:
        """In logs, of just these heads being said."""
        return sum(math.log(p if head in said else 1 - p) for head, p in self.heads.items())
