"""Whether a parse can be acted on as it is, with no word from the ranker."""

from __future__ import annotations

from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.candidate import Candidate

OVERRULING = 3.0  # nats by which a recogniser's reading may be less likely than its first
SAFE_REPAIRS = frozenset(["filler", "politeness", "repeat", "correction", "join", "stray"])


def is_sure(parsed: Candidate, analysis: Analysis) -> bool:
    """Its repairs only skip words, and any free text is dictation after a known word."""
    sources = analysis.vocabulary.schema.sources
    spoken = [filling for filling in parsed.fillings if filling.at >= 0]
    free = [filling for filling in spoken if filling.kind == "free"]
    first_choice = set(map(id, parsed.words)) <= set(map(id, analysis.words))
    return (
        all(repair.kind in SAFE_REPAIRS for repair in parsed.repairs)
        and all(filling.at > 0 and sources[filling.slot].dictated for filling in free)
        and (not free or sum(len(filling.words) for filling in spoken) < len(parsed.words))
        # The decoder may yet bind a side stream's words to what the parse left open.
        and not (parsed.bound.unresolved and analysis.side_words)
        and (first_choice or _may_overrule(parsed, analysis))
    )


def _may_overrule(parsed: Candidate, analysis: Analysis) -> bool:
    """Whether it may pass over the recogniser's first choice, which could be a new name."""
    sources = analysis.vocabulary.schema.sources
    named = any(sources[f.slot].open and not sources[f.slot].shapes for f in parsed.fillings)
    seconded = any(f.cooperation in ("redundant", "transfer") for f in parsed.bound.fusions)
    near = seconded or parsed.cost - parsed.bound.cost < OVERRULING
    return near and not named and not parsed.bound.unresolved
