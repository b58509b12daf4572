"""The stretches of speech that a speaker did not mean: fillers, repeats and corrected words.

After Lison (2008), who relaxes a parser with rules for disfluencies. Each stretch is only offered,
at a cost; the words as they were said always remain a reading.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from deixis.data.lattice import Word, spelled
from deixis.data.result import Repair, RepairKind
from deixis.fusion.mentions import Mention
from deixis.lexicon.language import Language
from deixis.lexicon.lattices import Path
from deixis.lexicon.numbers import numbers
from deixis.lexicon.senses import senses_of
from deixis.understanding.analysis.clauses import is_titled
from deixis.understanding.analysis.values import AnnotatedLattice, ValueMatch

# In nats. The order matters more than the sizes: the less a cut could change, the cheaper it is.
COSTS: dict[RepairKind, float] = {
    "filler": 0.2, "politeness": 0.3, "repeat": 0.5, "correction": 0.8, "extra": 1.5,
}  # fmt: skip
UNMARKED_COST = 2.5  # a correction that repeats nothing of what it corrects
LONGEST_SLIP = 8  # words
LONGEST_UNMARKED = 3
LONGEST_RENAMED = 4  # words of a new value that a correction takes back
_DASHES = ("-", "—")  # after a word that was broken off


class Cut(NamedTuple):
    """Words `start` to `end` of a path can be passed over. A `sure` cut needs no grammar's word."""

    start: int
    end: int
    kind: RepairKind
    cost: float
    sure: bool = False


class Swap(NamedTuple):
    """A correction from afar, as in "turn on the grid, no, off": the path as it was meant."""

    words: tuple[Word, ...]
    repair: Repair


