"""What an open slot must not swallow. A title may hold any word, but not the sentence's own
negation, its condition or its second command. Dictation keeps them all."""

from __future__ import annotations

from collections.abc import Sequence

from deixis.data.lattice import spelled
from deixis.lexicon.language import Language
from deixis.lexicon.senses import usual_actions
from deixis.understanding.analysis.clauses import is_titled
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate, Filling
from deixis.understanding.decision.account import Account, Entry
from deixis.understanding.decision.mood import negated, no_command
from deixis.understanding.usage import BLANK, is_question


def check_free_text(
    candidate: Candidate, account: Account, vocabulary: Vocabulary, valued: Sequence[int] = ()
) -> None:
    """`valued` are the words that the role tagger takes for part of a value."""
    if "free" not in (kinds := [filling.kind for filling in candidate.fillings]):
        return
    little = (key[0] == BLANK or key in vocabulary.language.roles for key in account.keys)
    if kinds[:3] == ["free", "free"] and all(little):
        account.elliptic = True  # "X to Y" fits nearly anything
    for filling in candidate.spoken:
        dictated = vocabulary.schema.sources[filling.slot].dictated and filling.at > 0
        if filling.kind == "free" and not dictated:
            _check_mood(filling, candidate, account, vocabulary.language)
            _check_tail(filling, account, vocabulary.language, valued)


def _check_mood(
    filling: Filling, candidate: Candidate, account: Account, language: Language
) -> None:
    keys = [word.key for word in filling.words]
    spans = language.exceptions.spans(keys)
    for start, end in language.negations.spans(keys):
        opens = start == 0 and (filling.at == 0 or candidate.match == "similar")
        if opens or end == len(keys) or keys[start] in language.clause_negations:
            spans.append((start, end))
    for start, end in spans:
        if not is_titled(account.words, filling.at + start):
            account.enter(range(filling.at + start, filling.at + end), Entry("qualifier"))
            account.objections.append(negated(spelled(filling.words[start:end])))
    if filling.at == 0 and (language.reports.spans(keys) or is_question(keys, language)):
        account.enter(range(filling.end), Entry("talk"))
        account.objections.append(no_command(spelled(filling.words)))


def _check_tail(
    filling: Filling, account: Account, language: Language, valued: Sequence[int]
) -> None:
    keys = [word.key for word in filling.words]
    for at in range(1, len(keys)):
        tail = range(filling.at + at, filling.end)
        timed = keys[at] in language.timings or keys[at] in language.conditions
        if timed and not is_titled(account.words, filling.at + at) and tail.start not in valued:
            account.enter(tail, Entry("qualifier"))
            return
        if language.apologies.ends(keys, at) and not is_titled(account.words, tail.start):
            account.enter(tail, Entry("slip"))  # a correction that could not be made
            return
        for end in language.joins.ends(keys, at):
            verb = end < len(keys) - 1 and usual_actions(keys[end], language)
            if verb and not is_titled(account.words, filling.at + end):
                account.enter(tail, Entry("action"))
                return
