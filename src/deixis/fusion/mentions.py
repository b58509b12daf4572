"""Finds the phrases that refer to something: "the red cup", "that one", "it", "there"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import EntityRef
from deixis.data.utterance import Entity
from deixis.lexicon.keys import extended, phrase_keys
from deixis.lexicon.language import Language

LONGEST_NAME = 6  # words


@dataclass(frozen=True, slots=True)
class Mention(EntityRef):
    """A reference that is not resolved yet. It stands in a slot until binding replaces it."""

    words: tuple[Word, ...] = ()
    fits: tuple[str, ...] | None = (
        None  # the ids that its words describe; None if they describe none
    )
    deictic: bool = False
    anaphoric: bool = False
    place: bool = False
    plural: bool = False
    at: int = 0  # its place in the sentence

    @property
    def said(self) -> str:
        return spelled(self.words)


class Scene:
    """The entities of a context, looked up by what they can be called."""

    def __init__(self, entities: Sequence[Entity], language: Language) -> None:
        self.entities, self._language = entities, language

    @cached_property
    def by_id(self) -> dict[str, Entity]:
        return {entity.id: entity for entity in self.entities}

    @cached_property
    def _index(self) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
        """The ids that each noun and each attribute value describes."""
        nouns: dict[str, list[str]] = {}
        attributes: dict[str, list[str]] = {}
        for entity in self.entities:
            nouns.setdefault(entity.type, []).append(entity.id)
            for name in entity.names:
                nouns.setdefault(name, []).append(entity.id)
            for name, value in entity.attributes.items():
                if value is not False:
                    attributes.setdefault(name if value is True else str(value), []).append(
                        entity.id
                    )
        return self._keyed(nouns), self._keyed(attributes)

    def _keyed(self, by_text: dict[str, list[str]]) -> dict[str, list[str]]:
        keyed: dict[str, list[str]] = {}
        for text, ids in by_text.items():
            for key in phrase_keys(text, self._language):
                keyed.setdefault(key, []).extend(ids)
        return keyed

    def mentions(self, words: Sequence[Word]) -> Iterator[tuple[int, int, Mention]]:
        """Each phrase that could refer, with its start and end. A phrase takes in its determiner
        and all its attributes, so that "the red cup" is never read as just "cup"."""
        covered: set[int] = set()
        for start in range(len(words)):
            phrases = list(self._phrases(words, start))
            for end, mention in phrases:
                if end not in covered:
                    yield start, end, replace(mention, at=start)
            covered.update(end for end, _ in phrases)

    def _phrases(self, words: Sequence[Word], start: int) -> Iterator[tuple[int, Mention]]:
        language, first = self._language, words[start].key
        role, at = language.roles.get(first), start
        while at < len(words) and language.roles.get(words[at].key) in ("determiner", "deictic"):
            at += 1
        opening = [word.key for word in words[start:at]]
        deictic = any(language.roles[key] == "deictic" for key in opening)
        plural = not language.plurals.isdisjoint([first, *opening])
        described = False
        for end, fits, inflected in self._descriptions(words, at):
            described = True
            many = plural or inflected
            yield end, Mention("", tuple(words[start:end]), fits, deictic, plural=many)
        if (
            not described
            and at == start + 1
            and role == "deictic"
            and words[at:]
            and (words[at].key in language.placeholders)
        ):
            yield at + 1, Mention("", tuple(words[start : at + 1]), None, True, plural=plural)
        elif role == "deictic" or (first in language.anaphors and not described):
            anaphoric, place = role != "deictic", first in language.places
            yield (
                start + 1,
                Mention("", (words[start],), None, not anaphoric, anaphoric, place, plural),
            )

    def _descriptions(
        self, words: Sequence[Word], at: int
    ) -> Iterator[tuple[int, tuple[str, ...], bool]]:
        """Attributes, a noun, then more attributes: the end, the ids, and if the noun is plural."""
        nouns, attributes = self._index
        before: list[list[str]] = []
        while at < len(words):
            heads = list(self._look_up(nouns, words, at))
            if before and words[at].key in self._language.placeholders:
                heads.append((at + 1, before[0], words[at].key in self._language.plurals))
            for end, ids, inflected in heads[-1:]:
                tests = list(before)
                while self._language.adjectives_follow and (
                    after := [*self._look_up(attributes, words, end)]
                ):
                    end = after[-1][0]
                    tests.append(after[-1][1])
                fitting = set(ids).intersection(*tests)
                yield end, tuple(i for i in dict.fromkeys(ids) if i in fitting), inflected
            if not (more := [*self._look_up(attributes, words, at)]):
                return
            at = more[-1][0]
            before.append(more[-1][1])

    def _look_up(
        self, table: dict[str, list[str]], words: Sequence[Word], start: int
    ) -> Iterator[tuple[int, list[str], bool]]:
        key = ""
        for end, word in enumerate(words[start : start + LONGEST_NAME] if table else (), start + 1):
            if (whole := extended(key, word.key)) in table:
                yield end, table[whole], False
            elif word.key not in self._language.roles:
                stems = sorted(key + form for form in self._language.forms(word.key))
                forms = (stem + ending for stem in stems for ending in ("", "y", "e"))
                if form := next((form for form in forms if form in table), None):
                    yield end, table[form], word.key.endswith(self._language.plural_endings)
            key = whole
