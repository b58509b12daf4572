"""Learning from start to end: align, infer the schema, induce the grammar, train the scorers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from deixis.data.errors import InputError
from deixis.data.project import Example, Project
from deixis.data.schema import Schema
from deixis.grammar.notation import read_rules
from deixis.grammar.rules import Grammar
from deixis.learning.alignment import align
from deixis.learning.anchors import link_all
from deixis.learning.background import rule_sources, with_rules
from deixis.learning.follow_ups import follow_up_meanings, without_follow_ups
from deixis.learning.induction import induce
from deixis.learning.inference import infer_schema
from deixis.learning.linear import sentence_of
from deixis.learning.marks import Marks
from deixis.learning.memory import example_entries, said_values, taught_meanings, taught_shapes
from deixis.learning.training.clauses import clauses_of, template_of
from deixis.learning.wordings import Wordings
from deixis.lexicon.catalogue import Catalogue, list_entries
from deixis.lexicon.language import Language, load_language
from deixis.recognition.perception import Perceived
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.vocabulary import Situation, Vocabulary
from deixis.understanding.knowledge import SHIPPED, Knowledge
from deixis.understanding.parsing.parser import Parser

Progress = Callable[[str, float], None]  # the stage, and the share of it that is done


def learn(
    project: Project, progress: Progress, scorers: bool = True, weights: Path = SHIPPED
) -> Knowledge:
    """Without `scorers` it stops at the grammar, which takes exact and repaired sentences."""
    from deixis.learning.training.trainer import train

    language, rules = load_language(project.language), read_rules(project.rules)
    progress("Aligning", 0.0)
    project, drawn = with_rules(project, rules, language)
    marks = Marks(project, language)
    own = [marks.completed(example) for example in project.examples]
    aligned = align([*own, *drawn], project, language)
    aligned, follow_ups = without_follow_ups(aligned, language)
    if not aligned:
        place = project.examples[0].place if project.examples else project.rules[0].place
        raise InputError("there is no command to learn", "Add an example with a meaning", place)
    written = len(aligned) - len(drawn)
    schema = infer_schema(aligned, project, language)
    schema = Schema(schema.intents, {**rule_sources(rules, project), **schema.sources})
    rejected = [example for example in own if example.meaning is None]
    wordings = Wordings(project, language)
    streams = [(example, wordings.heard(example)[0]) for example in rejected]
    taught = taught_meanings(aligned[:written], streams, schema, language)
    taught |= follow_up_meanings(follow_ups, schema)
    listed = list(list_entries(project.values))
    catalogue = Catalogue.of([*listed, *example_entries(aligned[:written])], language)
    links = link_all(aligned, language)
    sentences = [sentence_of(a, k, schema, language) for a, k in zip(aligned, links, strict=True)]
    grammar = induce(
        [sentence for sentence in sentences[:written] if sentence],
        rules if rules.rules else None,
        partial(_derives, rejected, schema, catalogue, language) if rejected else None,
        partial(progress, "Inducing the grammar"),
    )
    clauses = [c for a, k in zip(aligned, links, strict=True) for c in clauses_of(a, k, language)]
    knowledge = Knowledge(
        project.language, schema, grammar, catalogue, [template_of(c) for c in clauses], taught,
        said_values(aligned[:written], language), lambda: None,
        language.encoder if project.encoder else None, shapes=taught_shapes(aligned),
        pronunciations=project.pronunciations, weights=weights,
    )  # fmt: skip
    refused = [next(iter(words.values())) for _, words in streams if len(words) == 1]
    if not (scorers and clauses):
        return replace(knowledge, encoder=None)
    return train(knowledge, clauses, refused, progress)


def _derives(
    examples: Sequence[Example],
    schema: Schema,
    catalogue: Catalogue,
    language: Language,
    grammar: Grammar,
) -> bool:
    parser = Parser(grammar, language)
    vocabulary = Vocabulary(language, schema, catalogue, parser.network.vocabulary)
    for example in examples:
        streams = {
            mod: own for mod, own in example.utterance.inputs.items() if isinstance(own, tuple)
        }
        analysis = Analysis.of(
            Perceived(streams), vocabulary, Situation(example.utterance.context, vocabulary)
        )
        if analysis.lattices and parser.candidates(analysis, "known"):
            return True
    return False
