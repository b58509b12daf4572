"""Salience priming (Lison 2008): the situation raises the probability of the words it suggests.

Salient entities activate their names and the words related to them. These take a share of each
class that they can stand in, and the rest of the class keeps the remainder, so that what is not
salient can still be heard.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from deixis.data.utterance import Context, Entity
from deixis.fusion.salience import FADING, REMEMBERED, recency
from deixis.grammar.ngrams import BEGIN, END, Counts
from deixis.grammar.rules import Blank
from deixis.lexicon.catalogue import list_entries
from deixis.lexicon.language import Language
from deixis.recognition.speech.language_model import (
    ATTRIBUTE,
    NOUN,
    NUMBER,
    LanguageModel,
    SpokenLanguage,
    class_of,
)
from deixis.recognition.speech.phrases import Members

PRIMED_SHARE = 0.8  # of a class, for what the situation suggests
EXPECTED_SHARE = 0.8  # of the sentences, for the expected intents or the answer to a question
SECONDED_SHARE = 0.5  # of a class, for what pocketsphinx heard; in noise it is often wrong
LONGEST_VALUE = 8  # words
VISIBLE = 0.3  # the salience of an entity that states none
LEAST_SALIENCE = 0.01
RELATED = 0.1  # a synonym's activation, against that of the name itself
MOST_ENTITIES, MOST_RELATED = 2000, 20  # the most salient ones, whose words and synonyms count
ANSWERS = 50  # wordings drawn for the answer to a question


def primed(spoken: SpokenLanguage, context: Context) -> LanguageModel:
    plain, language = spoken.plain, spoken.language
    classes = dict(plain.classes)

    def favour(name: str, weights: Mapping[str, float]) -> None:
        if weights and name in classes:
            classes[name] = classes[name].favouring(Members(weights, language), PRIMED_SHARE)

    nouns, attributes = activations(context, language)
    favour(NOUN, nouns)
    favour(ATTRIBUTE, attributes)
    active = {**attributes, **nouns}
    for slot in spoken.schema.sources:
        lists = [members for members, _ in plain.classes[class_of(slot)].lists]
        favour(class_of(slot), {t: w for t, w in active.items() if any(m.has(t) for m in lists)})
        given = list_entries({slot: context.values.get(slot, ())})
        favour(class_of(slot), {entry.name: 1.0 for entry in given})
    expected = _answers(spoken, context) or _expected(spoken, context)
    if not expected:
        return (
            plain if classes == plain.classes else LanguageModel(language, plain.bigrams, classes)
        )
    scale = _sentences(spoken.counts) / _sentences(expected) * EXPECTED_SHARE / (1 - EXPECTED_SHARE)
    counts = {
        **spoken.counts,
        **{b: spoken.counts.get(b, 0) + scale * n for b, n in expected.items()},
    }
    return LanguageModel(language, spoken.bigrams(counts), classes)


def seconding(model: LanguageModel, words: Sequence[str]) -> LanguageModel:
    """Primed with the values that another engine heard. An open class is left as it is, since that
    engine had to take any new value for a known one."""
    classes = dict(model.classes)
    for name, own in model.classes.items():
        found, start = {}, 0
        while start < len(words) and not own.free:
            texts = (" ".join(words[start:end]) for end in range(start + LONGEST_VALUE, start, -1))
            text = next((t for t in texts if any(members.has(t) for members, _ in own.lists)), "")
            found[text] = 1.0
            start += text.count(" ") + 1
        if found := {text: weight for text, weight in found.items() if text}:
            classes[name] = own.favouring(Members(found, model.language), SECONDED_SHARE)
    return LanguageModel(model.language, model.bigrams, classes)


def activations(context: Context, language: Language) -> tuple[dict[str, float], dict[str, float]]:
    """How active each noun and each attribute is, from what is visible and what was mentioned."""
    nouns: dict[str, float] = {}
    attributes: dict[str, float] = {}
    mentioned = recency(context.history)
    for age, meaning in enumerate(reversed(context.history[-REMEMBERED:])):
        values = (value for frame in meaning.frames() for _, value in frame.fills())
        nouns = {value: FADING**age for value in values if isinstance(value, str)} | nouns

    def salience(entity: Entity) -> float:
        own = VISIBLE if entity.salience is None else entity.salience
        return max(own, LEAST_SALIENCE) + mentioned.get(entity.id, 0.0)

    for rank, entity in enumerate(sorted(context.entities, key=salience)[::-1][:MOST_ENTITIES]):
        weight = salience(entity)
        for noun, share in _nouns(entity, language, related=rank < MOST_RELATED):
            nouns[noun] = nouns.get(noun, 0.0) + weight * share
        for name, value in entity.attributes.items():
            if value is not False:
                word = name if value is True else str(value)
                attributes[word] = attributes.get(word, 0.0) + weight
    return nouns, attributes


def _nouns(entity: Entity, language: Language, related: bool) -> Iterator[tuple[str, float]]:
    for noun in dict.fromkeys(filter(None, (*entity.names, entity.type))):
        yield noun, 1.0
        if related and language.code == "en":
            from deixis.lexicon.concepts import synonyms

            yield from ((other, RELATED) for other in sorted(synonyms(noun.lower())))


def _expected(spoken: SpokenLanguage, context: Context) -> Counts:
    intents = context.expected or context.allowed or ()
    return sum((spoken.by_intent.get(intent, Counter()) for intent in intents), Counter())


def _answers(spoken: SpokenLanguage, context: Context) -> Counts:
    if context.pending is None:
        return {}
    language, pending, rng = spoken.language, context.pending, random.Random(0)
    phrases = [*language.yes.all, *language.no.all, *language.cancel.all]
    answers = [" ".join(phrase) for phrase in phrases]
    if pending.kind != "confirmation":
        slots = [pending.slot] if pending.slot else [s for m in pending.meanings for s in m.slots]
        blanks = [Blank(slot) for slot in slots if slot in spoken.schema.sources]
        answers += [spoken.expand(blank, rng) for blank in blanks for _ in range(ANSWERS)]
        answers += [NUMBER] * (pending.kind == "choice")
    return Counter(b for answer in answers for b in pairwise([BEGIN, *answer.split(), END]))


def _sentences(counts: Counts) -> float:
    return sum(count for (history, _), count in counts.items() if history == BEGIN)
