"""The facts of a language, read from its data files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeAlias

from deixis.data.errors import InputError
from deixis.data.utterance import Role
from deixis.lexicon.phrases import FOLDER, read_facts
from deixis.lexicon.text import APOSTROPHES, Normaliser, fold

LANGUAGES = ("en", "fr", "de")
LINKS = ("targets", "changes", "sources", "ends", "delays", "lengths")

# The words that can come next in a phrase, and None if one can end here.
_Branch: TypeAlias = dict[str | None, "_Branch"]


@dataclass(frozen=True, slots=True)
class EncoderChoice:
    repository: str
    revision: str
    folder: str  # among the shipped weights, that of the encoder which is made from it
    shipped: bool  # whether that folder has all that is needed of it, so that nothing is downloaded


class Phrases:
    """A set of phrases that can be looked for in normalised words."""

    def __init__(self, phrases: Iterable[tuple[str, ...]]) -> None:
        self.all = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
        self._tree: _Branch = {}
        for phrase in self.all:
            branch = self._tree
            for word in phrase:
                branch = branch.setdefault(word, {})
            branch[None] = {}
        self.words = frozenset(word for phrase in self.all for word in phrase)
        self.firsts = frozenset(phrase[0] for phrase in self.all)
        self.singles = frozenset(phrase[0] for phrase in self.all if len(phrase) == 1)

    def __contains__(self, word: str) -> bool:
        return word in self.singles

    def ends(self, words: Sequence[str], start: int) -> list[int]:
        """Where each phrase that begins at `start` ends, the longest first."""
        found: list[int] = []
        branch = self._tree
        while start < len(words) and words[start] in branch:
            branch = branch[words[start]]
            start += 1
            if None in branch:
                found.insert(0, start)
        return found

    def spans(self, words: Sequence[str]) -> list[tuple[int, int]]:
        """The longest phrase at each place, without overlaps."""
        found: list[tuple[int, int]] = []
        if self.firsts.isdisjoint(words):
            return found
        end, firsts = 0, self.firsts
        for start, word in enumerate(words):
            if word in firsts and start >= end and (ends := self.ends(words, start)):
                found.append((start, end := ends[0]))
        return found


class Language:
    """Each list is explained where it stands, in `languages/en/words.toml`."""

    def __init__(self, code: str) -> None:
        facts = read_facts(code, "words")
        self.code = code
        self.encoder = EncoderChoice(**facts["encoder"])
        self.normaliser = Normaliser(frozenset(facts["elisions"].split()), facts["symbols"])
        self.endings: tuple[str, ...] = tuple(facts["endings"].split())
        self.stem_endings: tuple[str, ...] = tuple(facts["stem_endings"].split())
        self.forms = lru_cache(maxsize=16_384)(self._forms)
        self.reversers: tuple[str, ...] = tuple(facts["reversers"].split())
        self.roles: Mapping[str, Role] = {
            fold(word): role for role, words in facts["roles"].items() for word in words.split()
        }
        self.articles = frozenset(map(fold, facts["articles"].split()))
        self.plurals = frozenset(map(fold, facts["plurals"].split()))
        self.dictation = frozenset(map(fold, facts["dictation"].split()))
        self.plural_endings: tuple[str, ...] = tuple(facts["plural_endings"].split())
        self.spots = frozenset(map(fold, facts["spots"].split()))
        self.placeholders = self.spots.union(map(fold, facts["placeholders"].split()))
        self.adjectives_follow: bool = facts["adjectives_follow"]
        self.gendered: bool = facts["gendered"]
        self.capital_nouns: bool = facts["capital_nouns"]
        self.clause_negations = frozenset(facts["clause_negations"].split())
        ending = facts["possessive"]
        self.possessives = tuple(mark + ending for mark in APOSTROPHES if ending)
        self.contrast: tuple[str, ...] = tuple(facts["contrast"].split())
        self.subjects = frozenset(map(fold, facts["subjects"].split()))
        self.stating = frozenset(map(fold, facts["stating"].split()))
        self.past_endings: tuple[str, ...] = tuple(facts["past_endings"].split())
        self.messages: Mapping[str, str] = facts["messages"]

        def phrases(name: str) -> Phrases:
            return Phrases(self.normaliser.words(p) for p in facts["phrases"][name].split(","))

        self.fillers, self.politeness = phrases("fillers"), phrases("politeness")
        self.requests, self.editing = phrases("requests"), phrases("editing")
        self.courtesy = Phrases([*self.requests.all, *self.politeness.all])
        self.joins, self.choices = phrases("joins"), phrases("choices")
        self.negations, self.exceptions = phrases("negations"), phrases("exceptions")
        self.questions, self.reports = phrases("questions"), phrases("reports")
        self.conditions, self.omissions = phrases("conditions"), phrases("omissions")
        self.apologies = phrases("apologies")
        self.yes, self.no, self.cancel = phrases("yes"), phrases("no"), phrases("cancel")
        self.anaphors, self.places = phrases("anaphors"), phrases("places")
        self.idle, self.timings = phrases("idle"), phrases("timings")
        self.ranks = phrases("ranks")
        self.relations = phrases("relations")
        self.adding, self.amending = phrases("adding"), phrases("amending")
        self.repeating, self.continuing = phrases("repeating"), phrases("continuing")
        self.setting, self.returning = phrases("setting"), phrases("returning")
        self.carrying, self.greetings = phrases("carrying"), phrases("greetings")
        leaning = (self.adding, self.amending, self.repeating, self.continuing)
        self.leaning = Phrases(phrase for own in leaning for phrase in own.all)
        self.links = {sense: phrases(sense) for sense in LINKS}
        self.link_senses = {
            word: frozenset(sense for sense, own in self.links.items() if word in own)
            for links in self.links.values()
            for word in links.singles
        }

    def _forms(self, word: str) -> frozenset[str]:
        """The word, and the word less each inflection. Forms of one word share one of these."""
        if not word.endswith(self.endings):
            return frozenset([word])
        endings = (e for e in self.endings if word.endswith(e) and len(word) - len(e) >= 3)
        stems = {word[: -len(ending)]: ending for ending in endings}
        # An ending may double the letter before it, as in "stopping".
        single = (s[:-1] for s, e in stems.items() if len(e) > 1 < len(s) - 2 and s[-1] == s[-2])
        return frozenset([word, *stems, *single])

    def inflections(self, word: str) -> set[str]:
        """The spellings that could share a form with the word."""
        forms = self.forms(word)
        stems = (*forms, *[form + form[-1] for form in forms])
        return {stem + ending for stem in stems for ending in self.endings} | forms

    def unrelated(self) -> list[str]:
        """Model-written sentences on many subjects, as samples of what is not a command."""
        return (FOLDER / self.code / "unrelated.txt").read_text(encoding="utf-8").splitlines()


@cache
def load_language(code: str) -> Language:
    if code not in LANGUAGES:
        raise InputError(f"the language {code!r} is not supported", "Choose en, fr or de")
    return Language(code)
