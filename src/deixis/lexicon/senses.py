"""What the words of a command ask for: an action, a move along a scale, or a thing.

WordNet and word vectors both put "restore" near "erase", so sameness and opposition come from a
lexicon that was written for commands: `languages/*/senses.toml` and `languages/opposites.toml`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from deixis.lexicon.language import Language, Phrases
from deixis.lexicon.phrases import read_facts

UP, DOWN = "up", "down"
SCALE = "scale:"  # opens the name of a scale among a sense's things
ANY = SCALE + "any"
LONGEST_OBJECT = 5  # words between a verb and its particle
COMPLAINT_REACH = 3  # words between "too" or "it's" and the adjective
_NOTHING = frozenset[str]()
_CLOSING = ("preposition", "conjunction", "adverb", "interjection")


class Sense(NamedTuple):
    """What a word or a phrase of a sentence can mean."""

    at: tuple[int, ...]  # its words
    means: frozenset[str] = _NOTHING  # the actions that it usually names
    may_mean: frozenset[str] = _NOTHING  # those, and the actions that it can stand for
    things: frozenset[str] = _NOTHING  # its groups of things, and the scales that it names
    scales: frozenset[str] = _NOTHING  # those along which it asks for a move
    light: bool = False  # a verb that leaves the sense to other words
    particle: bool = False
    complaint: bool = False  # it says what is wrong, and `means` is the remedy


@dataclass(slots=True)
class _Entry:
    means: set[str] = field(default_factory=set)
    may_mean: set[str] = field(default_factory=set)
    things: set[str] = field(default_factory=set)
    scales: set[str] = field(default_factory=set)
    states: dict[str, str] = field(default_factory=dict)  # an adjective's end of each scale
    light: bool = False
    lacking: bool = False


class Senses:
    """The lexicon of one language."""

    def __init__(self, language: Language) -> None:
        facts, self._language = read_facts(language.code, "senses"), language
        self._entries: dict[tuple[str, ...], _Entry] = {}
        self._prepositions = frozenset(language.normaliser.words(facts["prepositions"]))
        self._particles = self._prepositions.union(language.normaliser.words(facts["particles"]))
        self._misheard: dict[str, str] = facts["misheard"]
        self._complaining = Phrases(self._phrases(facts["complaining"]))
        self._reporting = tuple(facts["reporting"].split())
        self._overshooting = Phrases(self._phrases(facts["overshooting"]))
        for entry in self._listed(facts["light"]):
            entry.light = True
        for action, words in facts["actions"].items():
            for entry in self._listed(words["means"]):
                entry.means.add(action)
            for entry in self._listed(f"{words['means']},{words.get('also', '')}"):
                entry.may_mean.add(action)
        for name, words in facts["scales"].items():
            self._add_scale(SCALE + name, words)
        for n, words in enumerate(facts["things"]["groups"]):
            for entry in self._listed(words):
                entry.things.add(f"thing:{n}")
        self._by_first: dict[str, list[tuple[str, ...]]] = {}
        self._by_form: dict[str, list[str]] = {}
        for phrase in self._entries:
            self._by_first.setdefault(phrase[0], []).append(phrase)
        for word in self._by_first:
            for form in language.forms(word) if word not in language.roles else ():
                self._by_form.setdefault(form, []).append(word)
        self._opened = lru_cache(maxsize=16_384)(self._phrases_opened_by)
        self._is_light = lru_cache(maxsize=16_384)(self._opens_lightly)
        self._plain = lru_cache(maxsize=16_384)(self._plain_sense)

    def _phrases(self, listed: str) -> list[tuple[str, ...]]:
        return [words for p in listed.split(",") if (words := self._language.normaliser.words(p))]

    def _listed(self, listed: str) -> list[_Entry]:
        return [self._entries.setdefault(phrase, _Entry()) for phrase in self._phrases(listed)]

    def _add_scale(self, scale: str, words: dict[str, str]) -> None:
        for entry in self._listed(words["names"]):
            entry.things.add(scale)
        for kind, direction in (("more", UP), ("less", DOWN), ("lacking", UP)):
            for entry in self._listed(words.get(kind, "")):
                entry.means.add(direction)
                entry.may_mean.add(direction)
                entry.scales.add(scale)
                entry.lacking = kind == "lacking"
        for kind, direction in (("high", UP), ("low", DOWN)):
            for entry in self._listed(words.get(kind, "")):
                entry.states[scale] = direction

    def _phrases_opened_by(self, key: str) -> list[tuple[str, ...]]:
        """The longest first, and of one length the one that is spelled as it was said."""
        language, firsts = self._language, [key]
        if key not in language.roles and not key.endswith(language.stem_endings):
            firsts += sorted({w for f in language.forms(key) for w in self._by_form.get(f, ())})
        found = (phrase for word in firsts for phrase in self._by_first.get(word, ()))
        return sorted(dict.fromkeys(found), key=lambda phrase: -len(phrase))

    def of(self, keys: Sequence[str]) -> list[Sense]:
        """The senses of a sentence, in order. A key that is no word keeps a value's place."""
        if not self._misheard.keys().isdisjoint(keys):
            keys = [self._as_meant(keys, at) for at in range(len(keys))]
        found, taken = [], set[int]()
        for start, phrases in enumerate(map(self._opened, keys)):
            if not phrases or start in taken:
                continue
            for phrase in phrases:
                at = self._placed(phrase, keys, start)
                if at and taken.isdisjoint(at):
                    found.append(self._sense(phrase, at, keys))
                    taken.update(at)
                    break
        return found

    def _as_meant(self, keys: Sequence[str], at: int) -> str:
        """ "Turn of the kettle" has a particle, and "the name of the song" has none."""
        key = keys[at]
        if key in self._misheard and at and (at == len(keys) - 1 or self._is_light(keys[at - 1])):
            return self._misheard[key]
        return key

    def _opens_lightly(self, key: str) -> bool:
        return any(len(phrase) == 1 and self._entries[phrase].light for phrase in self._opened(key))

    def _is_particle(self, keys: Sequence[str], at: int) -> bool:
        """As against a preposition, which has a noun or a value after it."""
        language, key = self._language, keys[at]
        if key not in self._prepositions:
            return key in self._particles
        after = keys[at + 1] if at + 1 < len(keys) else None
        if after is None or language.roles.get(after) in _CLOSING:
            return True
        if language.politeness.ends(keys, at + 1) or language.requests.ends(keys, at + 1):
            return True
        return bool(at) and self._is_light(keys[at - 1]) and not after[0].isdigit()

    def _placed(self, phrase: tuple[str, ...], keys: Sequence[str], start: int) -> tuple[int, ...]:
        """The places of the phrase's words, if it begins at `start`."""
        end = start + len(phrase)
        if len(phrase) == 1:
            linking = phrase[0] in self._prepositions and not self._is_particle(keys, start)
            return () if linking else (start,)
        if phrase[1] not in keys:
            return ()
        if tuple(keys[start + 1 : end]) == phrase[1:]:
            return tuple(range(start, end))
        roles = self._language.roles
        if len(phrase) == 2 and phrase[0] not in roles and phrase[1] in self._particles:
            for at in range(start + 2, min(len(keys), start + 2 + LONGEST_OBJECT)):
                if roles.get(keys[at - 1]) == "conjunction":
                    break
                if keys[at] == phrase[1] and self._is_particle(keys, at):
                    return start, at
        return ()

    def _plain_sense(self, phrase: tuple[str, ...], at: tuple[int, ...]) -> Sense:
        entry = self._entries[phrase]
        return Sense(
            at, frozenset(entry.means), frozenset(entry.may_mean), frozenset(entry.things),
            frozenset(entry.scales), entry.light, phrase[0] in self._particles, entry.lacking,
        )  # fmt: skip

    def _sense(self, phrase: tuple[str, ...], at: tuple[int, ...], keys: Sequence[str]) -> Sense:
        entry, sense = self._entries[phrase], self._plain(phrase, at)
        if keys[at[0]] != phrase[0] and keys[at[0]].endswith(self._reporting):
            return Sense(at, things=sense.things)
        if at[0] and keys[at[0] - 1] in self._overshooting.words:
            for start, end in self._overshooting.spans(keys[: at[0]]):
                if end == at[0] and (back := opposites(entry.means)):
                    return Sense((*range(start, end), *at), back, back, complaint=True)
        if not entry.states or keys[at[0]] != phrase[0]:
            return sense
        start = max(0, at[0] - COMPLAINT_REACH)
        before = keys[start : at[0]]
        negations = self._language.negations.spans(before)
        complains = bool(self._complaining.spans(before) or negations)
        if not complains and (entry.means or entry.things or ANY in entry.states):
            return sense
        wanted = frozenset(entry.states.values())
        if complains and not negations:  # "too dark" wants light, and so does "not bright enough"
            wanted = opposites(wanted)
        at = (*(start + n for a, b in negations for n in range(a, b)), *at)
        return Sense(at, wanted, wanted, _NOTHING, frozenset(entry.states), complaint=complains)

    def alone(self, keys: Sequence[str], at: int) -> list[Sense]:
        """The sense of one word of a sentence, with no regard for a phrase that it is part of."""
        words = (phrase for phrase in self._opened(keys[at]) if len(phrase) == 1)
        return [self._sense(w, (at,), keys) for w in words if self._placed(w, keys, at)][:1]


@cache
def senses_of(language: Language) -> Senses:
    return Senses(language)


def opposites(actions: Iterable[str]) -> frozenset[str]:
    """The actions that oppose or undo any of these."""
    table = _opposites()
    return _NOTHING.union(*(table.get(action, _NOTHING) for action in actions))


@cache
def _opposites() -> dict[str, frozenset[str]]:
    table: dict[str, frozenset[str]] = {}
    for pair in read_facts(".", "opposites")["pairs"]:
        sides = [side.split() for side in pair.split("/")]
        for side, other in (sides, sides[::-1]):
            for action in side:
                table[action] = table.get(action, _NOTHING).union(other)
    return table


@lru_cache(maxsize=16_384)
def usual_actions(word: str, language: Language) -> frozenset[str]:
    """Of a word on its own."""
    return _NOTHING.union(*(sense.means for sense in senses_of(language).of([word])))
