"""A passage, as the vectors and features that the scorers take."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from deixis.data.arrays import Floats, unit
from deixis.data.lattice import Word
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.analysis.word_features import spelling
from deixis.understanding.tagging.classifier import Sparse
from deixis.understanding.usage import is_question, plain_words

# The lengths of the parts of a feature vector. Training relies most on the longest.
SENTENCE_SIZE, GIST_SIZE = np.float32(2.2), np.float32(1.5)
ENCODED_SIZE, UNENCODED_SIZE, ROLES_SIZE = np.float32(0.7), np.float32(1.5), np.float32(1.5)


class Features:
    """Of the words at these `places`, or of all. `others` come from side streams."""

    def __init__(
        self, passage: Passage, others: Sequence[str] = (), places: range | None = None
    ) -> None:
        self.passage, self.others = passage, others
        self.places = places or range(len(passage.keys))
        self._part = slice(self.places.start, self.places.stop)
        self._keys = passage.keys[self._part]

    @cached_property
    def vector(self) -> Floats:
        """With no encoder, the spelling of the content words is all there is to compare."""
        passage = self.passage
        if not passage.encoded:
            weights = [0.3 if key in passage.language.roles else 1.0 for key in self._keys]
            return unit(np.array(weights, np.float32) @ np.stack([*map(spelling, self._keys)]))
        whole = len(self._keys) == len(passage.keys)
        return (
            passage.encoded.sentence if whole else unit(passage.encoded.shares[self._part].sum(0))
        )

    @cached_property
    def dense(self) -> Floats:
        """Its vector, and then its gist: the words of the command itself, without the values."""
        if not (encoded := self.passage.encoded):
            return self.vector * SENTENCE_SIZE
        weights = self.passage.chances[self._part, 0] + np.float32(0.05)
        gist = unit(weights @ encoded.words[self._part])
        return np.concatenate([self.vector * SENTENCE_SIZE, gist * GIST_SIZE])

    @cached_property
    def facts(self) -> list[str]:
        """What the lexicon says that it asks for. Vectors barely tell "on" from "off"."""
        passage, language, facts = self.passage, self.passage.language, list[str]()
        for sense in passage.senses:
            if sense.at[0] in self.places:
                facts += _asked(sense.means, sense.scales)
        for start in self.places[1:]:
            matches = passage.stream.matches[start]
            if matches and any(m.origin == "quantity" and not m.cost for m in matches):
                links, before = language.links.items(), passage.keys[start - 1]
                facts += [f"links {name}" for name, words in links if before in words]
        if is_question(plain_words(self._keys, language), language):
            facts.append("question")
        return list(dict.fromkeys(facts))

    def grams(self) -> Sparse:
        keys = ["0" if key[0].isdigit() else key for key in self._keys]
        return Sparse([f"{a} {b}" for a, b in pairwise(["^", *keys, "$"])], keys, self.others)


def does(action: str) -> str:
    return f"does {action}"


@lru_cache(maxsize=1024)
def _asked(actions: frozenset[str], scales: frozenset[str]) -> tuple[str, ...]:
    return (*map(does, sorted(actions)), *(f"moves {scale}" for scale in sorted(scales)))


def word_features(passage: Passage) -> Floats:
    """A row for each word: what the role tagger reads and says, a bias, and any quantity."""
    placed = np.zeros((len(passage.keys), 3), np.float32)
    placed[:, 0] = 1
    for start, matches in enumerate(passage.stream.matches):
        for match in matches:
            if match.origin == "quantity" and not match.cost:
                placed[start : match.target, 1 + (match.source != "number")] = 1
    inputs = passage.inputs * (ENCODED_SIZE if passage.encoded else UNENCODED_SIZE)
    return np.concatenate([inputs, passage.chances * ROLES_SIZE, placed], axis=1)


def side_features(streams: Mapping[str, Sequence[Word]]) -> tuple[str, ...]:
    return tuple(
        f"{mod}:{key}" for mod, words in streams.items() for key in ("", *(w.key for w in words))
    )
