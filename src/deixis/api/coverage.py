"""The coverage check: what a recogniser will have trouble with, and what one language lacks.

Romary, Todirascu and Langlois ask that the languages of one system cover the same ground.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from deixis.data.meaning import SEQUENCE
from deixis.data.project import Project
from deixis.data.utterance import SPEECH
from deixis.formats.files import FileName
from deixis.formats.sources import project_languages, read_project
from deixis.grammar.ngrams import spoken_words
from deixis.grammar.notation import read_rules
from deixis.learning.marks import Marks
from deixis.lexicon.catalogue import list_entries
from deixis.lexicon.language import load_language
from deixis.recognition.speech.confusions import sound_alikes, sound_key
from deixis.recognition.speech.pronunciation import Pronouncer
from deixis.recognition.speech.sphinx import load_dictionary

Kind = Literal["unsayable", "guessed", "same_sound", "similar_sound", "missing"]


class Finding(NamedTuple):
    language: str
    kind: Kind
    text: str

    @property
    def is_fault(self) -> bool:
        """The other kinds are worth a look, and may well be as the author wants them."""
        return self.kind in ("unsayable", "same_sound", "missing")


def check(
    sources: Sequence[FileName], values: FileName | None = None, language: str | None = None
) -> list[Finding]:
    """The findings for each language of a project, or for the one that is named."""
    codes = [language] if language else project_languages(sources)
    projects = [_Coverage(read_project(sources, values, code, taught=False)) for code in codes]
    return [finding for own in projects for finding in own.findings(projects)]


class _Coverage:
    def __init__(self, project: Project) -> None:
        self._code, self._language = project.language, load_language(project.language)
        self._pronouncer = (
            Pronouncer(load_dictionary(), project.pronunciations) if self._code == "en" else None
        )
        marks, grammar = Marks(project, self._language), read_rules(project.rules)
        self._rule_words = spoken_words(grammar)
        self._commands: dict[str, Hashable] = {}
        self._values: dict[str, dict[str, Hashable]] = {}
        self._declared = set(project.intents)
        self.slots: dict[str, set[str]] = {}  # of each intent that is taught
        for example in map(marks.completed, project.examples):
            speech = example.utterance.inputs.get(SPEECH)
            if isinstance(speech, tuple) and example.meaning:
                alone = (
                    len(example.utterance.inputs) == 1 and not example.utterance.context.entities
                )
                # Other streams and the scene tell commands apart, whatever their words sound like.
                meaning = example.meaning if alone else None
                self._commands[" ".join(element.value for element in speech)] = meaning
            for frame in example.meaning.frames() if example.meaning else ():
                self.slots.setdefault(frame.intent, set()).update(frame.slots)
        ruled = {item.slot for rule in grammar.rules for item in rule.body if item.slot}
        ruled |= {slot for rule in grammar.rules for slot, _ in rule.sets}
        self._ruled = {rule.intent: ruled for rule in grammar.rules if rule.intent}
        for entry in list_entries(project.values):
            self._values.setdefault(entry.slot, {})[entry.name] = entry.value

    def findings(self, projects: Sequence[_Coverage]) -> Iterator[Finding]:
        for kind, text in (*self._unsaid(), *self._confused(), *self._missing(projects)):
            yield Finding(self._code, kind, text)

    def _unsaid(self) -> Iterator[tuple[Kind, str]]:
        names = (name for own in self._values.values() for name in own)
        texts = (*self._commands, *names, *self._rule_words)
        tokens = ((text, t) for text in texts for t in self._language.normaliser.tokens(text))
        for key, word in {t.word: text[t.start : t.end] for text, t in tokens}.items():
            phones = self._pronouncer.phones(word) if self._pronouncer else []
            if not phones and (self._pronouncer or not all(map(_is_latin, key))):
                fix = ", or add it to `pronunciations`" if self._pronouncer else ""
                yield "unsayable", f"{word!r} cannot be said. Give it a name in Latin letters{fix}."
            elif self._pronouncer and self._pronouncer.is_guessed(word):
                fix = "If that is wrong, add it to `pronunciations`"
                yield "guessed", f"{word!r} is taken to sound like {phones[0]}. {fix}."

    def _confused(self) -> Iterator[tuple[Kind, str]]:
        spoken = {text: meaning for text, meaning in self._commands.items() if meaning}
        groups: Mapping[str, Mapping[str, Hashable]] = {
            "the commands": spoken,
            **{f"the values of {slot!r}": own for slot, own in self._values.items()},
        }
        for what, meanings in groups.items():
            for first, second, same in sound_alikes(meanings, self._sounds):
                pair = f"{what} {first!r} and {second!r}"
                if same:
                    yield "same_sound", f"{pair} sound the same."
                else:
                    yield "similar_sound", f"{pair} differ by one sound."

    def _sounds(self, text: str) -> Sequence[str]:
        if self._pronouncer is None:
            return sound_key(text, self._language)
        ways = (self._pronouncer.phones(word)[:1] for word in text.split())
        return " ".join(way for first in ways for way in first).split()

    def _missing(self, projects: Sequence[_Coverage]) -> Iterator[tuple[Kind, str]]:
        intents = {intent for other in projects for intent in (*other.slots, *other._ruled)}
        for intent in sorted((intents | self._declared) - {SEQUENCE}):
            if intent not in self.slots and intent not in self._ruled:
                yield "missing", f"the intent {intent!r} has no examples."
                continue
            own = self.slots.get(intent, set()) | self._ruled.get(intent, set())
            for slot in sorted(
                {s for other in projects for s in other.slots.get(intent, ())} - own
            ):
                yield "missing", f"no example of {intent!r} has the slot {slot!r}."


def _is_latin(character: str) -> bool:
    return character.isascii() or unicodedata.name(character, "").startswith("LATIN")
