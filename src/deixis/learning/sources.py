"""Infers what the slots of one name share: whether they are closed, dictated or drawn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from deixis.data.project import Project
from deixis.data.schema import QUANTITIES, Signature, Source, in_order
from deixis.data.utterance import HANDWRITING, SPEECH
from deixis.learning.aligned import Aligned, Span, leaves
from deixis.learning.anchors import element
from deixis.learning.marks import declared_types, declared_unit
from deixis.lexicon.keys import joined
from deixis.lexicon.language import Language
from deixis.lexicon.senses import opposites, usual_actions
from deixis.lexicon.text import name_words
from deixis.recognition.shape_names import shape_keys

LONGEST_NAME = 12  # words; the chart looks for a new value of up to about twice the longest seen
IMPLIED_SHARE = 1 / 3  # of a slot's values; with fewer, they are taken for slips in the examples

Uses = Sequence[tuple[Aligned, Span]]


def infer_sources(
    intents: Mapping[str, Signature],
    examples: Sequence[Aligned],
    project: Project,
    language: Language,
) -> dict[str, Source]:
    uses: dict[str, list[tuple[Aligned, Span]]] = {
        n: [] for own in intents.values() for n in own.slots
    }
    for aligned in examples:
        for span in (span for span in aligned.spans if span.type == "text"):
            uses[span.leaf.slot].append((aligned, span))
    closed = {
        *project.values,
        *_enumerated(examples, project),
        *_actions(examples, project, language),
    }
    sources = {
        name: _source(name, own, name in closed, intents, project, language)
        for name, own in uses.items()
    }
    return {name: replace(s, unit=declared_unit(project, name)) for name, s in sources.items()}


def _enumerated(examples: Sequence[Aligned], project: Project) -> Iterator[str]:
    """The slots whose values are the author's own labels, such as "pause" for "stop playing":
    none is marked in the words, and many are not among the words at all."""
    marked = {mark.slot for aligned in examples for mark in aligned.example.marks}
    given = Counter(leaf.slot for aligned in examples for leaf in leaves(aligned.meaning))
    unsaid = (leaf for aligned in examples for leaf in aligned.unsaid())
    for name, count in Counter(x.slot for x in unsaid if isinstance(x.value, str)).items():
        chosen = name in marked or declared_types(project, name, "")
        if not chosen and count >= IMPLIED_SHARE * given[name]:
            yield name


def _actions(examples: Sequence[Aligned], project: Project, language: Language) -> Iterator[str]:
    """The slots whose values all say what to do, such as up and down. No new word is one."""
    values: dict[str, set[str]] = {}
    for leaf in (leaf for aligned in examples for leaf in leaves(aligned.meaning)):
        values.setdefault(leaf.slot, set()).add(str(leaf.value))
    for name, own in values.items():
        words = [language.normaliser.words(value) for value in own]
        actions = [usual_actions(w[0], language) if len(w) == 1 else frozenset() for w in words]
        opposed = any(opposites(a) & b for a in actions for b in actions)
        if all(actions) and opposed and not declared_types(project, name, ""):
            yield name


def _source(
    name: str,
    uses: Uses,
    closed: bool,
    intents: Mapping[str, Signature],
    project: Project,
    language: Language,
) -> Source:
    owners = {intent: own for intent, own in intents.items() if name in own.slots}
    types = in_order(kind for own in owners.values() for kind in own.slots[name].types)
    declared = bool(declared_types(project, name, ""))
    if name in project.values and not declared:
        types = in_order(kind if kind not in QUANTITIES else "text" for kind in types)
    inflected = any(not span.verbatim for _, span in uses)
    shown = [(aligned, span) for aligned, span in uses if span.mod not in (SPEECH, HANDWRITING)]
    if any(
        (own := element(aligned, span.mod, span.start)) and own.strokes for aligned, span in shown
    ):
        return Source(types, closed, False, inflected, shapes="taught")
    keys = {joined(language.normaliser.words(str(span.leaf.value))) for _, span in shown}
    if keys and keys <= shape_keys(language.code).keys():
        return Source(types, closed, False, inflected, shapes="built-in")
    free = types == ("text",) and not closed and (not uses or len(shown) < len(uses))
    dictated = free and (
        declared
        or _named(name, owners, project, language)
        or _like_dictation(uses, project, language)
    )
    longest = max((span.end - span.start for _, span in uses), default=4)
    return Source(
        types, closed, dictated, inflected, min(3 * (1 + (longest + 1) // 2), LONGEST_NAME)
    )


def _named(
    name: str, owners: Mapping[str, Signature], project: Project, language: Language
) -> bool:
    """Whether its name says so, or that of an intent in which it is the only free text."""
    if not language.dictation.isdisjoint(name_words(name)[-1:]):
        return True
    return all(
        not language.dictation.isdisjoint(name_words(intent))
        and [name]
        == [
            n
            for n, s in own.slots.items()
            if s.types == ("text",) and n not in project.values and SPEECH in s.mods
        ]
        for intent, own in owners.items()
    )


def _like_dictation(uses: Uses, project: Project, language: Language) -> bool:
    """Whether its values are mostly clauses, or always end the sentence straight after whom or
    what they are for: "tell Ann ...", "name this ..."."""
    clauses = addressed = 0
    for aligned, span in uses:
        words = aligned.words[span.mod]
        roles = [language.roles.get(word.key) for word in words[span.start : span.end]]
        clauses += len(roles) > 2 and ("pronoun" in roles or "verb" in roles)
        before = [s for s in aligned.spans if s.mod == span.mod and s.end == span.start]
        pointed = span.start > 0 and language.roles.get(words[span.start - 1].key) == "deictic"
        named = any(s.type == "entity" or s.leaf.slot in project.values for s in before)
        many_streams = len(aligned.words) > 1 or bool(aligned.pointers)
        addressed += span.end == len(words) and (named or (pointed and many_streams and not before))
    wordy = any(span.end - span.start > 1 for _, span in uses)
    return 2 * clauses > len(uses) or (wordy and addressed == len(uses))
