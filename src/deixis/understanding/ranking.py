"""The ranker (Lison 2008, discriminative parse selection): linear models over named features.

One chooses among the candidates. For the one that it chose, a second says whether the utterance is
a command of this language at all, and a third how likely the meaning is to be wholly right.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from deixis.understanding.candidate import Candidate

Weights = Mapping[str, float]

# What training starts from and is drawn back to; with few examples these are nearly the answer.
CHOICE: Weights = {
    "intent": 1.2,  # log probability, by the classifier
    "spans": 0.8,  # log probability, by the span model
    "implied": 1.0,  # log probability of the implied values
    "likeness": 2.0,  # cosine to the intent's nearest example
    "template": 0.4,  # similarity to its nearest template, with word order
    "strange": -0.7,  # words outside the values that its examples never use
    "familiar": 0.3,
    "known": 0.3,  # values that are known, typed or in the scene
    "free": 0.0,  # the share of the words that open slots took
    "swallowed": -0.3,  # words of the examples that open slots took
    "gap": -0.5,  # its verb is unlike the examples'
    "mood": 0.5,  # whether it is a question, against the examples
    "leftovers": -1.5,
    "derived": 1.8,  # the chart derives it
    "parse_cost": -0.4,
    "cost": -1.0,  # of recognition, disfluency and binding
    "incomplete": -1.0,
    "expected": 2.5,  # the context expects this intent
}
SCOPE: Weights = {
    "bias": -4.0, "unrelated": -0.6, "intent": 0.4, "gap": -1.0, "likeness": 6.0, "template": 3.0,
    "strange": -0.8, "familiar": 0.3, "known": 0.5, "free": -0.5, "derived": 2.0,
    "parse_cost": -0.1, "expected": 1.5,
}  # fmt: skip
TRUST: Weights = {
    "bias": -1.5, "share": 1.0, "scope": 1.0, "intent": 0.5, "spans": 1.0, "implied": 1.0,
    "template": 2.5, "likeness": 1.0, "strange": -0.3, "free": -1.2, "gap": -0.7, "derived": 0.5,
}  # fmt: skip


def weighed(weights: Weights, features: Mapping[str, float]) -> float:
    terms = [weights[name] * value for name, value in features.items() if name in weights]
    return sum(terms, weights.get("bias", 0.0))


def chance(score: float) -> float:
    return 1 / (1 + math.exp(-max(score, -60)))


def in_scope(candidate: Candidate) -> bool:
    return candidate.features["scope"] > math.log(0.5)


@dataclass(frozen=True, slots=True)
class Ranker:
    choice: Weights = field(default_factory=lambda: CHOICE)
    scope: Weights = field(default_factory=lambda: SCOPE)
    trust: Weights = field(default_factory=lambda: TRUST)

    def rank(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """The best first. Each gains the features "share" and "scope", both log probabilities."""
        scores = [weighed(self.choice, candidate.features) for candidate in candidates]
        top = max(scores, default=0.0)
        total = top + math.log(sum(math.exp(score - top) for score in scores) or 1)
        for candidate, score in zip(candidates, scores, strict=True):
            scope = math.log(chance(weighed(self.scope, candidate.features)))
            candidate.features |= {"share": score - total, "scope": scope}
        return sorted(candidates, key=lambda candidate: -candidate.features["share"])

    def confidence(self, candidate: Candidate) -> float:
        return chance(weighed(self.trust, candidate.features))
