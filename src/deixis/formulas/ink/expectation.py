"""What ink is expected to hold, because the same formula was said or its label is known."""

from __future__ import annotations

from collections.abc import Iterable

from deixis.formulas.ink.spelling import label_of, links_of, tokens_of
from deixis.formulas.units import Row

# In nats, for a written symbol that was not said, and for neighbours that were not said together.
UNSAID, MISHEARD, SILENT, UPPER_CASE, UNLINKED = 7.0, 5.0, 1.5, 1.5, 1.0
UNSPOKEN = frozenset("()[]{}.⋅×,/÷")  # people leave these out, or say them all alike
_RHYMES = ("bcdegptvz3", "mn", "fsx", "ajk8", "iy", "qu2")


def sound_alike(a: str, b: str) -> bool:
    return len(a) == len(b) == 1 and any(a.lower() in own and b.lower() in own for own in _RHYMES)


class Expectation:
    def __init__(self, rows: Iterable[Row]) -> None:
        spellings = [tokens_of(row) for row in rows]
        self._labels = {label for own in spellings for token in own if (label := label_of(token))}
        self._links = {(a.lower(), b.lower()) for own in spellings for a, b in links_of(own)}

    def of_label(self, label: str) -> float:
        if label in self._labels:
            return 0.0
        if label.lower() in self._labels:
            return UPPER_CASE
        if label in UNSPOKEN:
            return SILENT
        rivals = (said for said in self._labels if said != label.upper())
        return MISHEARD if any(sound_alike(label, said) for said in rivals) else UNSAID

    def of_link(self, first: str, second: str) -> float:
        if (first.lower(), second.lower()) in self._links:
            return 0.0
        return UNLINKED / 2 if first in UNSPOKEN or second in UNSPOKEN else UNLINKED
