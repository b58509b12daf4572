"""Chooses among the chart's doubtful parses and the tagger's candidates, for one command."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from deixis.data.meaning import Frame
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.passage import Reader
from deixis.understanding.analysis.roles import Roles, weights_for
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate
from deixis.understanding.decision.account import Account
from deixis.understanding.decision.choice import ALTERNATIVES, Chosen
from deixis.understanding.decision.evidence import Evidence
from deixis.understanding.decision.judge import load_judge, proposer_score, standing
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.resolution.completion import completed, missing_slot
from deixis.understanding.tagging.proposer import Proposer
from deixis.understanding.tagging.scorers import Scorers
from deixis.understanding.tagging.slot_names import SlotNames
from deixis.understanding.tagging.tagger import Tagger
from deixis.understanding.usage import Usage

MOST_ACCOUNTS = 10  # of the tagger's candidates, the likeliest; each takes time
TIE = 0.04  # nats; two bindings of one frame whose scores are this near are equally good


class Weighed(NamedTuple):
    meaning: Frame  # with its defaults
    candidate: Candidate
    account: Account


class Weigher:
    def __init__(
        self,
        scorers: Scorers,
        usage: Mapping[str, Usage],
        vocabulary: Vocabulary,
        reader: Reader,
        weights: Path,
    ) -> None:
        intents = {name: IntentSenses(name, usage[name], vocabulary) for name in scorers.intents}
        rows = zip(scorers.intents, scorers.manners.tolist(), strict=True)
        manners = {name: Roles(*row) for name, row in rows}
        matrix = weights / f"names-{weights_for(vocabulary.language, True)}.npy"
        names = SlotNames(reader.encoder, matrix) if reader.encoder else None
        self._proposer = Proposer(Tagger(scorers, vocabulary.schema, intents, names), reader)
        self._evidence = Evidence(intents, manners, vocabulary, reader.encoder)
        self._schema, self._weights = vocabulary.schema, weights

    def weighed(self, analysis: Analysis, parsed: Sequence[Candidate]) -> list[Weighed]:
        """Every candidate, with its account and all its features."""
        expected, found = analysis.situation.context.expected, []
        proposed = sorted(
            self._proposer.candidates(analysis, parsed),
            key=lambda pair: pair[0].features["cost"] - proposer_score(pair[0].features),
        )
        derived = {candidate.meaning for candidate in parsed[:1] if candidate.only_slips}
        for rank, (candidate, passage) in enumerate(proposed):
            wanted = candidate.frame.intent in expected
            if rank < MOST_ACCOUNTS or wanted or candidate.match != "similar":
                meaning = completed(candidate.meaning, self._schema)
                lacking = missing_slot(meaning, self._schema) is not None
                candidate.features |= {
                    "expected": float(wanted),
                    "incomplete": float(lacking),
                    "derived": float(candidate.meaning in derived),
                }
                found.append(Weighed(meaning, candidate, self._evidence.gather(candidate, passage)))
        return found

    def choose(self, analysis: Analysis, parsed: Sequence[Candidate]) -> Chosen | None:
        judge, best = load_judge(self._weights), dict[Frame, tuple[float, Weighed]]()
        found = self.weighed(analysis, parsed)
        scored = [(judge.score(weighed.candidate.features), weighed) for weighed in found]
        for score, weighed in sorted(scored, key=lambda pair: -pair[0]):
            best.setdefault(weighed.meaning, (score, weighed))
        if not best:
            return None
        (top, first), *rest = ranked = list(best.values())
        features = [weighed.candidate.features for _, weighed in ranked]
        stands = standing([score for score, _ in ranked], features)
        confidence, scope = judge.chances(features[0] | stands)
        rivals = [(w, score - top) for score, w in rest if not w.account.objections]
        frame = first.candidate.frame
        if not (first.account.objections or first.account.unexplained):
            # The chart's reading of the same meaning shows more: its rules and its repairs.
            twins = (
                w for w in found if w.meaning == first.meaning and w.candidate.match != "similar"
            )
            first = next(
                (w for w in twins if not (w.account.objections or w.account.unexplained)), first
            )
        return Chosen(
            first.candidate,
            first.account,
            confidence,
            [w.meaning for w, behind in rivals if behind > -TIE and w.candidate.frame == frame],
            [
                (w.meaning, min(confidence * math.exp(behind), 1 - confidence))
                for w, behind in rivals[:ALTERNATIVES]
            ],
            scope=scope,
        )
