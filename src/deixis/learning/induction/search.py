"""The description-length search (D'Ulizia 2009, section 5.5.2).

It is greedy and optimistic. The checks that need a parser run at the end of each round, and the
steps that fail them are found by bisection and taken back.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from deixis.learning.induction.cues import Cues
from deixis.learning.induction.guards import Guards
from deixis.learning.induction.lone_values import LoneValues
from deixis.learning.induction.merging import ALLOWANCE, Merger
from deixis.learning.induction.phrases import create_phrases, inline_trivial, merge_phrases
from deixis.learning.induction.reuse import reuse_learned, reuse_written, spread_optional
from deixis.learning.induction.specialising import narrow_blanks, specialise
from deixis.learning.induction.steps import Journal
from deixis.learning.induction.templates import Corpus

MOST_SWEEPS = 3  # of all the steps; nearly all is done by the second
MOST_ROUNDS = 3  # after a setback, another round rebuilds what went with the faulty steps
# Tracing one faulty step takes about twenty checks. A check for rejected examples compiles the
# whole grammar, so a large grammar gets fewer.
MOST_CHECKS = 400
FEWEST_CHECKS = 16
RULES_CHECKED = 30_000


def search(corpus: Corpus, unfit: Callable[[], bool], progress: Callable[[float], None]) -> None:
    """Generalise the corpus's draft, in such a way that `unfit` stays false."""
    draft = corpus.draft
    journal = Journal(draft, Guards(corpus))
    faults = (Cues(corpus, journal.guards).lost, LoneValues(corpus).gained)
    for _ in range(MOST_ROUNDS):
        _generalise(journal, progress)
        if _checkpoint(corpus, journal, faults, unfit) or len(draft.usage) > ALLOWANCE / 2:
            break
    progress(0.8)
    narrow_blanks(corpus, specialise(corpus))
    inline_trivial(journal, draft.phrases())
    create_phrases(journal)
    inline_trivial(journal, draft.phrases())


def _generalise(journal: Journal, progress: Callable[[float], None]) -> None:
    draft, merger = journal.draft, Merger(journal)
    if draft.written:
        reuse_written(journal)
    for _ in range(MOST_SWEEPS):
        merger.run()
        progress(0.3)
        merged = len(journal.taken)
        merge_phrases(journal)
        inline_trivial(journal, draft.phrases())
        reuse_learned(journal)
        spread_optional(journal)
        progress(0.6)
        if len(journal.taken) == merged or not merger.affords(len(draft.usage)):
            break


def _checkpoint(
    corpus: Corpus,
    journal: Journal,
    faults: Sequence[Callable[[], bool]],
    unfit: Callable[[], bool],
) -> bool:
    """Take back the steps that went too far, and say whether all could stay."""
    steps, misread = len(journal.taken), journal.guards.misread
    if steps and (suspects := list(filter(misread, corpus.examples))):
        journal.sift(lambda: any(map(misread, suspects)), MOST_CHECKS)
    for fault in faults:
        if fault():
            journal.sift(fault, MOST_CHECKS)
    if journal.taken and unfit():
        checks = RULES_CHECKED // len(corpus.draft.usage)
        journal.sift(unfit, min(max(checks, FEWEST_CHECKS), MOST_CHECKS))
    kept = len(journal.taken)
    journal.taken.clear()
    return kept == steps
