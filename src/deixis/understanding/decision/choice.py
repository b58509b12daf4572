"""The candidate that was chosen, and the choice among parses that need no judge."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from deixis.data.meaning import Frame
from deixis.data.result import Repair
from deixis.lexicon.homophones import homophones_of
from deixis.lexicon.senses import usual_actions
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.clauses import is_titled
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import SLIPS, TIE, Candidate, Filling
from deixis.understanding.decision.account import Account
from deixis.understanding.decision.free_text import check_free_text

SURE = 0.99  # the confidence of an exact parse
DOUBT = 0.02  # what each nat of repairs and free text takes off it, in logs
GRAMMAR_TIE = 3.0  # nats; two parses tie unless the rules make one twenty times likelier
OVERRULING = 3.0  # nats by which a recogniser's reading may be less likely than its first
LONGEST_TITLE = 8  # words; more after a taught opening can only be dictation
ALTERNATIVES = 3
_IN_TITLES = ("determiner", "preposition", "conjunction")
# Below these not even a question is worth the user's time: the chance that the intent was meant,
# and the confidence. A meaning with an unexplained word must reach the second pair.
LEAST_TO_ASK, LEAST_IF_UNEXPLAINED = (0.17, 0.06), (0.35, 0.15)


class Chosen(NamedTuple):
    best: Candidate
    account: Account
    confidence: float = SURE
    ties: Sequence[Frame] = ()  # the other meanings that nothing tells from the best
    others: Sequence[tuple[Frame, float]] = ()  # each with its confidence
    scope: float | None = None  # the judge's chance that its intent was meant; None if not asked
    hours: tuple[tuple[str, ...], ...] = ()  # as in `Pending`

    @property
    def judged(self) -> bool:
        return self.scope is not None

    @property
    def plausible(self) -> bool:
        """Whether it is worth a question."""
        if self.scope is None:
            return True
        scope, confidence = LEAST_IF_UNEXPLAINED if self.account.doubts else LEAST_TO_ASK
        return self.scope >= scope and self.confidence >= confidence


def by_cost(parsed: Sequence[Candidate], vocabulary: Vocabulary) -> Chosen | None:
    """Among parses, which come cheapest first."""
    if not parsed:
        return None

    def likelihood(candidate: Candidate) -> float:
        return candidate.features.get("grammar", 0.0) + candidate.affinity

    level = [candidate for candidate in parsed if candidate.cost <= parsed[0].cost + TIE]
    best, *rest = sorted(level, key=lambda candidate: candidate.cost - likelihood(candidate))
    ties = [c.meaning for c in rest if likelihood(c) > likelihood(best) - GRAMMAR_TIE]
    confidence, account = SURE * math.exp(-DOUBT * best.cost), Account(best)
    check_free_text(best, account, vocabulary)
    rivals = [c for c in parsed if c is not best and c.meaning != best.meaning][:ALTERNATIVES]
    others = [
        (c.meaning, (1 - confidence) * math.exp(min(0, best.cost - c.cost)) / len(rivals))
        for c in rivals
    ]
    return Chosen(best, account, confidence, ties, others)


def is_sure(parsed: Candidate, analysis: Analysis) -> bool:
    """Whether the grammar alone accounts for it: its repairs only skip slips, and there is no
    doubt about its free text."""
    spoken = parsed.spoken
    free = [filling for filling in spoken if filling.kind == "free"]
    first_choice = set(map(id, parsed.words)) <= set(map(id, analysis.words))
    return (
        all(
            repair.kind in SLIPS or _is_misheard_number(repair, analysis)
            for repair in parsed.repairs
        )
        and all(_is_plain(filling, parsed, analysis) for filling in free)
        and (not free or sum(len(filling.words) for filling in spoken) < len(parsed.words))
        # The tagger may yet bind a side stream's words to what the parse left open.
        and not (parsed.bound.unresolved and analysis.side_words)
        and (first_choice or _may_overrule(parsed, analysis))
    )


def _is_misheard_number(repair: Repair, analysis: Analysis) -> bool:
    """The grammar takes a number's homophone only where nothing but a number fits."""
    return repair.heard.lower() in homophones_of(repair.read, analysis.vocabulary.language)


def _is_plain(filling: Filling, parsed: Candidate, analysis: Analysis) -> bool:
    """The tagger knows nothing of a slot that only hand-written rules have, so they decide."""
    ruled = filling.slot not in analysis.vocabulary.exemplified
    return ruled or _is_title(filling, parsed, analysis) or _is_dictation(filling, parsed, analysis)


def _is_title(filling: Filling, parsed: Candidate, analysis: Analysis) -> bool:
    """Whether capitals mark several words as one name, as in "play Don't Stop Me Now"."""
    language, places = analysis.vocabulary.language, range(filling.at, filling.end)
    plain = [at for at in places if not is_titled(parsed.words, at)]
    return (
        len(places) > 1
        and not any(word.trail for word in filling.words[:-1])
        and all(at in places[1:-1] for at in plain)
        and all(language.roles.get(parsed.words[at].key) in _IN_TITLES for at in plain)
        and not any(
            is_titled(parsed.words, at)
            for at in (filling.at - 1, filling.end)
            if at < len(parsed.words)
        )
    )


def _is_dictation(filling: Filling, parsed: Candidate, analysis: Analysis) -> bool:
    """And clearly so: it is long or says whom it is for, it has not begun too early, as at
    "saying", and it holds no value that an empty slot could take."""
    schema, language = analysis.vocabulary.schema, analysis.vocabulary.language
    if not (filling.at > 0 and schema.sources[filling.slot].dictated):
        return False
    addressed = any(other.end == filling.at for other in parsed.spoken) or parsed.bound.fusions
    if not addressed and len(filling.words) <= LONGEST_TITLE:
        return False
    first = filling.words[0].key
    if first in language.joins:  # "text Ann and Bob I'm late"
        return False
    if language.roles.get(first) == "preposition" or "tell" in usual_actions(first, language):
        return False
    frames = [frame for frame in parsed.meaning.frames() if frame.intent in schema.intents]
    empty = [s for f in frames for s in schema.intents[f.intent].slots if s not in f.slots]
    inside = set(map(id, filling.words))
    return not any(
        id(match.words[0]) in inside and not match.cost and match.suits(slot, schema.sources[slot])
        for matches in analysis.streams[analysis.lead].matches
        for match in matches
        for slot in empty
    )


def _may_overrule(parsed: Candidate, analysis: Analysis) -> bool:
    """Whether it may pass over the recogniser's first choice, which could be a new name."""
    sources = analysis.vocabulary.schema.sources
    named = any(sources[f.slot].open and not sources[f.slot].shapes for f in parsed.fillings)
    seconded = any(f.cooperation in ("redundant", "transfer") for f in parsed.bound.fusions)
    near = seconded or parsed.cost - parsed.bound.cost < OVERRULING
    return near and not named and not parsed.bound.unresolved
