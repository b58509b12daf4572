"""Simulated faults of speakers and recognisers, for the scorers and the ranker to train on."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from deixis.data.lattice import Word, spelled
from deixis.data.utterance import Alternative, Element, NBest, WordStream
from deixis.learning.training.clauses import Clause
from deixis.lexicon.language import Language, Phrases
from deixis.understanding.usage import opener

_VOWELS = "aeiou"


def roughened(clause: Clause, language: Language, rng: random.Random) -> Clause:
    """With a fault that reaches the scorers, since no slip accounts for it: courtesy at either end,
    a lost little word, or a misspelt one. The values stay as they are."""
    words, claimed = clause.words, {at for s in clause.spans for at in range(s.start, s.end)}
    free = [at for at in range(len(words)) if at not in claimed]
    little = [at for at in free if words[at].key in language.articles]
    long = [at for at in free if len(words[at].key) > 4 and words[at].key not in language.roles]
    roll = rng.random()
    if roll < 0.2 and little and len(words) > 2:
        return _spliced(clause, rng.choice(little), 1, ())
    if roll < 0.35 and long:
        at = rng.choice(long)
        return _spliced(clause, at, 1, _words([_misspelt(words[at].key, rng)]))
    if roll < 0.6 and opener([word.key for word in words], language):
        return _spliced(
            clause, 0, 0, _any(rng.choice([language.requests, language.politeness]), rng)
        )
    dictated = (
        clause.spans
        and clause.spans[-1].end == len(words)
        and len(words) - clause.spans[-1].start > 3
    )
    return clause if dictated else _spliced(clause, len(words), 0, _any(language.politeness, rng))


def disfluent(words: Sequence[Word], language: Language, rng: random.Random) -> WordStream:
    """The same command, hesitant, begun again or misheard."""
    at, keys = rng.randrange(len(words)), [word.text for word in words]
    filler, apology = (
        " ".join(rng.choice(own.all)) for own in (language.fillers, language.apologies)
    )
    ways: list[Callable[[], list[str]]] = [
        lambda: [*keys[:at], filler, *keys[at:]],
        lambda: [*keys[: at + rng.randint(1, 3)], *keys[at:]],
        lambda: [*keys[: at + 1], filler, *keys[max(0, at - 1) :]],
        lambda: [*keys[: rng.randint(1, 4)], apology, *keys],
        lambda: [*keys[:at], f"{keys[at][:3]}-", *keys[at:]],
    ]
    if rng.random() < 0.6:
        return (Element(" ".join(rng.choice(ways)())),)
    heard = [" ".join(_misheard(keys, rng)) for _ in range(rng.randint(1, 4))]
    heard.insert(rng.randrange(len(heard) + 1), spelled(words))
    confidences = sorted((rng.uniform(0.3, 1) / len(heard) for _ in heard), reverse=True)
    return NBest(tuple(map(Alternative, heard, confidences)))


def with_verb(clause: Clause, verb: str, language: Language) -> tuple[Word, ...] | None:
    """The words with another verb, which makes them no command; None if they have no verb."""
    own = opener([word.key for word in clause.words], language)
    at = next((n for n, word in enumerate(clause.words) if word.key == own), None)
    if at is None or any(span.start <= at < span.end for span in clause.spans):
        return None
    return _spliced(clause, at, 1, _words([verb])).words


def _misheard(keys: Sequence[str], rng: random.Random) -> list[str]:
    at, roll = rng.randrange(len(keys)), rng.random()
    if roll < 0.15 and len(keys) > 2:
        return [*keys[:at], *keys[at + 1 :]]
    if roll < 0.3:
        return [*keys[:at], "".join(keys[at : at + 2]), *keys[at + 2 :]]
    return [*keys[:at], _misspelt(keys[at], rng), *keys[at + 1 :]]


def _misspelt(word: str, rng: random.Random) -> str:
    at, vowel = rng.randrange(len(word)), rng.choice(_VOWELS)
    swapped = word[:at] + word[at : at + 2][::-1] + word[at + 2 :]
    return rng.choice([word[:at] + vowel + word[at + 1 :], word[: at + 1] + word[at:], swapped])


def _any(phrases: Phrases, rng: random.Random) -> tuple[Word, ...]:
    return _words(rng.choice(phrases.all))


def _words(keys: Sequence[str]) -> tuple[Word, ...]:
    return tuple(Word(key, key) for key in keys)


def _spliced(clause: Clause, at: int, removed: int, added: tuple[Word, ...]) -> Clause:
    shift = len(added) - removed
    spans = tuple(
        span._replace(start=span.start + shift, end=span.end + shift) if span.start >= at else span
        for span in clause.spans
    )
    words = (*clause.words[:at], *added, *clause.words[at + removed :])
    return replace(clause, words=words, spans=spans, real=False)
