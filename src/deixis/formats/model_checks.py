"""Holds what a model file says to the types and the cross-references that the algorithms rely on.

A checksum finds damage, but not a file that was edited. Each check raises ValueError.
"""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import fields
from typing import TYPE_CHECKING, get_args

from deixis.data.limits import MAX_COORDINATE, MAX_VALUES, MAX_WORDS
from deixis.data.meaning import SEQUENCE, Frame, Value, singles
from deixis.data.project import SlotType
from deixis.data.schema import Schema, Signature, Slot, Source
from deixis.grammar.rules import Blank, NonTerminal
from deixis.lexicon.catalogue import Catalogue
from deixis.lexicon.units import kinds
from deixis.understanding.knowledge import Knowledge

if TYPE_CHECKING:
    from deixis.understanding.tagging.scorers import Scorers
    from deixis.understanding.tagging.semi_crf import SpanModel

_TYPES = frozenset(get_args(SlotType))


def check_knowledge(knowledge: Knowledge) -> None:
    schema = knowledge.schema
    for source in schema.sources.values():
        _check_source(source)
    for signature in schema.intents.values():
        _check_flags(signature)
        if (least := signature.min_confidence) is not None:
            _numbers([least])
            _hold(0 <= least <= 1, "a confidence is out of range")
        for name, slot in signature.slots.items():
            _check_slot(name, slot, schema)
        _hold(signature.bare or bool(signature.slots), "an intent needs a slot, and has none")
    _check_catalogue(knowledge.catalogue)
    symbols = [item.symbol for rule in knowledge.grammar.rules for item in rule.body]
    _among((s.name for s in symbols if isinstance(s, NonTerminal)), knowledge.grammar.by_head())
    _among((s.source for s in symbols if isinstance(s, Blank)), schema.sources)
    for template in knowledge.templates:
        _among([template.intent], schema.intents)
        _texts((*template.words, *template.parts))
        _among((slot for slot, _ in (*template.blanks, *template.implied)), schema.sources)
        _typed((text for _, text in (*template.blanks, *template.implied)), str)
    _meanings(knowledge.taught.values(), schema)
    for said in knowledge.said:
        _among([said.slot], schema.sources)
        _typed((said.mod, said.text), str)
        _hold(type(said.times) is int and 0 < said.times <= MAX_VALUES, "a count is out of range")
    _hold(sum(said.times for said in knowledge.said) <= MAX_VALUES, "the counts are too high")


def check_scorers(scorers: Scorers, schema: Schema) -> None:
    from deixis.understanding.analysis.roles import Roles

    commands = [name for name, own in schema.intents.items() if own.command and name != SEQUENCE]
    _hold(type(scorers.intents) is list and bool(scorers.intents), "there are no classes")
    _among(scorers.intents, commands)
    _hold(len(set(scorers.intents)) == len(scorers.intents), "a class is repeated")
    _typed(scorers.grams.names, str)
    grams, (examples, _) = len(scorers.grams.names), scorers.vectors.shape
    width, owners = len(scorers.classifier.dense), scorers.owners.tolist()
    in_order = owners == sorted(owners) and set(owners) == set(range(len(scorers.intents)))
    _hold(in_order, "the examples are not in the order of their classes")
    shapes = [
        (scorers.grams.rarity.shape, (grams,)),
        (scorers.owners.shape, (examples,)),
        (scorers.manners.shape, (len(scorers.intents), len(Roles._fields))),
    ]
    classifiers = [(scorers.classifier, len(scorers.intents) + 1)]
    classifiers += [(own.classifier, len(own.values) + 1) for own in scorers.implied.values()]
    for classifier, classes in classifiers:
        _typed(classifier.facts, str)
        shapes += [
            (classifier.dense.shape, (width, classes)),
            (classifier.sparse.shape, (grams, classes)),
            (classifier.fact_weights.shape, (len(classifier.facts), classes)),
        ]
    _hold(all(found == wanted for found, wanted in shapes), "an array has the wrong shape")
    _among(scorers.spans, scorers.intents)
    for intent, model in scorers.spans.items():
        _check_spans(intent, model, schema)
    for intent, habit in scorers.habits.items():
        _meanings([Frame(intent, habit.usual)], schema)
        _typed([habit.first], str)
        _numbers([habit.share, habit.least, habit.most, *habit.heads.values()])
        _hold(habit.share > 0 and all(0 < p < 1 for p in habit.heads.values()), "a share is odd")
    for own in scorers.implied.values():
        _meanings(own.values, schema)


