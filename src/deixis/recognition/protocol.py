"""What a recogniser for a new modality has to be."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from deixis.data.utterance import Context, Element


class Hints(NamedTuple):
    """What may steer a recogniser."""

    language: str
    phrases: Sequence[str]  # the words and values that the grammar and the context expect of it
    context: Context


class Uses(NamedTuple):
    """What a language does with the ink of one stream."""

    draws: bool
    points: bool
    phrases: Sequence[str] | None  # the words to look for; None if it is never written in


class Recogniser(Protocol):
    def recognise(self, data: Any, hints: Hints) -> Sequence[Element]:
        """The elements in the `data` of a stream: words, points or strokes."""
