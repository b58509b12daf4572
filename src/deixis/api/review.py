"""Checks a model against the project that it was learned from, and says what to mend."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil

from deixis.api.evaluation import alike, as_taught, is_shorthand, worded
from deixis.api.model import Model, proposed
from deixis.data.errors import InputError, LearningWarning
from deixis.data.meaning import EntityRef, Frame, Point, Value, shown, singles
from deixis.data.project import Example, Project
from deixis.data.result import Result
from deixis.data.schema import Schema
from deixis.data.utterance import Entity, Utterance
from deixis.formats.shapes import quoted
from deixis.learning.marks import Marks, marked_text
from deixis.learning.mixed_types import mixed_types
from deixis.lexicon.language import Language, load_language
from deixis.lexicon.quantities import SOME_MOMENT
from deixis.understanding.knowledge import Knowledge
from deixis.understanding.resolution.defaults import stated

MOST_TRIED = 1000  # examples, spread over the project; each takes one or two strict parses
MOST_OF_A_KIND = 10  # warnings; a large corpus could otherwise give hundreds
NEW_NAME = "Zorvath"  # a value that no list is likely to have


def review(
    project: Project, knowledge: Knowledge, most_tried: int = MOST_TRIED
) -> tuple[LearningWarning, ...]:
    """A model remembers each example's meaning, so the examples are put to its grammar alone.
    That shows what the sentences around them will get."""
    language = load_language(project.language)
    marks = Marks(project, language)
    examples = [marks.completed(example) for example in project.examples if example.meaning]
    model = Model(replace(knowledge, taught={}))
    mixed = dict(mixed_types(examples, project, model.schema, language))
    found: dict[object, LearningWarning] = {}
    for example in examples[:: max(1, ceil(len(examples) / most_tried))]:
        if example.meaning and any(mixed.keys() & f.slots for f in example.meaning.frames()):
            continue  # whatever is amiss with it follows from that
        example = _staged(as_taught(example, model.schema), language)
        result = _tried(model, example.utterance)
        renamed = _renamed(example, model.schema)
        if rival := _rival(example, result) or (
            renamed and _rival(example, _tried(model, renamed))
        ):
            assert example.meaning is not None
            pair = frozenset((example.meaning.intent, rival))
            found.setdefault(pair, _confusable(example, rival, not _rival(example, result)))
        elif not _resolved(example, result, model.schema):
            found[example.place, len(found)] = _unresolved(example, result)
    return tuple(_few([*mixed.values(), *found.values()]))


def _staged(example: Example, language: Language) -> Example:
    """With a thing for each pointing mark to describe, where the example brings no scene."""
    context, meaning = example.utterance.context, example.meaning
    if context.entities or meaning is None or not is_shorthand(meaning):
        return example
    things: list[Entity] = []
    for at, mark in enumerate(example.marks):
        said = language.normaliser.words(marked_text(example, mark))
        words = [word for word in said if word not in language.roles]
        if words and mark.slot not in worded(meaning).slots:
            *traits, noun = reversed(words) if language.adjectives_follow else words
            attributes = {trait: trait for trait in traits}
            things.append(Entity(f"thing-{at}", noun, attributes=attributes, position=(at, at)))
    context = replace(context, entities=tuple(things))
    return replace(example, utterance=replace(example.utterance, context=context))


def _tried(model: Model, utterance: Utterance) -> Result:
    try:
        return model.interpret(utterance, strict=True)
    except InputError:  # it fits in too many ways, or its context names an intent that is not here
        return Result(None)


def _readings(result: Result) -> tuple[Frame, ...]:
    """Its meaning, whole or not, or the meanings that it asks the user to choose from."""
    if result.question and result.question.pending.kind == "choice":
        return result.question.pending.meanings
    return tuple(filter(None, [result.meaning or result.partial]))


def _rival(example: Example, result: Result) -> str | None:
    """Another intent that the words fit at least as well."""
    own = example.meaning.intent if example.meaning else None
    return next((frame.intent for frame in _readings(result) if frame.intent != own), None)


def _renamed(example: Example, schema: Schema) -> Utterance | None:
    """With a new value in each open slot, if it has any."""
    frames = example.meaning.frames() if example.meaning else ()
    fills = (fill for frame in frames for fill in frame.fills())
    names = [v for slot, v in fills if isinstance(v, str) and v and schema.sources[slot].open]
    if not names:
        return None
    known = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)
    inputs = dict(example.utterance.inputs)
    for mod, stream in inputs.items():
        if isinstance(stream, tuple):
            inputs[mod] = tuple(replace(e, value=known.sub(NEW_NAME, e.value)) for e in stream)
    return replace(example.utterance, inputs=inputs)


def _resolved(example: Example, result: Result, schema: Schema) -> bool:
    assert example.meaning is not None
    expected, found = example.meaning, result.meaning or proposed(result)
    if stated(expected) != expected:  # it takes a default, and here there is none
        expected, found = stated(expected), next(iter(_readings(result)), None)
    if is_shorthand(expected):
        expected, found = worded(expected), next(map(worded, _readings(result)), None)
    if example.utterance.context.now == SOME_MOMENT:
        expected, found = _undated(expected, schema), found and _undated(found, schema)
        choices = [_undated(reading, schema) for reading in _readings(result)]
        if len(choices) > 1 and all(alike(expected, choice) for choice in choices):
            return True  # it only asks for the half of the day
    return alike(expected, found)


def _undated(frame: Frame, schema: Schema) -> Frame:
    """Without `now`, an example's "tomorrow" may stand for any date, and "at six" for two times."""
    slots: dict[str, Value] = {}
    for name, value in frame.slots.items():
        source = schema.sources.get(name)
        dated = source and not {"date", "time"}.isdisjoint(source.types)
        own = (_undated(v, schema) if isinstance(v, Frame) else v for v in singles(value))
        slots[name] = True if dated else tuple(own)
    return Frame(frame.intent, slots)


