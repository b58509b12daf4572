"""The examples themselves, so that each comes back with its own meaning whatever else fits it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from hashlib import sha256

from deixis.data.lattice import Word
from deixis.data.pointer import Pointer
from deixis.data.utterance import Context


def words_key(streams: Mapping[str, Sequence[Word]]) -> str:
    return "|".join(
        f"{mod}:{' '.join(word.key for word in words)}" for mod, words in streams.items()
    )


def situated_key(
    streams: Mapping[str, Sequence[Word]], context: Context, pointers: Sequence[Pointer] = ()
) -> str:
    """For an example whose meaning rests on its scene, its moment or its timing."""
    times = [(word.start, word.end) for words in streams.values() for word in words]
    facts = (
        times,
        list(pointers),
        context.entities,
        context.history,
        context.now,
        sorted(context.values.items()),
    )
    return f"{words_key(streams)}|{sha256(repr(facts).encode()).hexdigest()[:16]}"
