"""The values that an answer gives for one slot: those that leave no word of it unexplained."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import dropwhile
from typing import NamedTuple

from deixis.data.meaning import Single
from deixis.data.schema import QUANTITIES
from deixis.fusion.mentions import Mention
from deixis.lexicon.text import name_words
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.parsing.cursor import Cursor
from deixis.understanding.phrasing.phrasebook import Phrasebook
from deixis.understanding.usage import Usage


class Given(NamedTuple):
    cost: float
    value: Single
    guessed: bool = False  # it needs a yes


class SlotAnswer:
    """`usage` is of the command that was asked about, and `keys` are the answer's fluent words."""

    def __init__(
        self, slot: str, usage: Usage, keys: Sequence[str], analysis: Analysis, book: Phrasebook
    ) -> None:
        self._slot, self._usage, self._keys, self._analysis = slot, usage, keys, analysis
        self._book, self._language = book, analysis.vocabulary.language
        self._source = analysis.vocabulary.schema.sources[slot]
        self._stream = analysis.lenient[analysis.lead]
        self._cursor = Cursor(analysis.lead, self._stream, 1, "fluent", leads=True)

    def values(self, free: bool) -> list[Given]:
        """`free` also reads it as free text."""
        analysis, language, words = self._analysis, self._language, self._analysis.words
        if analysis.silent:
            return [Given(0.0, Mention("", words[:1], deictic=True))]
        if self._source.dictated and free:
            return [Given(0.0, analysis.transcript)]
        found = self.between(0, self._stream.last, free)
        if analysis.gestures and language.roles.get(words[0].key) == "deictic" and len(words) <= 2:
            found.append(Given(0.0, Mention("", words, deictic=True)))
        return found or self._partly_named()

    def between(self, start: int, end: int, free: bool = False) -> list[Given]:
        """The values that account for all the words from one node of the lattice to another."""
        found, negations = [], self._language.negations
        for node in (node for node in range(start, end) if self._passable(start, node, False)):
            for step in self._cursor.values(self._slot, self._source, node):
                taken = step.note or (free and not negations.spans([w.key for w in step.words]))
                if taken and step.value is not None and self._passable(step.target, end, True):
                    # An article alone may be a 1, or the start of something that was cut short.
                    article = all(word.key in self._language.articles for word in step.words)
                    found.append(Given(step.cost, step.value, article))
        return found

    def _partly_named(self) -> list[Given]:
        """Part of a proper name is a usual way to say it. Part of another name is only a hint."""
        keys = self._keys[(self._openings(self._keys) or [0])[-1] :]
        keys = [key for key in dropwhile(self._is_idle, keys) if not self._is_idle(key, True)]
        holders = self._book.holders(self._slot, keys, self._analysis.situation.context)
        return [Given(0.0, v, len(holders) == 1 and str(v).islower()) for v in holders]

    def _passable(self, start: int, end: int, trailing: bool) -> bool:
        reached = {start}
        if start == 0:
            path = self._stream.paths[0]
            reached.update(path.nodes[at] for at in self._openings([w.key for w in path.words]))
        for node in range(start, end):
            if node in reached:
                reached.update(skip.target for skip in self._cursor.skips(node))
                edges = self._stream.lattice[node]
                reached.update(e.target for e in edges if self._is_idle(e.word.key, trailing))
        return end in reached

    def _openings(self, keys: Sequence[str]) -> list[int]:
        """The ends of the words that open a correction, such as "no" or "no, make it"."""
        found, at = list[int](), 0
        while not self._source.dictated and (ends := self._language.editing.ends(keys, at)):
            found.append(at := ends[0])
        return found

    def _is_idle(self, key: str, trailing: bool = False) -> bool:
        language, role = self._language, self._language.roles.get(key)
        telling = (language.negations, language.exceptions, language.choices, language.timings)
        if any(key in phrases for phrases in telling):
            return False
        if role == "preposition":
            tied = self._tied_by(key)
            if tied and (trailing or self._slot not in tied) and self._has_twin(tied):
                return False  # "until five" is no start
            if self._slot in tied and not trailing:
                return True
            # Any other may be the particle of another command, as in "kitchen lights on".
            links = [k for k in self._keys if language.roles.get(k) == "preposition"]
            return key in self._usage.counts or (not trailing and len(links) == 1)
        if role in ("determiner", "pronoun") or key in language.stating:
            return True
        if not QUANTITIES.isdisjoint(self._source.types):
            if key in language.idle and key not in language.placeholders:  # "about ten"
                return True
        elif trailing and key in language.placeholders:  # "the kitchen one"
            return True
        beside = self._usage.neighbours.get((key, -1), ())
        return self._slot in beside or key in name_words(self._slot)

    def _tied_by(self, link: str) -> set[str]:
        """The slots that the examples put after this link or, for a quantity, after one of its
        sense, as "until" is to "to"."""
        senses, links = self._language.link_senses, [link]
        if link in senses and not QUANTITIES.isdisjoint(self._source.types):
            links = [other for other, own in senses.items() if own & senses[link]]
        neighbours = self._usage.neighbours
        taught = neighbours.get((link, 1))
        return set(taught or (slot for own in links for slot in neighbours.get((own, 1), ())))

    def _has_twin(self, slots: Collection[str]) -> bool:
        """Whether another of these slots could take the same values."""
        sources = self._analysis.vocabulary.schema.sources
        kinds = QUANTITIES.intersection(self._source.types)
        return any(
            slot != self._slot and not kinds.isdisjoint(sources[slot].types) for slot in slots
        )
