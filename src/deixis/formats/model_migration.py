"""Opens a model of format 1, whose scorers no longer fit: new ones are trained from its templates,
lists and grammar, when the first paraphrase needs them. Saving the model again keeps the result."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle

from deixis.data.lattice import Word
from deixis.data.meaning import Frame
from deixis.data.schema import QUANTITIES
from deixis.data.utterance import SPEECH, Context
from deixis.learning.aligned import leaves
from deixis.learning.sources import IMPLIED_SHARE
from deixis.learning.training.clauses import Clause, Tagged, Wording, template_of
from deixis.lexicon.catalogue import Catalogue, Entry
from deixis.lexicon.language import load_language
from deixis.lexicon.lattices import chain, words_of
from deixis.lexicon.quantities import sample
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.vocabulary import Situation
from deixis.understanding.knowledge import Knowledge
from deixis.understanding.parsing.parser import Parser
from deixis.understanding.tagging.scorers import Scorers
from deixis.understanding.usage import Template

OLD_BLANK = "$"


def from_format_1(old: Knowledge, trained: bool) -> Knowledge:
    """`trained` tells whether it had scorers."""
    if any(template.said for template in old.templates):
        raise ValueError("its templates are not of format 1")
    clauses = list(_Examples(old).clauses())
    pairs = zip(clauses, old.templates, strict=True)
    templates = [template_of(clause)._replace(parts=was.parts) for clause, was in pairs]

    @cache
    def scorers() -> Scorers | None:
        from deixis.learning.training.trainer import train

        if not (trained and clauses):
            return None
        rejected = (key.split(":", 1)[1] for key, meaning in old.taught.items() if meaning is None)
        normaliser = load_language(old.language).normaliser
        refused = [
            words for text in rejected if (words := words_of(text.split("|")[0], normaliser))
        ]
        return train(new, clauses, refused, lambda stage, share: None).scorers()

    new = replace(_with_labels_closed(old, templates), templates=templates, scorers=scorers)
    return new


def _with_labels_closed(old: Knowledge, templates: Sequence[Template]) -> Knowledge:
    """Format 1 left a slot open even if its values were the author's own labels."""
    said = Counter(slot for template in templates for slot, _ in template.blanks)
    implied = [pair for template in templates for pair in template.implied]
    unsaid = Counter(slot for slot, _ in implied)
    labels = [
        Entry(slot, value, value)
        for slot, value in dict.fromkeys(implied)
        if old.schema.sources[slot].open
        and unsaid[slot] >= IMPLIED_SHARE * (said[slot] + unsaid[slot])
    ]
    if not labels:
        return old
    sources = old.schema.sources
    closed = {slot: replace(sources[slot], closed=True, dictated=False) for slot, *_ in labels}
    catalogue = Catalogue.of([*old.catalogue, *labels], load_language(old.language))
    schema = replace(old.schema, sources={**sources, **closed})
    return replace(old, schema=schema, catalogue=catalogue)


class _Examples:
    """Fills each template with values that examples said, and asks the grammar what it means."""

    def __init__(self, old: Knowledge) -> None:
        self._old, self._language, self._rng = old, load_language(old.language), random.Random(0)
        self._parser, self._vocabulary = (
            Parser(old.grammar, self._language),
            old.pipeline().vocabulary,
        )
        slots = dict.fromkeys(said.slot for said in old.said)
        self._said = {slot: cycle([s for s in old.said if s.slot == slot]) for slot in slots}

    def clauses(self) -> Iterator[Clause]:
        return map(self._clause, self._old.templates)

    def _clause(self, template: Template) -> Clause:
        words, filled = list[Word](), list[tuple[int, str, Wording]]()
        for key in template.words:
            if key[0] == OLD_BLANK and key[1:] in self._old.schema.sources:
                filled.append((len(words), key[1:], wording := self._wording(key[1:])))
                words += wording.words
            else:
                words.append(Word(key, key))
        context = Context(
            entities=tuple({w.entity.id: w.entity for *_, w in filled if w.entity}.values())
        )
        slots = self._old.schema.intents[template.intent].slots
        flat = Frame(template.intent, {slot: w.value for _, slot, w in filled if slot in slots})
        meaning = self._derived(template.intent, words, context) or flat
        free, spans = list(leaves(meaning)), []
        for at, slot, wording in filled:
            own = sorted(
                (x for x in free if x.slot == slot), key=lambda x: x.value != wording.value
            )
            if own:
                free.remove(own[0])
                spans.append(Tagged(at, at + len(wording.words), own[0]))
        return Clause(meaning, tuple(words), tuple(spans), (), context)

    def _wording(self, slot: str) -> Wording:
        normaliser = self._language.normaliser
        if slot in self._said:
            said = next(self._said[slot])
            if words := words_of(said.text, normaliser):
                return Wording(tuple(words), said.value, said.entity)
        kinds = [kind for kind in self._old.schema.sources[slot].types if kind in QUANTITIES]
        text = sample(kinds[0], self._language.code, self._rng) if kinds else slot
        return Wording(tuple(words_of(text, normaliser)), text)

    def _derived(self, intent: str, words: Sequence[Word], context: Context) -> Frame | None:
        situation = Situation(context, self._vocabulary)
        analysis = Analysis({SPEECH: chain(words)}, self._vocabulary, situation)
        parses = self._parser.candidates(analysis, "known")
        return next(
            (c.meaning for c in parses if c.meaning.intent == intent and not c.bound.unresolved),
            None,
        )
