"""Hand-written rules as background knowledge. Sentences drawn from them join the examples, which
tells the schema their slots and lets their commands be paraphrased too."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from deixis.data.errors import InputError
from deixis.data.meaning import Frame
from deixis.data.project import Example, Mark, Project, SlotType
from deixis.data.schema import Schema, Source
from deixis.data.utterance import Element, ListValue, Utterance
from deixis.grammar.rules import START, Blank, Grammar
from deixis.learning.inference import infer_schema
from deixis.learning.marks import declared_types, declared_unit
from deixis.lexicon.catalogue import Catalogue, list_entries
from deixis.lexicon.language import Language
from deixis.understanding.generation import Sample, Sampler

EXAMPLES_AN_INTENT = 12
PATIENCE, MOST_DRAWN = 400, 20_000  # sentences with nothing new in a row, and in all
COSTLY_STEPS = 500  # a sentence tries the patience once more for each time it takes this many


def rule_sources(rules: Grammar, project: Project) -> dict[str, Source]:
    """What each blank of the rules takes: a built-in type, a list, a declared type or free text."""
    sources = {}
    for _, blank in _blanks(rules):
        name = blank.source
        built_in = [
            kind for kind in get_args(SlotType) if kind == name and name not in project.values
        ]
        types = tuple(built_in) or declared_types(project, name, "") or ("text",)
        sources[name] = Source(
            types,
            closed=name in project.values,
            dictated=name == "text",
            unit=declared_unit(project, name),
        )
    return sources


def with_rules(
    project: Project, rules: Grammar, language: Language
) -> tuple[Project, list[Example]]:
    """The project with the lists that the rules imply, and the sentences drawn from them."""
    if not any(rule.head == START for rule in rules.rules):
        return project, []
    drawn = list(_drawn(project, rules, language))
    values = {
        slot: project.values[b.source]
        for slot, b in _blanks(rules)
        if slot and b.source in project.values
    }
    taken = {slot for slot, _ in _blanks(rules)}
    taken |= {mark.slot for example in project.examples for mark in example.marks}
    taken |= {s for e in project.examples if e.meaning for f in e.meaning.frames() for s in f.slots}
    for sample in drawn:
        for slot, value in (fill for frame in sample.meaning.frames() for fill in frame.fills()):
            if (
                slot not in taken
                and isinstance(value, str)
                and ListValue(value) not in values.get(slot, ())
            ):
                values[slot] = (*values.get(slot, ()), ListValue(value))
    examples = [_example(sample, project) for sample in drawn]
    return replace(project, values={**values, **project.values}), examples


def _blanks(rules: Grammar) -> Iterator[tuple[str | None, Blank]]:
    items = (item for rule in rules.rules for item in rule.body)
    return ((item.slot, item.symbol) for item in items if isinstance(item.symbol, Blank))


def _drawn(project: Project, rules: Grammar, language: Language) -> Iterator[Sample]:
    """With every rule as likely as its siblings, until nothing new turns up."""
    even = Grammar(tuple(replace(rule, probability=1.0) for rule in rules.rules))
    schema = Schema(infer_schema([], project, language).intents, rule_sources(rules, project))
    catalogue = Catalogue.of(list_entries(project.values), language)
    sampler, rng = Sampler(even, schema, catalogue, (), language), random.Random(0)
    taken = {slot for slot, _ in _blanks(rules)}
    seen: set[object] = set()
    counts: Counter[str] = Counter()
    idle = 0
    for _ in range(MOST_DRAWN):
        before = sampler.steps
        try:
            sample = sampler.sample(rng)
        except InputError as error:
            raise error.at(project.rules[0].place) from None
        traits = {trait for frame in sample.meaning.frames() for trait in _traits(frame, taken)}
        words = tuple(sample.pieces)
        idle += 1 + (sampler.steps - before) // COSTLY_STEPS
        if not traits <= seen or (
            counts[sample.meaning.intent] < EXAMPLES_AN_INTENT and words not in seen
        ):
            seen |= {*traits, words}
            counts[sample.meaning.intent] += 1
            idle = 0
            yield sample
        elif idle > PATIENCE:
            return


def _traits(frame: Frame, blanks: set[str | None]) -> Iterator[object]:
    yield frame.intent, frozenset(frame.slots) if len(frame.slots) < 4 else None
    for slot, value in frame.fills():
        kind = (
            value.intent if isinstance(value, Frame) else type(value) if slot in blanks else value
        )
        yield frame.intent, slot, kind


def _example(sample: Sample, project: Project) -> Example:
    streams: dict[str, list[Element]] = {}
    marks: list[tuple[str, int, str, int]] = []
    for mod, text, slot in sample.pieces:
        stream = streams.setdefault(mod, [])
        if slot and marks and marks[-1][:3] == (mod, len(stream) - 1, slot):
            text = f"{stream.pop().value} {text}"
            marks.pop()
        marks += [(mod, len(stream), slot, len(text))] if slot else []
        stream.append(Element(text))
    utterance = Utterance(
        {mod: tuple(own) for mod, own in streams.items()}, sample.utterance.context
    )
    marked = tuple(Mark(mod, at, 0, length, slot) for mod, at, slot, length in marks)
    return Example(utterance, sample.meaning, project.rules[0].place, marked)
