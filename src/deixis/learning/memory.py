"""What a model keeps of its examples: their meanings, their values and how these were said."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from deixis.data.errors import InputError
from deixis.data.ink import Ink
from deixis.data.meaning import EntityRef, Frame, Point
from deixis.data.project import Example
from deixis.data.schema import Schema
from deixis.data.utterance import HANDWRITING, Entity
from deixis.fusion.mentions import Scene
from deixis.learning.aligned import Aligned, Span
from deixis.learning.marks import ANY_ENTITY, ANY_POINT
from deixis.lexicon.catalogue import Entry
from deixis.lexicon.language import Language
from deixis.lexicon.recurrences import RULE
from deixis.understanding.knowledge import Said
from deixis.understanding.parsing.taught import Streams, plain_key, situated_key, words_key
from deixis.understanding.resolution.completion import completed


def taught_meanings(
    examples: Sequence[Aligned],
    rejected: Sequence[tuple[Example, Streams]],
    schema: Schema,
    language: Language,
) -> dict[str, Frame | None]:
    """Raises an error that names both places if two examples contradict each other."""
    found: dict[str, tuple[Frame | None, Example]] = {}

    def add(key: str, meaning: Frame | None, example: Example) -> None:
        known, first = found.setdefault(key, (meaning, example))
        if known != meaning:
            raise InputError(
                f"this example means {meaning or 'nothing (it is rejected)'}, but the same words "
                f"mean {known or 'nothing (they are rejected)'} at {first.place}",
                "Remove one of the two, or reword it",
                example.place,
            )

    for aligned in examples:
        if key := _key(aligned):
            add(key, completed(aligned.meaning, schema), aligned.example)
    for example, streams in rejected:
        context = example.utterance.context
        add(
            situated_key(streams, context) if context.entities else words_key(streams),
            None,
            example,
        )
    for example, streams in rejected:
        for mod, words in (
            streams.items() if len(streams) == 1 and not example.utterance.context.entities else ()
        ):
            found.setdefault(plain_key(mod, words, language), (None, example))
    return {key: meaning for key, (meaning, _) in found.items()}


def _key(aligned: Aligned) -> str | None:
    """None for an example that stands for many meanings, such as "tomorrow" on any day."""
    context = aligned.example.utterance.context
    values = [value for frame in aligned.meaning.frames() for _, value in frame.fills()]
    dated = any(span.type in ("date", "time") for span in aligned.spans)
    if any(value is ANY_ENTITY or value is ANY_POINT for value in values) or (
        dated and not context.now
    ):
        return None
    timed = len(aligned.words) > 1 and any(w[0].start is not None for w in aligned.words.values())
    if dated or timed or context.values or any(isinstance(v, EntityRef | Point) for v in values):
        return situated_key(aligned.words, context, aligned.pointers)
    return words_key(aligned.words)


def example_entries(examples: Iterable[Aligned]) -> Iterator[Entry]:
    for aligned in examples:
        lent = aligned.example.utterance.context.values
        for span in aligned.spans:
            slot, value = span.leaf.slot, span.leaf.value
            passing = any(entry.value == value for entry in lent.get(slot, ()))
            if span.type == "text" and isinstance(value, str | int | float) and not passing:
                yield Entry(slot, value, aligned.said(span))
                if isinstance(value, str) and not RULE.fullmatch(value):
                    yield Entry(slot, value, value)
        for leaf in aligned.unsaid():
            if (
                isinstance(leaf.value, str)
                and not leaf.path
                and leaf.slot not in lent
                and not RULE.fullmatch(leaf.value)
            ):
                yield Entry(leaf.slot, leaf.value, leaf.value)


def entity_of(aligned: Aligned, span: Span) -> Entity | None:
    value = span.leaf.value
    entities = aligned.example.utterance.context.entities if isinstance(value, EntityRef) else ()
    return next((entity for entity in entities if EntityRef(entity.id) == value), None)


def said_values(examples: Iterable[Aligned], language: Language) -> list[Said]:
    counts: Counter[tuple[str, str, str]] = Counter()
    first: dict[tuple[str, str, str], Said] = {}
    for aligned in examples:
        for span in aligned.spans:
            if span.type not in ("date", "time") and not isinstance(span.leaf.value, Frame):
                key = (span.leaf.slot, span.mod, aligned.said(span))
                counts[key] += 1
                words = aligned.words[span.mod][span.start : span.end]
                named = (
                    Scene(aligned.example.utterance.context, language).mentions(words)
                    if span.type == "entity"
                    else ()
                )
                entity = (
                    entity_of(aligned, span) if any(mention.fits for *_, mention in named) else None
                )
                bare = entity and Entity(entity.id, entity.type, entity.names, entity.attributes)
                first.setdefault(key, Said(*key, span.leaf.value, entity=bare))
    return [said._replace(times=counts[key]) for key, said in first.items()]


def taught_shapes(examples: Iterable[Aligned]) -> list[tuple[str, Ink]]:
    """Strokes that come with a value teach it, except in handwriting, which is read."""
    streams = (pair for aligned in examples for pair in aligned.example.utterance.inputs.items())
    elements = [
        e for mod, own in streams if mod != HANDWRITING and isinstance(own, tuple) for e in own
    ]
    if not (drawn := [element for element in elements if element.value and element.strokes]):
        return []
    from deixis.recognition.strokes import thinned

    return [(element.value, thinned(element.strokes)) for element in drawn]