def _confusable(example: Example, rival: str, only_if_new: bool) -> LearningWarning:
    assert example.meaning is not None
    problem = f"{_named(example)} fits both {example.meaning.intent!r} and {rival!r}"
    fix = "Give each intent words of its own, or make the two one intent"
    if only_if_new:
        problem += " once it has a new value"
        fix = "Give each intent words of its own, or close their slots with lists under `values`"
    return LearningWarning(problem, fix, example.place, "confusable")


def _unresolved(example: Example, result: Result) -> LearningWarning:
    assert example.meaning is not None
    values = [value for frame in example.meaning.frames() for _, value in frame.fills()]
    got = result.meaning or proposed(result)
    if got:
        problem = f"the grammar reads {_named(example)} as {shown(got)}"
    elif result.reason and result.reason.code != "out_of_scope":
        why = result.reason.text.removesuffix(".")
        problem = f"the grammar finds no whole meaning in {_named(example)} ({why})"
    else:
        problem = f"the grammar cannot read {_named(example)}"
    if result.reason and result.reason.code == "missing_value" and not _points(result, example):
        fix = "Give the example that value, or declare a default or `required: false`"
    elif any(isinstance(value, EntityRef | Point) for value in values):
        fix = (
            'Refer to each thing by its name, type or attributes, or with a word such as "this" '
            "and a gesture, and mark only those words"
        )
    else:
        fix = "Mark the words of each value, and give each wording one meaning"
    return LearningWarning(problem, fix, example.place, "unresolved")


def _named(example: Example) -> str:
    streams = (own for own in example.utterance.inputs.values() if isinstance(own, tuple))
    words = " ".join(element.value for element in next(streams, ())).strip()
    return quoted(words) if words else "this example"


def _points(result: Result, example: Example) -> bool:
    """Whether the example does give the slot that the result lacks, which then is a reference."""
    frames = example.meaning.frames() if example.meaning else ()
    return any(result.reason and result.reason.slot in frame.slots for frame in frames)


def _few(warnings: Iterable[LearningWarning]) -> Iterator[LearningWarning]:
    kinds: dict[str, list[LearningWarning]] = {}
    for warning in warnings:
        kinds.setdefault(warning.kind, []).append(warning)
    for own in kinds.values():
        yield from own[:MOST_OF_A_KIND]
        if more := len(own[MOST_OF_A_KIND:]):
            problem = f"there are {more} more warnings of this kind"
            yield LearningWarning(problem, "Mend these to see them", None, own[0].kind)
