"""Sentence similarity with word order, and the nearest template among those that share keywords.

After Ferri, Grifoni and Paolozzi (section 3.2), who take the measure from Li et al. (2006).
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from deixis.lexicon.kinship import word_similarity
from deixis.lexicon.language import Language
from deixis.understanding.usage import BLANK, Usage

ORDER_SHARE = 0.15  # Li et al.'s weight of word order against meaning
FUNCTION_WEIGHT = 0.3  # stands in for their information content, which needs a corpus
LENGTH_WEIGHT = 0.2  # of two templates that share as much, the shorter is the nearer
MOST_SHARING = 50  # templates that are looked at for each keyword


def nearest_template(words: Sequence[str], usage: Usage, language: Language) -> float:
    shared: dict[int, float] = {}
    for word in dict.fromkeys(words):
        for at in usage.containing.get(word, ())[:MOST_SHARING]:
            shared[at] = shared.get(at, 0) + _weight(word, language)
    if not shared:
        return 0.0
    nearest = max(
        shared, key=lambda at: shared[at] - LENGTH_WEIGHT * len(usage.templates[at].words)
    )
    return sentence_similarity(words, usage.templates[nearest].words, language)


def sentence_similarity(a: Sequence[str], b: Sequence[str], language: Language) -> float:
    """Over the words of both, each sentence has a vector of likenesses and one of positions."""
    places = [{word: at for at, word in enumerate(side, 1)} for side in (a, b)]
    product = gaps = sums = 0.0
    lengths = [0.0, 0.0]
    for side, (own, other) in enumerate((places, places[::-1])):
        for word, at in own.items():
            if not (side and word in other):
                likeness, there = (
                    (1.0, other[word]) if word in other else _best_match(word, other, language)
                )
                weight = _weight(word, language) ** 2
                product += weight * likeness
                lengths[side] += weight
                lengths[1 - side] += weight * likeness**2
                gaps, sums = gaps + (at - there) ** 2, sums + (at + there) ** 2
    if not product:
        return 0.0
    meaning, order = product / math.sqrt(lengths[0] * lengths[1]), 1 - math.sqrt(gaps / sums)
    return (1 - ORDER_SHARE) * meaning + ORDER_SHARE * order


def _weight(word: str, language: Language) -> float:
    return FUNCTION_WEIGHT if word in language.roles else 1.0


def _best_match(word: str, sentence: Mapping[str, int], language: Language) -> tuple[float, int]:
    """The similarity of the sentence's nearest word, and its position; zeros for none."""
    best = (0.0, 0)
    if word[0] != BLANK and word not in language.roles:
        for other, at in sentence.items():
            if other[0] != BLANK and other not in language.roles:
                score = word_similarity(word, other, language)
                best = (score, at) if score > best[0] else best
    return best
