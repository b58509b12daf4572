"""A passage, as the vectors and features that the scorers take."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from deixis.data.arrays import Floats, unit
from deixis.data.lattice import Word
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.analysis.word_features import letter_grams, spelling, word_classes
from deixis.understanding.usage import is_question, plain_words

# The lengths of a word's features. Training relies most on the longest.
VECTOR_SIZE, SPELLING_SIZE, ROLES_SIZE = np.float32(1.5), np.float32(0.6), np.float32(1.5)
NEGATION_REACH = 6  # words


class Features:
    """`others` come from side streams."""

    def __init__(self, passage: Passage, others: Sequence[str] = ()) -> None:
        self.passage, self.others = passage, others
        self.stream, self.words, self.keys = passage.stream, passage.words, passage.keys
        self.language = passage.language

    @cached_property
    def vector(self) -> Floats:
        """With no encoder, the spelling of the content words is all there is to compare."""
        if self.passage.encoded:
            return self.passage.encoded.sentence
        weights = [0.3 if key in self.language.roles else 1.0 for key in self.keys]
        return unit(np.array(weights, np.float32) @ self._spellings)

    @cached_property
    def facts(self) -> list[str]:
        """What the lexicon says that it asks for. Vectors barely tell "on" from "off"."""
        facts = []
        for sense in self.passage.senses:
            facts += [f"does {action}" for action in sorted(sense.means)]
            facts += [f"moves {scale}" for scale in sorted(sense.scales)]
        for start, matches in enumerate(self.stream.matches):
            if start and any(match.origin == "quantity" and not match.cost for match in matches):
                links = self.language.links.items()
                facts += [f"links {name}" for name, words in links if self.keys[start - 1] in words]
        if is_question(plain_words(self.keys, self.language), self.language):
            facts.append("question")
        return list(dict.fromkeys(facts))

    @cached_property
    def _spellings(self) -> Floats:
        return np.stack([spelling(key) for key in self.keys])

    def features(self) -> Floats:
        """A row for each word."""
        language, count, encoded = self.language, len(self.keys), self.passage.encoded
        classes = np.stack([word_classes(key, language) for key in self.keys])
        placed = np.zeros((count, 6), np.float32)
        placed[:, 0] = placed[0, 1] = placed[-1, 2] = 1
        for _, end in (*language.negations.spans(self.keys), *language.omissions.spans(self.keys)):
            for at in range(end, min(count, end + NEGATION_REACH)):
                key = self.keys[at]
                if language.roles.get(key) == "conjunction" and key not in language.choices:
                    break
                placed[at, 3] = 1
        for start, matches in enumerate(self.stream.matches):
            for match in matches:
                if match.origin == "quantity" and not match.cost:
                    placed[start : match.target, 4 + (match.source != "number")] = 1
        vectors = [encoded.words.reshape(count, -1) * VECTOR_SIZE] if encoded else []
        spellings = self._spellings * (SPELLING_SIZE if encoded else VECTOR_SIZE)
        roles = self.passage.chances * ROLES_SIZE
        return np.hstack([*vectors, spellings, classes * VECTOR_SIZE, placed, roles])

    def grams(self) -> list[str]:
        """Names of the sentence's sparse features."""
        keys = ["0" if key[0].isdigit() else key for key in self.keys]
        pairs = [f"{a} {b}" for a, b in zip(["^", *keys], [*keys, "$"], strict=True)]
        return [*(gram for key in keys for gram in letter_grams(key)), *pairs, *self.others]


def side_features(streams: Mapping[str, Sequence[Word]]) -> tuple[str, ...]:
    return tuple(
        f"{mod}:{key}" for mod, words in streams.items() for key in ("", *(w.key for w in words))
    )
