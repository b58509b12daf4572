"""The timed word lattice that typed text, n-best lists and every recogniser's output become."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from deixis.data.utterance import Seconds, WordKind

_CLOSERS = {"(": ")", "[": "]", "{": "}", "“": "”", "„": "“", "«": "»"}


class Word(NamedTuple):
    """A normalised word, with enough of its surroundings to spell it back as it came."""

    key: str
    text: str
    lead: str = " "  # what stood between the last word and this one
    trail: str = ""  # the punctuation that clings to its end
    start: Seconds | None = None
    end: Seconds | None = None
    element: int = 0  # its element's index in the stream
    kind: WordKind = ""


class Edge(NamedTuple):
    target: int
    word: Word
    cost: float = 0.0  # the recogniser's doubt, in nats


# The edges that leave each node. They lead to higher nodes, from 0 to the last, which has none.
Lattice: TypeAlias = Sequence[Sequence[Edge]]


def spelled(words: Sequence[Word]) -> str:
    """The words as their user wrote them, less the punctuation around them."""
    if not words:
        return ""
    text = words[0].text
    for word in words[1:]:
        text += word.lead + word.text
    opener, trail = words[0].lead[-1:], words[-1].trail
    if opener in _CLOSERS and text.count(_CLOSERS[opener]) > text.count(opener):
        text = opener + text
    if opener == '"' and text.count('"') % 2:
        text = opener + text
    for mark in trail:
        unclosed = any(mark == c and text.count(o) > text.count(c) for o, c in _CLOSERS.items())
        if unclosed or (mark == '"' and text.count(mark) % 2):
            return text + trail[: trail.index(mark) + 1]
    return text