class Disfluencies:
    def __init__(self, stream: AnnotatedLattice, path: Path) -> None:
        # The stream keeps this. A reference back would leave both to the garbage collector.
        self._vocabulary, self._matches = stream.vocabulary, stream.matches
        self._path, self._language = path, stream.vocabulary.language
        self._keys = [word.key for word in path.words]
        self._values = list(self._matched())
        self.swaps: list[Swap] = []
        self.cuts = [
            *self._set_phrases(),
            *self._repeats(),
            *self._corrections(),
            *self._restated(),
        ]

    def fluent(self) -> tuple[tuple[Word, ...], tuple[Repair, ...]]:
        """The words without the sure cuts."""
        words, kept, repairs, at = self._path.words, list[Word](), [], 0
        sure = sorted((c for c in self.cuts if c.sure), key=lambda c: (c.start, -c.end))
        for cut in sure:
            if cut.end > at:
                kept += words[at : cut.start]
                repairs.append(Repair(cut.kind, spelled(words[max(at, cut.start) : cut.end])))
                at = cut.end
        return (*kept, *words[at:]), tuple(repairs)

    def _matched(self) -> Iterator[tuple[int, int, ValueMatch]]:
        index = {node: at for at, node in enumerate(self._path.nodes)}
        for start, node in enumerate(self._path.nodes):
            for match in self._matches[node]:
                end = index.get(match.target)
                if end and match.words == self._path.words[start:end] and not match.repairs:
                    yield start, end, match

    def _cut(self, start: int, end: int, kind: RepairKind, sure: bool) -> Cut:
        """No cut is sure inside a known name, such as "Duran Duran" or "Dr No"."""
        named = any(a <= start and end <= b and s.origin != "mention" for a, b, s in self._values)
        return Cut(start, end, kind, COSTS[kind], sure and not named)

    def _set_phrases(self) -> Iterator[Cut]:
        language, keys = self._language, self._keys
        for start, key in enumerate(keys):
            for end in language.fillers.ends(keys, start):
                # A filler of several words, such as "you know", often has its plain sense.
                sure = end == start + 1 and key not in self._vocabulary.terminals
                yield self._cut(start, end, "filler", sure)
            for end in language.courtesy.ends(keys, start):
                if not self._in_title(start) and not self._names_an_entity(start, end):
                    yield self._cut(start, end, "politeness", False)
            if key in language.articles:
                yield self._cut(start, start + 1, "extra", False)

    def _names_an_entity(self, start: int, end: int) -> bool:
        """As "could you" does, in a scene that has an entity called "you"."""
        return any(
            start <= a and b <= end and isinstance(match.value, Mention) and match.value.fits
            for a, b, match in self._values
        )

    def _in_title(self, at: int) -> bool:
        """Whether it and the word before have capitals, as the "Now" of "Don't Stop Me Now"."""
        words = self._path.words
        return is_titled(words, at) and is_titled(words, at - 1) and not words[at - 1].trail

    def _repeats(self) -> Iterator[Cut]:
        keys = self._keys
        words = self._path.words
        if len(set(keys)) == len(keys) and not any(word.trail[:1] in _DASHES for word in words):
            return
        for end in range(1, len(keys)):
            resumed = self._after_pause(end)
            for start in range(max(0, end - LONGEST_SLIP), end) if resumed < len(keys) else ():
                if not keys[resumed].startswith(keys[start]):
                    continue
                said, again = keys[start:end], keys[resumed : resumed + end - start]
                broken_off = words[end - 1].trail[:1] in _DASHES and (
                    said[:-1] == again[:-1] and again[-1].startswith(said[-1])
                )
                if (said == again or broken_off) and not self._two_values(start, end):
                    yield self._cut(start, resumed, "repeat", True)

    def _two_values(self, start: int, end: int) -> bool:
        """Whether a value is followed by a longer one of another slot: "medium medium roast"."""
        listed = [(a, b, match.source) for a, b, match in self._values if match.origin == "list"]
        own = {source for a, b, source in listed if (a, b) == (start, end)}
        longer = {source for a, b, source in listed if a == end and b - a > end - start}
        return bool(own and longer - own)

    def _after_pause(self, at: int) -> int:
        while ends := self._language.fillers.ends(self._keys, at):
            at = ends[0]
        return at

    def _restated(self) -> Iterator[Cut]:
        """Two values of a kind with only hesitation between: "three, er, five copies"."""
        for start, end in self._language.fillers.spans(self._keys):
            ending = [(a, old) for a, b, old in self._values if b == start and not old.cost]
            sources = {new.source for a, _, new in self._values if a == end and not new.cost}
            # "Twenty, er, five" may be one number, and a list takes both of its values.
            origins = [a for a, old in ending if old.source in sources - self._vocabulary.lists]
            rest = [*self._keys[:start], *self._keys[end:]]
            joined = any(n.start < start < n.end for n in numbers(rest, self._language.code))
            if origins and not joined:
                yield self._cut(min(origins), end, "correction", True)

    def _corrections(self) -> Iterator[Cut]:
        language, keys, done = self._language, self._keys, 0
        for start, end in language.editing.spans(keys):
            if start < done:
                continue
            term = start
            while start and keys[start - 1] in language.fillers:
                start -= 1
            while ends := language.editing.ends(keys, end) or language.fillers.ends(keys, end):
                end = ends[0]
            done = end
            if start == 0 and language.apologies.ends(keys, term):
                yield self._cut(0, end, "filler", end < len(keys))
            elif start and end < len(keys):
                yield from self._correction(start, end)

    def _correction(self, start: int, end: int) -> Iterator[Cut]:
        """The cuts for the editing words from `start` to `end`."""
        language, keys = self._language, self._keys
        # "With ham, no olives" is no correction, though "with ham, no, olives" is one.
        bare = end == start + 1 and keys[start] in language.negations
        bare = bare and not self._path.words[start].trail
        plain = any(language.apologies.ends(keys, at) for at in range(start, end))
        plain = plain or keys[start] in language.negations
        retraced = [
            at for at in range(max(0, start - LONGEST_SLIP), start) if keys[at] == keys[end]
        ]
        if retraced:
            origin = max(retraced, key=lambda at: (self._common(at, end, start), at))
            yield self._cut(
                origin, end, "correction", plain or self._common(origin, end, start) > 1
            )
        revalued = list(self._revalued(start, end, bare, sure=not retraced))
        yield from revalued
        marked = plain or all(self._path.words[at].trail == "," for at in (start - 1, end - 1))
        if marked and not (retraced or revalued or self.swaps):
            yield from self._renamed(start, end, bare)
        # "Don't actually delete it" must never lose its first two words.
        guarded = language.negations.spans(keys[:start]) or language.reports.spans(keys[:start])
        # Nor may "he had no lights on" lose its first three: a bare "no" restarts only at a verb.
        senses = senses_of(language).of(keys[end:]) if bare else ()
        restarts = not bare or any(
            s.at[0] == 0 and (s.means or s.light) and not s.things for s in senses
        )
        if not plain or guarded:
            return
        for origin in range(start):
            if (origin == 0 and restarts) or (start - origin <= LONGEST_UNMARKED and not bare):
                yield Cut(origin, end, "correction", UNMARKED_COST + 0.1 * (start - origin))

    def _renamed(self, start: int, end: int, bare: bool) -> Iterator[Cut]:
        """New words take the place of the new words before, as in "play Oasis, no, Blur"."""
        vocabulary, keys, origin = self._vocabulary, self._keys, start
        while origin and self._is_new(origin - 1):
            origin -= 1
        if not (vocabulary.names and 0 < origin < start <= origin + LONGEST_RENAMED):
            return
        # A bare "no" is also a word of titles, where it has a capital or comes twice, and of
        # orders, where it leaves something out.
        others = self._language.negations.spans(keys[:start] + keys[end:])
        meant = is_titled(self._path.words, start) or others or vocabulary.lists
        if self._is_new(end) and not (bare and (meant or keys[start] in vocabulary.terminals)):
            yield self._cut(origin, end, "correction", True)

    def _is_new(self, at: int) -> bool:
        key = self._keys[at]
        known = key in self._vocabulary.terminals or key in self._language.roles
        return not known or is_titled(self._path.words, at)

    def _common(self, a: int, b: int, limit: int) -> int:
        """How many words from `a`, before `limit`, are the same as those from `b`."""
        pairs = zip(self._keys[a:limit], self._keys[b:], strict=False)
        return next(
            (n for n, (x, y) in enumerate(pairs) if x != y), min(limit - a, len(self._keys) - b)
        )

    def _revalued(self, start: int, end: int, bare: bool, sure: bool) -> Iterator[Cut]:
        """A value after the editing words takes the place of the last one of its kind before."""
        lists, words = self._vocabulary.lists, self._path.words
        pairs = [
            (new_end, old_end, -old_start)
            for new_start, new_end, new in self._values
            if new_start == end and not (bare and new.source in lists)
            for old_start, old_end, old in self._values
            if old_end <= start and old.source == new.source and _says_a_value(old, self._language)
        ]
        if not pairs:
            return
        new_end, old_end, old_start = max(pairs)
        old_start = -old_start
        again = self._common(old_end, new_end, start)
        if old_end + again == start:
            yield self._cut(old_start, end, "correction", sure)
        elif sure:
            meant = (*words[:old_start], *words[end:new_end], *words[old_end:start])
            repair = Repair(
                "correction", spelled(words[old_start:old_end]), spelled(words[end:new_end])
            )
            self.swaps.append(Swap((*meant, *words[new_end + again :]), repair))


def disfluencies_of(stream: AnnotatedLattice, path: Path) -> Disfluencies:
    """Found once for a path, though each step asks."""
    if id(path) not in stream.notes:
        stream.notes[id(path)] = Disfluencies(stream, path)
    slips: Disfluencies = stream.notes[id(path)]
    return slips


def _says_a_value(match: ValueMatch, language: Language) -> bool:
    return not (len(match.words) == 1 and match.words[0].key in language.articles)
