"""What Deixis has learned of one user, from the corrections that they confirmed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean, median

from deixis.data.errors import InputError
from deixis.data.ink import Ink
from deixis.data.utterance import Seconds

LEAST_SCORE = 0.2  # so that one unreadable drawing cannot make its concept win every time
LEAST_LAGS = 2  # one gesture's timing may be an accident


@dataclass(frozen=True, slots=True)
class Correction:
    """What one confirmed utterance taught. It holds none of its words."""

    id: int
    shapes: tuple[tuple[str, Ink], ...] = ()  # a concept, as this user draws it
    scores: tuple[tuple[str, float], ...] = ()  # a concept, and the recogniser's confidence in it
    lags: tuple[Seconds, ...] = ()  # from a word to its gesture


@dataclass(frozen=True, eq=False)
class Profile:
    """It never changes: teaching and withdrawing give a new one."""

    user: str
    corrections: tuple[Correction, ...] = ()
    last_id: int = field(default=0, repr=False)

    def adding(self, correction: Correction) -> Profile:
        numbered = replace(correction, id=self.last_id + 1)
        return Profile(self.user, (*self.corrections, numbered), numbered.id)

    def without(self, correction: int) -> Profile:
        """The profile as if that correction had never been made."""
        kept = tuple(own for own in self.corrections if own.id != correction)
        if len(kept) == len(self.corrections):
            raise InputError(
                f"the profile has no correction {correction}", "Take an id from its `corrections`"
            )
        return replace(self, corrections=kept)

    @cached_property
    def scores(self) -> Mapping[str, float]:
        """The mean recognition score of each concept (Ferri, Grifoni and Paolozzi, equation 1)."""
        found: dict[str, list[float]] = {}
        for correction in self.corrections:
            for concept, score in correction.scores:
                found.setdefault(concept, []).append(score)
        return {concept: max(fmean(own), LEAST_SCORE) for concept, own in found.items()}

    @cached_property
    def lag(self) -> Seconds:
        """How long after its word this user's gesture usually comes."""
        lags = [lag for correction in self.corrections for lag in correction.lags]
        return median(lags) if len(lags) >= LEAST_LAGS else 0.0
