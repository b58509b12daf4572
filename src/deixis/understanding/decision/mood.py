"""Whether a paraphrase gives its command, or negates it, asks about it or takes it back.

These are matters of a language's closed word classes, so they hold with no encoder too.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from deixis.data.lattice import Word
from deixis.data.meaning import Frame
from deixis.data.result import Reason, WordRole
from deixis.lexicon.language import Language
from deixis.lexicon.senses import Sense
from deixis.understanding.analysis.clauses import NEGATION_REACH
from deixis.understanding.candidate import Candidate
from deixis.understanding.decision.account import Account, Entry
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.usage import BLANK, is_statement, nested_slots, opener

HABITUAL = 0.15  # the share of an intent's examples that must negate, for negation to be its way


def check_mood(
    account: Account,
    frame: Frame,
    intent: IntentSenses,
    language: Language,
    complaints: Sequence[Sense],
    talking: bool,
) -> None:
    """`complaints` are those that the frame would remedy, such as "can't hear". `talking` tells
    whether the role tagger sees any talk."""
    usage = intent.usage
    remedied = {at for sense in complaints for at in sense.at}
    places = [
        at
        for at, entry in enumerate(account.entries)
        if (entry is None or entry.role == "value") and at not in remedied
    ]
    keys = [account.keys[at] for at in places]

    def refuse(start: int, end: int, role: WordRole, reason: Reason) -> None:
        account.enter((at for at in places[start:end] if account.open([at])), Entry(role))
        account.objections.append(reason)

    omitting: list[int] = []  # where the values begin that a nested frame negates
    for phrases in (language.negations, language.exceptions):
        for start, end in phrases.spans(keys):
            if _negation_taught(keys, start, end, frame, intent, language):
                account.enter(places[start:end], Entry("link", "taught"))
                omitting += [end] if nested_slots(frame) else []
            else:
                refuse(start, end, "qualifier", negated(account.said(places[start:end])))
    for start, end in language.omissions.spans(keys):
        nested = any(template.parts for template in usage.templates)
        if nested and _negation_taught(keys, start, end, frame, intent, language):
            account.enter(places[start:end], Entry("link", "synonym"))
    ordering = (b in usage.verbs and a not in language.stating for a, b in pairwise(keys[1:]))
    # An order for things often has a statement's form: "I'll go for", "this one is".
    wishing = not talking and bool(nested_slots(frame))
    if (
        not (usage.states or complaints or wishing)
        and is_statement(keys, language)
        and not any(ordering)
    ):
        refuse(
            0, 2, "talk", Reason("not_a_command", "It says how things are, and gives no command.")
        )
    if not (usage.asking or intent.informs):
        talk = [(0, end) for end in language.questions.ends(keys, 0)[:1]]
        for start, end in (*talk, *language.reports.spans(keys)):
            if not usage.having(language.reports):
                refuse(start, end, "talk", no_command(account.said(places[start:end])))
        for start, end in language.conditions.spans(keys):
            if not usage.having(language.conditions):
                refuse(start, end, "qualifier", no_command(account.said(places[start:end])))
    for start, end in language.choices.spans(keys):
        between = any(key[0] == BLANK for key in keys[max(0, start - 1) : end + 1])
        hedge = language.idle.ends(keys, start)
        if any(0 <= start - at <= NEGATION_REACH for at in omitting):  # "no ham or olives"
            account.enter(places[start:end], Entry("link", "little"))
        elif between and not hedge and not usage.having(language.choices):
            refuse(
                start,
                end,
                "link",
                Reason("ambiguous", "It leaves a choice open.", None, "structural"),
            )
    for phrases in (language.cancel, language.editing):
        for start, end in phrases.spans(account.keys):
            if start > 0 and end == len(account.keys) and not usage.knows(account.keys[start]):
                text = f"It was taken back: {account.said(range(start, end))!r}."
                account.objections.insert(0, Reason("cancelled", text))  # it outweighs any other


def _negation_taught(
    keys: Sequence[str],
    start: int,
    end: int,
    frame: Frame,
    intent: IntentSenses,
    language: Language,
) -> bool:
    """It is taught if it comes with the frame that negations came with in the examples, as in
    "without ham"; if an example negates these very words; or if several examples negate, and
    this is not the command's own verb that is negated."""
    usage = intent.usage
    negating = usage.having(language.negations) or usage.having(language.exceptions)
    if not negating:
        return False
    others = [set(t.parts) for t in usage.templates if t not in negating]
    marks = set.intersection(*(set(t.parts) for t in negating))
    if marks := marks - (set.intersection(*others) if others else set()):
        marks = marks.difference(intent.slots) or marks  # the part, and not the item that had it
        return tuple(keys[start:end]) == language.contrast or marks <= set(nested_slots(frame))
    said = tuple(keys[start : end + 1])
    if any(t.words[at : at + len(said)] == said for t in negating for at in range(len(t.words))):
        return True
    own_verbs = {opener(t.words, language) for t in usage.templates if t not in negating}
    return len(negating) > max(1, HABITUAL * len(usage.templates)) and own_verbs.isdisjoint(keys)


def lost_negation(candidate: Candidate, heard: Sequence[Word], language: Language) -> Reason | None:
    """`heard` is the recogniser's first choice, which the candidate may have passed over."""
    if candidate.words == heard or any(r.kind == "correction" for r in candidate.repairs):
        return None
    skipped = " ".join(repair.heard for repair in candidate.repairs)
    kept = {*(word.key for word in candidate.words), *language.normaliser.words(skipped)}
    lost = [word.key for word in heard if word.key not in kept]
    for start, end in (*language.negations.spans(lost), *language.exceptions.spans(lost)):
        return negated(" ".join(lost[start:end]))
    return None


def negated(words: str) -> Reason:
    return Reason("negated", f"No example teaches what {words!r} does to this command.")


def no_command(words: str) -> Reason:
    return Reason(
        "not_a_command", f"{words!r} asks or talks about a command, and does not give it."
    )
