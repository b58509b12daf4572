"""Infers what the author did not declare: each slot's types, and whether it is a list or required."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import get_args

from deixis.data.errors import InputError, Place
from deixis.data.meaning import SEQUENCE, EntityRef, Frame, Point, Single, shown, singles
from deixis.data.project import Project, SlotDeclaration, SlotType
from deixis.data.schema import NUMERIC, QUANTITIES, Schema, Signature, Slot, Source
from deixis.data.utterance import HANDWRITING, SPEECH
from deixis.learning.aligned import Aligned, Span
from deixis.learning.anchors import element
from deixis.learning.marks import ANY_ENTITY, declared_types
from deixis.lexicon.language import Language
from deixis.lexicon.text import name_words
from deixis.recognition.shape_names import shape_keys
from deixis.understanding.completion import types_of


@dataclass(slots=True)
class _Use:
    """What the examples show of one slot of one intent."""

    frames: int = 0  # that fill it
    many: bool = False
    values: list[tuple[Single, Place]] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    implied: list[Single] = field(default_factory=list)
    pointed: bool = False
    drawn: bool = False


def infer_schema(examples: Sequence[Aligned], project: Project, language: Language) -> Schema:
    uses: dict[str, dict[str, _Use]] = {intent: {} for intent in project.intents}
    counts = dict.fromkeys(uses, 0)
    for aligned in examples:
        for frame in aligned.meaning.frames():
            counts[frame.intent] = counts.get(frame.intent, 0) + 1
            own = uses.setdefault(frame.intent, {})
            for name, value in frame.slots.items():
                use = own.setdefault(name, _Use())
                use.frames += 1
                use.many |= isinstance(value, tuple)
                use.values += [(single, aligned.example.place) for single in singles(value)]
        for span in aligned.spans:
            uses[span.leaf.intent][span.leaf.slot].spans.append(span)
            source = element(aligned, span.mod, span.start)
            uses[span.leaf.intent][span.leaf.slot].drawn |= bool(
                source and source.strokes and span.mod != HANDWRITING
            )
            uses[span.leaf.intent][span.leaf.slot].many |= (
                span.type == "entity"
                and span.leaf.value is ANY_ENTITY
                and aligned.words[span.mod][span.start].key in language.plurals
            )
        for leaf in aligned.unsaid():
            uses[leaf.intent][leaf.slot].implied.append(leaf.value)
            uses[leaf.intent][leaf.slot].pointed |= bool(aligned.pointers)
    commands = {
        c.intent for aligned in examples for c in (aligned.meaning, *aligned.meaning.commands)
    }
    empty = {f.intent for aligned in examples for f in aligned.meaning.frames() if not f.slots}
    intents = {}
    for intent, own in uses.items():
        declaration = project.intents.get(intent)
        for name in declaration.slots if declaration else ():
            own.setdefault(name, _Use())
        slots = {
            name: _slot(intent, name, use, counts[intent], project) for name, use in own.items()
        }
        declared = declaration.slots.values() if declaration else ()
        bare = intent in empty or not counts[intent] or any(d.required is False for d in declared)
        flags = (declaration.confirm, declaration.exact, declaration.urgent) if declaration else ()
        intents[intent] = Signature(slots, intent in commands or not counts[intent], bare, *flags)
    wordy = {n for own in intents.values() for n, slot in own.slots.items() if "text" in slot.types}
    for intent, signature in intents.items():
        for name, slot in signature.slots.items():
            if (
                name in wordy
                and slot.types == ("entity",)
                and not declared_types(project, name, intent)
            ):
                slots = {**intents[intent].slots, name: replace(slot, types=("text", "entity"))}
                intents[intent] = replace(signature, slots=slots)
    names = dict.fromkeys(name for own in uses.values() for name in own)
    sources = {name: _source(name, intents, uses, project, language) for name in names}
    return Schema(intents, sources)


def _slot(intent: str, name: str, use: _Use, examples: int, project: Project) -> Slot:
    declaration = project.intents.get(intent)
    declared = declaration.slots.get(name) if declaration else None
    declared = declared or SlotDeclaration(Place(intent))
    types = declared.types or _ordered([*_types(use), *declared_types(project, name, intent)])
    if declared.minimum is not None or declared.maximum is not None:
        types = types or ("number",)
    for value, place in use.values:
        _check(name, value, declared, place)
    if use.many and declared.many is False:
        raise InputError(
            f"the slot {name!r} is given a list", "Declare `list: true`", declared.place
        )
    always = 0 < use.frames == examples and declared.default is None and intent != SEQUENCE
    return Slot(
        types=types or ("text",),
        many=use.many or bool(declared.many),
        required=always if declared.required is None else declared.required,
        default=declared.default,
        minimum=declared.minimum,
        maximum=declared.maximum,
        frames=tuple(dict.fromkeys(v.intent for v, _ in use.values if isinstance(v, Frame))),
        mods=tuple(dict.fromkeys(span.mod for span in use.spans)),
        implied=any(not isinstance(value, EntityRef | Point) for value in use.implied),
        pointed=use.pointed,
        question=declaration.question.get(name) if declaration else None,
    )


def _types(use: _Use) -> Iterator[SlotType]:
    said = {span.type for span in use.spans}
    yield from said & QUANTITIES
    for value, _ in use.values:
        kind = _type_of(value)
        if not (kind == "number" and said & NUMERIC) and not (
            kind == "text" and said & {"date", "time"}
        ):
            yield kind
    if "ordinal" in said:
        yield "number"


def _type_of(value: Single) -> SlotType:
    kinds: list[tuple[type, SlotType]] = [
        (bool, "boolean"), (str, "text"), (EntityRef, "entity"), (Point, "point"), (Frame, "frame"),
    ]  # fmt: skip
    return next((kind for cls, kind in kinds if isinstance(value, cls)), "number")


def _check(name: str, value: Single, declared: SlotDeclaration, place: Place) -> None:
    kind = _type_of(value)
    if declared.types and types_of(value).isdisjoint(declared.types):
        raise InputError(
            f"the slot {name!r} is given {shown(value)}, but its type is "
            f"{' or '.join(declared.types)} ({declared.place})",
            "Change the value or the type",
            place,
        )
    if kind == "number" and isinstance(value, int | float):
        low = value if declared.minimum is None else declared.minimum
        if not low <= value <= (value if declared.maximum is None else declared.maximum):
            raise InputError(
                f"the slot {name!r} is given {value}, which is outside its range ({declared.place})",
                "Change the value or the range",
                place,
            )


def _source(
    name: str,
    intents: dict[str, Signature],
    uses: dict[str, dict[str, _Use]],
    project: Project,
    language: Language,
) -> Source:
    owners = [intent for intent in intents if name in intents[intent].slots]
    types = _ordered(kind for intent in owners for kind in intents[intent].slots[name].types)
    closed = name in project.values
    declared = any(declared_types(project, name, intent) for intent in owners)
    if closed and not declared:
        types = _ordered(kind if kind not in QUANTITIES else "text" for kind in types)
    spans = [span for intent in owners for span in uses[intent][name].spans if span.type == "text"]
    texts = [span.leaf.value for span in spans if isinstance(span.leaf.value, str)]
    clauses = sum(_is_clause(language.normaliser.words(text), language) for text in texts)
    named = not language.dictation.isdisjoint(name_words(name)[-1:]) or (
        len(owners) == 1
        and not language.dictation.isdisjoint(name_words(owners[0]))
        and sum(
            s.types == ("text",) and n not in project.values
            for n, s in intents[owners[0]].slots.items()
        )
        == 1
    )
    dictated = types == ("text",) and not closed and (declared or named or 2 * clauses > len(texts))
    inflected = any(not span.verbatim for span in spans)
    sketched = [
        "".join(language.normaliser.words(str(s.leaf.value)))
        for s in spans
        if s.mod not in (SPEECH, HANDWRITING)
    ]
    if any(uses[intent][name].drawn for intent in owners):
        return Source(types, closed, False, inflected, shapes="taught")
    if sketched and all(key in shape_keys(language.code) for key in sketched):
        return Source(types, closed, False, inflected, shapes="built-in")
    longest = max((span.end - span.start for span in spans), default=4)
    return Source(types, closed, dictated, inflected, min(3 * (1 + (longest + 1) // 2), 12))


def _is_clause(words: Sequence[str], language: Language) -> bool:
    return len(words) > 2 and any(language.roles.get(word) in ("pronoun", "verb") for word in words)


def _ordered(types: Iterable[SlotType]) -> tuple[SlotType, ...]:
    present = set(types)
    return tuple(kind for kind in get_args(SlotType) if kind in present)
