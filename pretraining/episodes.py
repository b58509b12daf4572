"""Batches for the encoder, each like a small project: a few examples, and sentences to try."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deixis.lexicon.language import Language
from deixis.lexicon.text import fold, name_words
from pretraining.cases import Case

PAIRS = 16  # sentences of an episode's first half; each has a partner in the second
SWAPPED = 0.5  # the share of values that give way to another of a slot with that name
STRANGE = 0.15  # the share that give way to any words at all, as titles and new names are

Words = tuple[str, ...]


class Sentence(NamedTuple):
    chunks: tuple[tuple[Words, str], ...]  # words, and the slot that they fill or ""
    marked: bool  # whether its source marks values at all
    meaning: str  # the same for sentences that ask for the same thing; "" if it is not known

    @property
    def words(self) -> Words:
        return tuple(word for words, _ in self.chunks for word in words)

    @property
    def slots(self) -> list[str]:
        return [slot for _, slot in self.chunks if slot]


def sentence_of(case: Case, language: Language, meaning: str, marked: bool) -> Sentence:
    chunks = (
        (language.normaliser.words(piece.text), slot_name(piece.label.partition(":")[0]))
        for piece in case.pieces
    )
    return Sentence(tuple(chunk for chunk in chunks if chunk[0]), marked, meaning)


def slot_name(slot: str) -> str:
    return " ".join(map(fold, name_words(slot)))


class Domain:
    """The sentences of one project, or of one subject of a corpus."""

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        self.sentences = list(dict.fromkeys(own for own in sentences if own.chunks))
        self._having: dict[str, list[Sentence]] = {}
        for sentence in self.sentences:
            for topic in _topics(sentence):
                self._having.setdefault(topic, []).append(sentence)
        self._topics = list(self._having)
        # By the root of its frequency, so that rare slots count and common ones still lead.
        self._weights = [len(own) ** 0.5 for own in self._having.values()]

    def pairs(self, rng: random.Random) -> list[Sentence]:
        topics = rng.choices(self._topics, self._weights, k=PAIRS)
        return [rng.choice(self._having[topic]) for topic in topics * 2]


def _topics(sentence: Sentence) -> list[str]:
    return [*sentence.slots, *filter(None, [sentence.meaning])] or [""]


class Episodes:
    """`sources` gives each source's domains, and `shares` how often each is drawn. One with no
    share gives only its words, to `babble`."""

    def __init__(
        self,
        sources: Mapping[str, Sequence[Domain]],
        shares: Mapping[str, float],
        vocabulary: Sequence[str],
    ) -> None:
        self._sources = {name: own for name, own in sources.items() if name in shares}
        self._shares, self._vocabulary = [shares[name] for name in self._sources], vocabulary
        self._all = [[s for domain in own for s in domain.sentences] for own in sources.values()]
        values: dict[str, dict[Words, None]] = {}
        for domain in (domain for own in self._sources.values() for domain in own):
            for words, slot in (chunk for s in domain.sentences for chunk in s.chunks):
                values.setdefault(slot, {})[words] = None
        self.values = {slot: list(own) for slot, own in values.items() if slot}

    def draw(self, rng: random.Random) -> list[Sentence]:
        [domains] = rng.choices(list(self._sources.values()), self._shares)
        [domain] = rng.choices(domains, [len(domain.sentences) ** 0.5 for domain in domains])
        return [s._replace(chunks=tuple(self._varied(s, rng))) for s in domain.pairs(rng)]

    def _varied(self, sentence: Sentence, rng: random.Random) -> Iterator[tuple[Words, str]]:
        for words, slot in sentence.chunks:
            named = not {"name", "title"}.isdisjoint(slot.split())
            if slot and rng.random() < SWAPPED:
                words = rng.choice(self.values[slot])
            if named and rng.random() < STRANGE:
                words = self._phrase(rng, rng.randint(1, 4))
            yield words, slot

    def _phrase(self, rng: random.Random, length: int) -> Words:
        words = rng.choice(rng.choice(self._all)).words
        start = rng.randrange(max(1, len(words) - length + 1))
        return tuple(
            rng.choice(self._vocabulary) if rng.random() < 0.6 else word
            for word in words[start : start + length]
        )

    def babble(self, rng: random.Random) -> Sentence:
        """A sentence with words from the whole vocabulary, which the corpus is too narrow for."""
        words = list(rng.choice(rng.choice(self._all)).words[:12])
        for at in rng.sample(range(len(words)), rng.randint(0, len(words) // 2)):
            words[at] = rng.choice(self._vocabulary)
        return Sentence(((tuple(words), ""),), False, "")
