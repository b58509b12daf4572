"""Infers what the author did not declare of each slot: its types, if it is a list, if required."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from deixis.data.errors import InputError, Place
from deixis.data.meaning import SEQUENCE, EntityRef, Frame, Point, Single, shown, singles
from deixis.data.project import IntentDeclaration, Project, SlotDeclaration, SlotType
from deixis.data.schema import NUMERIC, QUANTITIES, Schema, Signature, Slot, in_order
from deixis.learning.aligned import Aligned, Span
from deixis.learning.borrowing import own_wordings
from deixis.learning.marks import ANY_ENTITY, declared_types
from deixis.learning.siblings import with_shared_slots
from deixis.learning.sources import infer_sources
from deixis.lexicon.codes import CODE
from deixis.lexicon.language import Language
from deixis.lexicon.recurrences import RULE
from deixis.understanding.resolution.completion import types_of

_FORMS: Mapping[tuple[SlotType, ...], tuple[re.Pattern[str], str]] = {
    ("code",): (CODE, "Write it in capitals and digits alone, as in AB123"),
    ("recurrence",): (RULE, "Write a rule such as FREQ=WEEKLY;BYDAY=TU, or only mark its words"),
}


@dataclass(slots=True)
class _Use:
    """What the examples show of one slot of one intent."""

    frames: int = 0  # that fill it
    many: bool = False
    values: list[tuple[Single, Place]] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    implied: list[Single] = field(default_factory=list)
    pointed: bool = False


def infer_schema(examples: Sequence[Aligned], project: Project, language: Language) -> Schema:
    frames = [frame for aligned in examples for frame in aligned.meaning.frames()]
    counts, empty = Counter(f.intent for f in frames), {f.intent for f in frames if not f.slots}
    commands = {c.intent for a in examples for c in (a.meaning, *a.meaning.commands)}
    uses = _uses(examples, project, language)
    wordy = {n for own in uses.values() for n, use in own.items() if "text" in _types(use)}
    intents, wordings = {}, own_wordings(examples, project, language)
    for intent, own in uses.items():
        declared = project.intents.get(intent) or IntentDeclaration(Place(intent))
        slots = {n: _slot(intent, n, use, counts[intent], project) for n, use in own.items()}
        for name, slot in slots.items():
            borrowed = [key for key, by in wordings.get(name, {}).items() if intent not in by]
            slot = slots[name] = replace(slot, borrowed=tuple(sorted(borrowed)))
            if (
                name in wordy
                and slot.types == ("entity",)
                and not declared_types(project, name, intent)
            ):
                slots[name] = replace(slot, types=("text", "entity"))
        optional = any(slot.required is False for slot in declared.slots.values())
        least = declared.min_confidence
        intents[intent] = Signature(
            slots,
            command=intent in commands or not counts[intent],
            bare=intent in empty or not counts[intent] or optional,
            confirm=declared.confirm,
            exact=declared.exact,
            urgent=declared.urgent,
            confirm_inexact=declared.confirm_inexact,
            min_confidence=project.min_confidence if least is None else least,
        )
    declared_slots = [intent for intent, own in project.intents.items() if own.slots]
    intents = with_shared_slots(intents, frames, declared_slots)
    return Schema(intents, infer_sources(intents, examples, project, language))


def _uses(
    examples: Sequence[Aligned], project: Project, language: Language
) -> dict[str, dict[str, _Use]]:
    uses: dict[str, dict[str, _Use]] = {intent: {} for intent in project.intents}
    for aligned in examples:
        for frame in aligned.meaning.frames():
            own = uses.setdefault(frame.intent, {})
            for name, value in frame.slots.items():
                use = own.setdefault(name, _Use())
                use.frames += 1
                use.many |= isinstance(value, tuple)
                use.values += [(single, aligned.example.place) for single in singles(value)]
        for span in aligned.spans:
            use = uses[span.leaf.intent][span.leaf.slot]
            use.spans.append(span)
            first = aligned.words[span.mod][span.start].key
            use.many |= span.leaf.value is ANY_ENTITY and first in language.plurals
        for leaf in aligned.unsaid():
            uses[leaf.intent][leaf.slot].implied.append(leaf.value)
            uses[leaf.intent][leaf.slot].pointed |= bool(aligned.pointers)
    for intent, declaration in project.intents.items():
        for name in declaration.slots:
            uses[intent].setdefault(name, _Use())
    return uses


def _slot(intent: str, name: str, use: _Use, examples: int, project: Project) -> Slot:
    declaration = project.intents.get(intent)
    declared = declaration.slots.get(name) if declaration else None
    declared = declared or SlotDeclaration(Place(intent))
    types = declared.types or in_order([*_types(use), *declared_types(project, name, intent)])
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
            kind == "text" and said & (QUANTITIES - NUMERIC)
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
    if declared.types in _FORMS and not _FORMS[declared.types][0].fullmatch(str(value)):
        problem = f"the slot {name!r} is given {shown(value)}, which is no {declared.types[0]}"
        raise InputError(problem, _FORMS[declared.types][1], place)
    if kind == "number" and isinstance(value, int | float):
        low = value if declared.minimum is None else declared.minimum
        if not low <= value <= (value if declared.maximum is None else declared.maximum):
            raise InputError(
                f"the slot {name!r} is given {value}, outside its range ({declared.place})",
                "Change the value or the range",
                place,
            )
