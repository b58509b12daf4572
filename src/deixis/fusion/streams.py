"""How the streams of an utterance stand to each other: which leads, and how they lie in time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeVar

from deixis.data.lattice import Word
from deixis.data.pointer import Pointer
from deixis.data.utterance import SPEECH, Seconds

T = TypeVar("T")

# In seconds. People often point first and speak later, and seldom the other way round.
EARLIEST, LATEST = 8.0, 3.0


def leading_first(streams: Mapping[str, T]) -> dict[str, T]:
    """Speech leads. The order of the rest must not depend on how the application listed them."""
    return {mod: streams[mod] for mod in sorted(streams, key=lambda mod: (mod != SPEECH, mod))}


def apart(a: Sequence[Word], b: Sequence[Word]) -> Seconds | None:
    """The pause between two phrases: 0 if they overlap, None if either has no times."""
    if not a or not b:
        return None
    a_start, a_end, b_start, b_end = a[0].start, a[-1].end, b[0].start, b[-1].end
    if a_start is None or a_end is None or b_start is None or b_end is None:
        return None
    return max(0.0, a_start - b_end, b_start - a_end)


def in_reach(words: Sequence[Word], gesture: Sequence[Word]) -> bool:
    """Whether a gesture is near enough in time to go with the words."""
    gap = apart(words, gesture)
    return not gap or gap <= (
        EARLIEST if (gesture[0].start or 0) < (words[0].start or 0) else LATEST
    )


def wordless(pointers: Sequence[Pointer]) -> dict[str, tuple[Word, ...]]:
    """Where nothing is said, the kinds of the gestures stand as the words. A gaze is none."""
    found: dict[str, tuple[Word, ...]] = {}
    for pointer in pointers:
        if pointer.kind not in ("track", "tail"):
            name = "arrow" if pointer.kind == "head" else pointer.kind
            word = Word(name, name, start=pointer.start, end=pointer.end, kind="pointer")
            found[pointer.mod] = (*found.get(pointer.mod, ()), word)
    return found
