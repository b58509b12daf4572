"""Reads an utterance that no rule derives as several commands, each of which is judged alone."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import sequence
from deixis.data.result import Repair, Tree
from deixis.lexicon.lattices import chain
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.clauses import Boundary, boundaries, is_titled
from deixis.understanding.candidate import Candidate
from deixis.understanding.decision.account import Account
from deixis.understanding.decision.choice import Chosen
from deixis.understanding.resolution.references import resolved
from deixis.understanding.usage import Usage

MOST_COMMANDS = 5  # in one paraphrased utterance
SETTLED = 0.8  # the confidence in one command from which no unmarked boundary is looked for


class Sequencer:
    """`single` chooses one command for an analysis."""

    def __init__(
        self, usage: Mapping[str, Usage], single: Callable[[Analysis], Chosen | None]
    ) -> None:
        self._usage, self._single = usage, single

    @cached_property
    def _openers(self) -> frozenset[str]:
        return frozenset(verb for usage in self._usage.values() for verb in usage.verbs)

    def better(self, whole: Chosen, analysis: Analysis) -> Chosen:
        """The sequence, if it is likelier than the `whole` utterance as one command."""
        if not (found := self._boundaries(whole, analysis)):
            return whole
        joined = [boundary for boundary in found if boundary.start < boundary.end]
        swallowing = any(filling.kind == "free" for filling in whole.best.fillings)
        doubtful = whole.account.unexplained or (swallowing and whole.confidence < SETTLED)
        for cuts in dict.fromkeys((tuple(joined), tuple(found if doubtful else joined))):
            several = self._split(whole.best, cuts, analysis) if cuts else None
            # Two commands with nothing between them are rare, so they must be clear.
            least = 0.0 if whole.account.objections else whole.confidence
            least = least if list(cuts) == joined else max(least, SETTLED)
            if several and several.confidence > least:
                return several
        return whole

    def _boundaries(self, whole: Chosen, analysis: Analysis) -> list[Boundary]:
        """Those outside known names and dictation."""
        sources, keys = analysis.vocabulary.schema.sources, [w.key for w in whole.best.words]
        kept = [f for f in whole.best.spoken if f.kind == "known" or sources[f.slot].dictated]
        return [
            boundary
            for boundary in boundaries(keys, self._openers, analysis.vocabulary.language)
            if not any(f.at <= boundary.start < f.end for f in kept)
            and not is_titled(whole.best.words, boundary.end)
        ]

    def _split(
        self, whole: Candidate, cuts: Sequence[Boundary], analysis: Analysis
    ) -> Chosen | None:
        if len(cuts) >= MOST_COMMANDS:
            return None
        words, parts = whole.words, list[Chosen]()
        starts, ends = [0, *(cut.end for cut in cuts)], [*(cut.start for cut in cuts), len(words)]
        for start, end in zip(starts, ends, strict=True):
            lattices = {analysis.lead: chain(words[start:end])}
            part = self._single(Analysis(lattices, analysis.vocabulary, analysis.situation))
            if part is None or part.account.objections or not part.plausible:
                return None
            parts.append(part)
        intent, language = whole.frame.intent, analysis.vocabulary.language
        same = all(part.best.frame.intent == intent for part in parts)
        if same and self._usage[intent].having(language.joins):
            return None  # its examples join things within one command
        joins = [Repair("join", spelled(words[start:end])) for start, end in cuts]
        slips = [
            repair for repair in whole.repairs if repair.kind in ("filler", "repeat", "correction")
        ]
        return _joined(parts, (*slips, *joins), analysis)


def _joined(parts: Sequence[Chosen], repairs: Sequence[Repair], analysis: Analysis) -> Chosen:
    """The gestures are bound only now, since the commands share them."""
    words: list[Word] = []
    fillings = []
    for part in parts:
        fillings += [f._replace(at=f.at + len(words)) for f in part.best.spoken]
        words += part.best.words
    frame = sequence(part.best.frame for part in parts)
    bound = resolved(frame, words, analysis.gestures, analysis)[0]
    guesses = tuple(guess for part in parts for guess in part.best.bound.guesses)
    trees = [part.best.tree for part in parts if part.best.tree]
    candidate = Candidate(
        frame,
        bound._replace(guesses=guesses + bound.guesses),
        "similar" if any(part.best.match == "similar" for part in parts) else "repaired",
        tuple(words),
        tuple(fillings),
        (*repairs, *(repair for part in parts for repair in part.best.repairs), *bound.repairs),
        partial(_tree, trees),
    )
    account = Account(candidate)
    account.entries = [entry for part in parts for entry in part.account.entries]
    account.elliptic = any(part.account.elliptic for part in parts)
    account.unknown = next(filter(None, (part.account.unknown for part in parts)), None)
    return Chosen(candidate, account, math.prod(p.confidence for p in parts), scope=1.0)


def _tree(parts: Sequence[Callable[[], Tree]]) -> Tree:
    return Tree("Sequence", tuple(part() for part in parts))
