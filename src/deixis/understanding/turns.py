"""What a live listener asks of a turn so far: is more expected, and is any of it urgent?"""

from __future__ import annotations

from dataclasses import replace

from deixis.data.lattice import spelled
from deixis.data.result import Result
from deixis.data.utterance import SPEECH, Element, Utterance
from deixis.understanding.pipeline import Pipeline

LONGEST_URGENT = 4  # words


def has_answered(utterance: Utterance, reading: Result) -> bool:
    """Whether it settles the open question, so that what comes next belongs to the next one."""
    old, new = utterance.context.pending, reading.question and reading.question.pending
    if not (old and new) or new.meanings == old.meanings:
        return False
    # An answer has no account, unlike a new command.
    return not reading.account and new.meanings[0].intent in {m.intent for m in old.meanings}


def awaits_more(utterance: Utterance, reading: Result, pipeline: Pipeline) -> bool:
    """Whether the turn has no meaning yet, and the grammar or a reference expects more."""
    if reading.reason is None or reading.reason.code in (
        "needs_confirmation",
        "unsure",
        "negated",
        "cancelled",
    ):
        return False
    if has_answered(utterance, reading):
        return False
    if reading.reason.code == "missing_value" or reading.reason.ambiguity == "reference":
        return True
    expected = pipeline.expected(utterance)
    return bool(expected.words or expected.blanks)


def urgent_part(utterance: Utterance, reading: Result, pipeline: Pipeline) -> Result | None:
    """The urgent command that the turn is, or that breaks in at its end ("go left, stop")."""
    intents, language = pipeline.vocabulary.schema.intents, pipeline.vocabulary.language
    if not any(signature.urgent for signature in intents.values()):
        return None

    def urgent(result: Result) -> bool:
        return bool(
            result.meaning
            and result.match != "similar"
            and intents[result.meaning.commands[0].intent].urgent
        )

    if urgent(reading) and reading.meaning and len(reading.meaning.commands) == 1:
        return reading
    analysis = pipeline.hear(utterance, None)
    keys, sources = [word.key for word in analysis.words], pipeline.vocabulary.schema.sources
    frame = reading.meaning or reading.partial
    dictating = frame and any(sources[name].dictated for name in frame.commands[-1].slots)
    if (
        analysis.lead != SPEECH
        or dictating
        or (reading.match == "exact" and not any(s.open for s in sources.values()))
    ):
        return None
    for start in range(max(1, len(keys) - LONGEST_URGENT), len(keys)):
        negated = any(
            a < start <= b + 1 and keys[a] not in language.editing
            for a, b in language.negations.spans(keys)
        )
        named = keys[start - 1] in language.articles or language.questions.ends(keys, 0)
        ending = Utterance(
            {SPEECH: (Element(spelled(analysis.words[start:])),)},
            replace(utterance.context, pending=None),
        )
        if not negated and not named and urgent(result := pipeline.interpret(ending, strict=True)):
            return result
    return None
