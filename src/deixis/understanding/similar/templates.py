"""Sentence similarity with word order, and the nearest template among those that share keywords.

After Ferri, Grifoni and Paolozzi (section 3.2), who take the measure from Li et al. (2006).
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from deixis.lexicon.kinship import word_similarity
from deixis.lexicon.language import Language
from deixis.understanding.usage import BLANK, Usage

ORDER_SHARE = 0.15  # Li et al.'s weight of word order against meaning
FUNCTION_WEIGHT = 0.3  # stands in for their information content, which needs a corpus
COMPARED = 2  # templates, those that share the most keywords


def nearest_template(words: Sequence[str], usage: Usage, language: Language) -> float:
    keywords = {word for word in words if word not in language.roles}
    shared = sorted(usage.templates, key=lambda t: -len(keywords.intersection(t.words)))[:COMPARED]
    return max((sentence_similarity(words, t.words, language) for t in shared), default=0.0)


def sentence_similarity(a: Sequence[str], b: Sequence[str], language: Language) -> float:
    joint = list(dict.fromkeys([*a, *b]))
    weights = [FUNCTION_WEIGHT if word in language.roles else 1.0 for word in joint]
    sides = [[_best_match(word, side, language) for word in joint] for side in (a, b)]
    x, y = ([w * score for w, (score, _) in zip(weights, side, strict=True)] for side in sides)
    lengths = math.hypot(*x) * math.hypot(*y)
    if not lengths:
        return 0.0
    meaning = sum(p * q for p, q in zip(x, y, strict=True)) / lengths
    ranks = [(p[1], q[1]) for p, q in zip(*sides, strict=True)]
    order = 1 - math.hypot(*(p - q for p, q in ranks)) / math.hypot(*(p + q for p, q in ranks))
    return (1 - ORDER_SHARE) * meaning + ORDER_SHARE * order


def _best_match(word: str, sentence: Sequence[str], language: Language) -> tuple[float, int]:
    """The similarity of the sentence's nearest word, and its position from 1; zeros for none."""
    if word in sentence:
        return 1.0, sentence.index(word) + 1
    best = (0.0, 0)
    if word[0] != BLANK and word not in language.roles:
        for at, other in enumerate(sentence, 1):
            if other[0] != BLANK and other not in language.roles:
                score = word_similarity(word, other, language)
                best = (score, at) if score > best[0] else best
    return best
