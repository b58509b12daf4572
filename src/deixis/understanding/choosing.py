"""Picks the best of some candidates, with its confidence, its ties and its alternatives."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from deixis.understanding.candidate import TIE, Candidate
from deixis.understanding.ranking import Ranker, in_scope

SURE = 0.99  # the confidence of an exact parse
DOUBT = 0.02  # what each nat of repairs and free text takes off it, in logs
GRAMMAR_TIE = 3.0  # nats; two parses tie unless the rules make one twenty times likelier
RANKED_TIE = 0.04  # nats
LEAST_CONFIDENCE = 0.04
ALTERNATIVES = 3


class Chosen(NamedTuple):
    best: Candidate
    confidence: float = SURE
    ties: Sequence[Candidate] = ()  # the others that nothing tells from the best
    others: Sequence[tuple[Candidate, float]] = ()  # each with its confidence


def by_cost(parsed: Sequence[Candidate]) -> Chosen | None:
    """Among parses, which come cheapest first."""
    if len(parsed) < 2:
        return Chosen(parsed[0], SURE * math.exp(-DOUBT * parsed[0].cost)) if parsed else None

    def likelihood(candidate: Candidate) -> float:
        return candidate.features.get("grammar", 0.0)

    level = [candidate for candidate in parsed if candidate.cost <= parsed[0].cost + TIE]
    best, *rest = sorted(level, key=lambda candidate: candidate.cost - likelihood(candidate))
    ties = [other for other in rest if likelihood(other) > likelihood(best) - GRAMMAR_TIE]
    confidence = SURE * math.exp(-DOUBT * best.cost)
    others = [other for other in parsed if other.meaning != best.meaning][:ALTERNATIVES]
    shares = [math.exp(min(0, best.cost - other.cost)) / len(others) for other in others]
    return Chosen(
        best,
        confidence,
        ties,
        [(c, (1 - confidence) * s) for c, s in zip(others, shares, strict=True)],
    )


def by_rank(ranked: Sequence[Candidate], ranker: Ranker) -> Chosen | None:
    """None if the best is out of scope, or all but sure to be wrong."""
    if not ranked or not in_scope(ranked[0]):
        return None
    best, *rest = ranked
    if (confidence := ranker.confidence(best)) < LEAST_CONFIDENCE:
        return None
    ties = [c for c in rest if c.features["share"] > best.features["share"] - RANKED_TIE]
    most = min(confidence, 1 - confidence)
    return Chosen(
        best, confidence, ties, [(c, min(ranker.confidence(c), most)) for c in rest[:ALTERNATIVES]]
    )
