"""Finds the phrases that refer to something: "the red cup", "that one", "it", "there"."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import dist
from statistics import median
from typing import NamedTuple

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import EntityRef
from deixis.data.utterance import Context, Entity
from deixis.fusion.geometry import centre, extent
from deixis.fusion.salience import mentioned, recency
from deixis.lexicon.keys import extended, phrase_keys
from deixis.lexicon.language import Language
from deixis.lexicon.numbers import numbers

LONGEST_NAME = 6  # words
SAMPLED = 50  # entities that tell the scene's scale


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
    count: int | None = None  # as in "these two"
    alone: bool = False  # the only phrase of its sentence that refers
    at: int = 0  # its place in the sentence

    def __hash__(self) -> int:
        return hash((self.at, len(self.words)))  # binding hashes many, and words are slow to hash

    @property
    def said(self) -> str:
        return spelled(self.words)


class _Table(NamedTuple):
    ids: dict[str, list[str]]  # of the entities that each key describes
    keys: list[str]  # in order, to tell whether any begins with some words


class Scene:
    """The entities of a context, looked up by what they can be called."""

    def __init__(self, context: Context, language: Language, nouns: Collection[str] = ()) -> None:
        """`nouns` are words that examples put after "this", for anything that is pointed at."""
        self.entities, self._history = context.entities, context.history
        self._language, self._nouns = language, nouns

    @cached_property
    def mentioned(self) -> list[list[tuple[str, ...]]]:
        return mentioned(self._history)

    @cached_property
    def recency(self) -> dict[str, float]:
        return recency(self._history)

    def salience(self, entity: str) -> float:
        """What the application says of how visible it is, plus how lately it was mentioned."""
        return (self.by_id[entity].salience or 0.0) + self.recency.get(entity, 0.0)

    @cached_property
    def scale(self) -> float | None:
        """The size of a typical thing or, where things are only positions, half their spacing."""
        some = self.entities[:: 1 + len(self.entities) // SAMPLED]
        if sizes := [size for entity in some if (size := max(extent(entity)))]:
            return median(sizes)
        places = [at for entity in self.entities if (at := centre(entity))]
        spacings = (
            min((dist(a, b) for b in places if a != b), default=0)
            for a in places[:: 1 + len(places) // 8]
        )
        return median(spacings) / 2 or None if places else None

    @cached_property
    def by_id(self) -> dict[str, Entity]:
        return {entity.id: entity for entity in self.entities}

    @cached_property
    def _index(self) -> tuple[_Table, _Table]:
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

    def _keyed(self, by_text: dict[str, list[str]]) -> _Table:
        keyed: dict[str, list[str]] = {}
        for text, ids in by_text.items():
            for key in phrase_keys(text, self._language):
                keyed.setdefault(key, []).extend(ids)
        return _Table(keyed, sorted(keyed))

    def mentions(self, words: Sequence[Word]) -> Iterator[tuple[int, int, Mention]]:
        """Each phrase that could refer, with its start and end. A phrase takes in its determiner
        and all its attributes, so that "the red cup" is never read as just "cup"."""
        covered: set[int] = set()
        for start in range(len(words)):
            if not (phrases := list(self._phrases(words, start))):
                continue
            for end, mention in phrases:
                if end not in covered:
                    yield start, end, replace(mention, at=start)
            covered.update([end for end, _ in phrases])

    def _phrases(self, words: Sequence[Word], start: int) -> Iterator[tuple[int, Mention]]:
        language, first = self._language, words[start].key
        role, at = language.roles.get(first), start
        following = words[start + 1].key if start + 1 < len(words) else ""
        pronoun = first in language.anaphors and first not in language.articles
        if pronoun and language.roles.get(following) == "determiner":
            # "Her" in "give her some milk" is a phrase of its own.
            yield from self._phrases(words[: start + 1], start)
            return
        while at < len(words) and language.roles.get(words[at].key) in ("determiner", "deictic"):
            at += 1
        opening = [word.key for word in words[start:at]]
        deictic = any(language.roles[key] == "deictic" for key in opening)
        plural = not language.plurals.isdisjoint([first, *opening])
        count = self._count(words, at) if opening else None
        at, plural, described = at + bool(count), plural or bool(count), False
        for end, fits, inflected in self._descriptions(words, at):
            described = True
            many = plural or inflected
            yield end, Mention("", tuple(words[start:end]), fits, deictic, plural=many, count=count)
        noun = words[at].key if at < len(words) else ""
        if first in language.places.firsts and (
            ends := language.places.ends([word.key for word in words[start : start + 3]], 0)
        ):
            yield (
                start + ends[0],
                Mention("", tuple(words[start : start + ends[0]]), deictic=True, place=True),
            )
        elif not described and deictic and (noun in language.placeholders or noun in self._nouns):
            plural |= noun in language.plurals
            yield (
                at + 1,
                Mention(
                    "",
                    tuple(words[start : at + 1]),
                    None,
                    True,
                    place=noun in language.spots,
                    plural=plural,
                    count=count,
                ),
            )
        elif deictic and not described and at > start + 1 and (role == "determiner" or count):
            yield at, Mention("", tuple(words[start:at]), None, True, plural=plural, count=count)
        elif role == "deictic" or (first in language.anaphors and not described):
            yield (
                start + 1,
                Mention(
                    "", (words[start],), None, role == "deictic", role != "deictic", plural=plural
                ),
            )

    def _count(self, words: Sequence[Word], at: int) -> int | None:
        found = numbers([word.key for word in words[at : at + 1]], self._language.code)
        value = found[0].value if found and not found[0].weak else 0
        return value if isinstance(value, int) and value > 1 else None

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
        self, table: _Table, words: Sequence[Word], start: int
    ) -> Iterator[tuple[int, list[str], bool]]:
        key, keys = "", table.keys
        for end, word in enumerate(words[start : start + LONGEST_NAME], start + 1):
            if (whole := extended(key, word.key)) in table.ids:
                yield end, table.ids[whole], False
            elif word.key not in self._language.roles:
                forms = _singulars(key, word.key, self._language)
                if form := next(filter(table.ids.__contains__, forms), None):
                    yield end, table.ids[form], word.key.endswith(self._language.plural_endings)
            key, later = whole, bisect_right(keys, whole)
            if later == len(keys) or not keys[later].startswith(key):
                return


@lru_cache(maxsize=4096)
def _singulars(before: str, word: str, language: Language) -> tuple[str, ...]:
    """The keys that a name may have, if its last word is inflected."""
    stems = sorted(before + form for form in language.forms(word))
    return tuple(stem + ending for stem in stems for ending in ("", "y", "e"))
