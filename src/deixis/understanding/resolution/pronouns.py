"""Puts a name from the command before in place of a pronoun: "call her" becomes "call Ann"."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deixis.data.lattice import Word
from deixis.data.meaning import Frame
from deixis.lexicon.lattices import words_of
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.intent_senses import IntentSenses


class Rewording(NamedTuple):
    slot: str  # of the earlier command
    value: str
    name: tuple[Word, ...]
    words: tuple[Word, ...]  # the sentence, with the name in it


def rewordings(
    analysis: Analysis, at: int, earlier: Frame, intents: Mapping[str, IntentSenses]
) -> Iterator[Rewording]:
    """One for each value that names something, as dictation, a date or "off" does not."""
    vocabulary, words = analysis.vocabulary, analysis.words
    fills = (
        (slot, value)
        for command in earlier.commands
        for slot, value in command.fills()
        if slot not in intents[command.intent].choices
    )
    for slot, value in dict.fromkeys(fills):
        source = vocabulary.schema.sources[slot]
        if isinstance(value, str) and not source.dictated and {"text", "code"} & {*source.types}:
            spelling = words_of(_name_of(slot, value, analysis), vocabulary.language.normaliser)
            name = tuple(word._replace(lead=word.lead or " ") for word in spelling)
            if name:
                yield Rewording(slot, value, name, (*words[:at], *name, *words[at + 1 :]))


def _name_of(slot: str, value: str, analysis: Analysis) -> str:
    """A value that the context lends may be an id that nobody says."""
    lent = analysis.situation.context.values.get(slot, ())
    return next((own.names[0] for own in lent if own.value == value and own.names), value)
