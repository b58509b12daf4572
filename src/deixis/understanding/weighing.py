"""Chooses among the chart's doubtful parses and the tagger's candidates, for one command."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from deixis.data.meaning import Frame
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.passage import Reader
from deixis.understanding.analysis.roles import Roles
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate
from deixis.understanding.decision.account import Account
from deixis.understanding.decision.choice import ALTERNATIVES, Chosen
from deixis.understanding.decision.evidence import Evidence
from deixis.understanding.decision.judge import Features, load_judge, standing
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.resolution.completion import completed, missing_slot
from deixis.understanding.tagging.proposer import Found, Proposer
from deixis.understanding.tagging.scorers import Scorers
from deixis.understanding.tagging.tagger import Tagger
from deixis.understanding.usage import Usage

MOST_ACCOUNTS = 8  # of the tagger's candidates
NEAR, FAR = 1.0, 3.0  # nats below a clean candidate, and below any other, that a rival may be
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
        self._proposer = Proposer(Tagger(scorers, vocabulary.schema, intents), reader)
        self._evidence = Evidence(intents, manners, vocabulary, reader.encoder)
        self._schema, self._weights = vocabulary.schema, weights

    def weighed(self, analysis: Analysis, parsed: Sequence[Candidate]) -> list[Weighed]:
        """The candidates that could win, with their accounts and all their features. Each takes
        time, so few are tried once there is one that nothing speaks against."""
        scored, proposed = self._proposer.candidates(analysis, parsed)
        derived = [candidate.meaning for candidate in parsed[:1] if candidate.only_slips]
        found = [w for own in scored for w in self._weighed([own], derived, analysis)]
        floor, most = -math.inf, len(found) + MOST_ACCOUNTS
        for score, bindings in proposed:
            if score < floor or len(found) >= most:
                break
            for weighed in self._weighed(bindings, derived, analysis):
                found.append(weighed)
                floor = max(floor, score - (NEAR if _is_clean(weighed) else FAR))
        return found

    def _weighed(
        self, bindings: Sequence[Found], derived: Sequence[Frame], analysis: Analysis
    ) -> Iterator[Weighed]:
        """For bindings of one frame. Their evidence differs only by whether they use a gesture."""
        gathered: dict[bool, tuple[Account, Features]] = {}
        for candidate, passage in bindings:
            if (fused := bool(candidate.bound.fusions)) not in gathered:
                gathered[fused] = self._evidence.gather(candidate, passage)
            account, evidence = gathered[fused]
            meaning = completed(candidate.meaning, self._schema)
            candidate.features |= evidence
            candidate.features |= {
                "expected": float(candidate.frame.intent in analysis.situation.context.expected),
                "incomplete": float(missing_slot(meaning, self._schema) is not None),
                "derived": float(candidate.meaning in derived),
            }
            yield Weighed(meaning, candidate, account)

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


def _is_clean(weighed: Weighed) -> bool:
    _, candidate, account = weighed
    faults = account.objections or account.unknown or account.unexplained or account.elliptic
    features = candidate.features
    return not (faults or features["incomplete"] or features["sensed"] < 0 or features["cost"] > 1)