def _check_spans(intent: str, model: SpanModel, schema: Schema) -> None:
    from deixis.understanding.tagging.labels import Labels
    from deixis.understanding.tagging.semi_crf import HEADS, MATCHES
    from deixis.understanding.tagging.spans import SHAPES

    count = len(Labels(intent, schema).all)
    shapes = [
        (model.words.shape[:-1], (HEADS, count)),
        (model.shapes.shape, (count, len(SHAPES))),
        (model.matches.shape, (count, len(MATCHES))),
        (model.transitions.shape, (2, count + 1, count)),
        (model.priors.names.shape[:-1], (count,)),
        (model.priors.novelty.shape, (count,)),
    ]
    _hold(count > 0 and all(found == wanted for found, wanted in shapes), "a span model is odd")


def _check_source(source: Source) -> None:
    _check_flags(source)
    _hold(type(source.types) is tuple, "types are no list")
    _among(source.types, _TYPES)
    _among([source.shapes], ("", "built-in", "taught"))
    _hold(source.unit == "" or source.unit in kinds(), "a unit is unknown")
    _hold(type(source.longest) is int and 0 < source.longest <= MAX_WORDS**2, "a length is odd")


def _check_slot(name: str, slot: Slot, schema: Schema) -> None:
    _check_flags(slot)
    _typed((slot.types, slot.frames, slot.mods, slot.borrowed), tuple)
    _hold(bool(slot.types), "a slot has no type")
    _among([name], schema.sources)
    _among(slot.types, _TYPES)
    _among(slot.frames, schema.intents)
    _texts((*slot.mods, *slot.borrowed))
    _typed([slot.question], str, type(None))
    _numbers(bound for bound in (slot.minimum, slot.maximum) if bound is not None)
    _hold(slot.minimum is None or slot.maximum is None or slot.minimum <= slot.maximum, "a range")


def _check_catalogue(catalogue: Catalogue) -> None:
    """By whole columns, so that a long list still loads quickly."""
    columns = [getattr(catalogue, field.name) for field in fields(Catalogue)]
    _typed(columns, list)
    _hold(len(set(map(len, columns[:-1]))) == 1, "the columns differ in length")
    for column in (catalogue.keys, catalogue.slots, catalogue.names, catalogue.words):
        _typed(column, str)
    _typed(catalogue.listed, bool)
    _typed(catalogue.values, str, int, float, bool)


def _check_flags(record: Signature | Slot | Source) -> None:
    _typed((getattr(record, field.name) for field in fields(record) if field.type == "bool"), bool)


def _meanings(values: Iterable[Value | None], schema: Schema) -> None:
    meanings = (v for value in values if value for v in singles(value) if isinstance(v, Frame))
    for frame in (f for meaning in meanings for f in meaning.frames() if f.intent != SEQUENCE):
        _among([frame.intent], schema.intents)
        _among(frame.slots, schema.intents[frame.intent].slots)


def _texts(values: Iterable[object]) -> None:
    _hold(all(type(value) is str and value for value in values), "a word is no text")


def _numbers(values: Iterable[float]) -> None:
    _hold(all(type(v) in (int, float) and abs(v) <= MAX_COORDINATE for v in values), "a number")


def _typed(values: Iterable[object], *types: type) -> None:
    _hold(set(map(type, values)).issubset(types), "a value has the wrong type")


def _among(names: Iterable[object], known: Container[object]) -> None:
    _hold(all(name in known for name in names), "a name is not defined")


def _hold(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(fault)
