"""Simulated faults of speakers and recognisers, for the scorers to train on."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace

from deixis.data.lattice import Word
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
