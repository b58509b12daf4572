"""Examples that rest on their history. Their words do not give their meaning, so neither the
grammar nor the tagger learns from them."""

from __future__ import annotations

from collections.abc import Sequence

from deixis.data.errors import InputError
from deixis.data.meaning import EntityRef, Frame
from deixis.data.schema import Schema
from deixis.learning.aligned import Aligned
from deixis.lexicon.language import Language
from deixis.understanding.parsing.taught import situated_key
from deixis.understanding.resolution.completion import completed, well_formed


def without_follow_ups(
    examples: Sequence[Aligned], language: Language
) -> tuple[list[Aligned], list[Aligned]]:
    """The examples that stand alone, and the others."""
    alone, following = list[Aligned](), list[Aligned]()
    for aligned in examples:
        (following if _follows_up(aligned, language) else alone).append(aligned)
    return alone, following


def _follows_up(aligned: Aligned, language: Language) -> bool:
    """Whether it has an unsaid value from its history, or asks for that command over again.
    Entities are never memorised in any case."""
    history = aligned.example.utterance.context.history
    if not history:
        return False
    earlier = [fill for meaning in history for frame in meaning.frames() for fill in frame.fills()]
    unsaid = (leaf for leaf in aligned.unsaid() if not isinstance(leaf.value, EntityRef))
    if any((leaf.slot, leaf.value) in earlier for leaf in unsaid):
        return True
    keys = [word.key for word in aligned.words[aligned.lead]]
    cued = {at for span in language.leaning.spans(keys) for at in range(*span)}
    said = cued | aligned.claimed(aligned.lead)
    little = language.idle.words | language.courtesy.words
    bare = all(at in said or key in language.roles or key in little for at, key in enumerate(keys))
    return bool(cued) and bare and aligned.meaning.intent == history[-1].commands[-1].intent


def follow_up_meanings(examples: Sequence[Aligned], schema: Schema) -> dict[str, Frame]:
    """Each keeps its meaning, but only in its own context."""
    found = {}
    for aligned in examples:
        if not well_formed(aligned.meaning, schema):
            raise InputError(
                "this example follows up its history, with an intent or a slot that no other has",
                "Add an example that says the whole command",
                aligned.example.place,
            )
        key = situated_key(aligned.words, aligned.example.utterance.context, aligned.pointers)
        found[key] = completed(aligned.meaning, schema)
    return found
