"""The account of a candidate: for each word, its role and what explains it.

An `Account` starts with every word unexplained. `decision/accounting.py` then fills it in.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from deixis.data.lattice import Word, spelled
from deixis.data.result import Phrase, Reason, WordRole
from deixis.lexicon.language import Language
from deixis.understanding.candidate import Candidate
from deixis.understanding.usage import BLANK, opener

Ground: TypeAlias = Literal[
    "slot",  # a slot took it
    "taught",  # the intent's examples or rules have it
    "synonym",  # it names the same action or thing
    "loose",  # it can stand for the same, though it usually does not
    "light",  # a verb that leaves the sense to other words
    "little",  # courtesy, a hedge or a word of grammar
    "tagged",  # the role tagger takes it for a request or an aside
    "variety",  # the intent's own examples have as many words that no other has
    "none",
]


class Entry(NamedTuple):
    role: WordRole
    ground: Ground = "none"
    by: str | None = None


class Account:
    """`keys` are the candidate's words, with a blank for each one that a slot took."""

    def __init__(self, candidate: Candidate) -> None:
        self.words = candidate.words
        self.keys = [word.key for word in self.words]
        self.entries: list[Entry | None] = [None] * len(self.keys)
        self.objections: list[Reason] = []  # any of them refuses the candidate
        self.unknown: tuple[str, str] | None = None  # a slot, and words that are no value of it
        self.elliptic = False  # it leaves unsaid the action that all its intent's examples name
        for filling in candidate.spoken:
            key, entry = BLANK + filling.slot, Entry("value", "slot", filling.slot)
            for at in range(filling.at, filling.end):
                self.keys[at], self.entries[at] = key, entry
            if filling.kind == "unknown":
                self.unknown = self.unknown or (filling.slot, spelled(filling.words))

    def open(self, places: Iterable[int]) -> bool:
        """Whether nothing has been entered for any of these words."""
        return not any(map(self.entries.__getitem__, places))

    def enter(self, places: Iterable[int], entry: Entry) -> None:
        for at in places:
            self.entries[at] = entry

    def said(self, places: Iterable[int]) -> str:
        return " ".join(self.words[at].text for at in places)

    def count(self, ground: Ground, *roles: WordRole) -> int:
        count = 0
        for entry in self.entries:
            if entry and entry.ground == ground and (not roles or entry.role in roles):
                count += 1
        return count

    @property
    def unexplained(self) -> list[int]:
        return [at for at, entry in enumerate(self.entries) if entry and entry.ground == "none"]

    @property
    def doubts(self) -> list[int]:
        """The unexplained words that no question for a value would settle."""
        entries = enumerate(self.entries)
        return [at for at, e in entries if e and e.ground == "none" and e.role != "value"]

    @property
    def familiar(self) -> bool:
        """Whether any word ties it to its intent."""
        return any(self.count(ground, "action", "thing") for ground in ("taught", "synonym"))

    def phrases(self, heard: Sequence[Word], language: Language) -> tuple[Phrase, ...]:
        """For the result. `heard` has the slips too. A word with no entry is the grammar's own."""
        places = {id(word): at for at, word in enumerate(self.words)}
        if not places.keys() <= set(map(id, heard)):
            heard = self.words  # another of the recogniser's readings
        verb, courteous = opener(self.keys, language), set[int]()
        if len(heard) > len(places):
            spans = language.courtesy.spans([word.key for word in heard])
            courteous.update(at for span in spans for at in range(*span))
        shown: list[tuple[WordRole, bool, str | None]] = []
        for n, word in enumerate(heard):
            if (at := places.get(id(word))) is None:
                shown.append(("request" if n in courteous else "slip", True, None))
            elif entry := self.entries[at]:
                shown.append((entry.role, entry.ground != "none", entry.by))
            else:
                role: WordRole = "link" if word.key in language.roles else "thing"
                shown.append(("action" if word.key == verb else role, True, None))
        phrases, start = [], 0
        for end in range(1, len(shown) + 1):
            if end == len(shown) or shown[end] != shown[start]:
                phrases.append(Phrase(spelled(heard[start:end]), *shown[start]))
                start = end
        return tuple(phrases)
