"""A gesture that indicates things or places, before it is known which."""

from __future__ import annotations

from typing import Literal, NamedTuple

from deixis.data.utterance import Seconds


class Pointer(NamedTuple):
    """An arrow is two pointers, its tail and its head. A track's points also have a time."""

    kind: Literal["tap", "loop", "tail", "head", "track"]
    mod: str
    points: tuple[tuple[float, ...], ...] = ()
    start: Seconds | None = None
    end: Seconds | None = None
    entity: str | None = None  # by the application's own hit test
    element: int | None = None  # the element of its stream that has the same ink as words
