"""A fragment: a sentence that has only what differs from an earlier command.

Its cues say how it leans on that command. Each other word must be a value of a slot, a link to such
a value, an action that the new command does, a word of the intent's examples, or a little word.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deixis.data.lattice import spelled
from deixis.data.meaning import Frame, Single
from deixis.data.schema import QUANTITIES
from deixis.lexicon.senses import Sense, senses_of
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.cues import cues_in
from deixis.understanding.analysis.values import ValueMatch
from deixis.understanding.decision.account import Entry
from deixis.understanding.intent_senses import INFORMING, IntentSenses
from deixis.understanding.usage import BLANK, link_before

LONGEST_NEW_NAME = 4  # words
MOST_COVERS = 64  # ways to take its values that are tried for one intent
_LITTLE, _CUE = Entry("request", "little"), Entry("link", "little", "history")


class Part(NamedTuple):
    """A value that the fragment gives."""

    slot: str
    value: Single
    start: int
    end: int
    match: ValueMatch | None  # None for a new name


class Fragment:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self._language = analysis, analysis.vocabulary.language
        self.words, self.keys = analysis.words, [word.key for word in analysis.words]
        self._matches = analysis.streams[analysis.lead].matches_along()
        self._lexicon = senses_of(self._language)
        pointing = any(not gesture.passive for gesture in analysis.gestures)
        # "Plus" is no cue in "plus fort", nor is a word of a longer name.
        senses = self._lexicon.of(self.keys)
        phrases = [(sense.at[0], sense.at[-1] + 1) for sense in senses if sense.scales]
        self._sensed = {at for sense in senses for at in sense.at}
        for at, own in enumerate(self._matches):
            phrases += [(at, at + len(m.words)) for m in own if m.origin != "mention"]
        self.cues = [
            cue
            for cue in cues_in(self.words, self._language, pointing)
            if not any(a < cue.end < b or a < cue.start < b for a, b in phrases)
        ]
        self.kinds = {cue.kind for cue in self.cues}
        self._cued = {at for cue in self.cues for at in range(cue.start, cue.end)}
        if returning := set(self._returning()):  # "back on" is about the same thing, as "it" is
            self._cued |= returning
            self.kinds.add("pronoun")
        self._little = set[int]()
        for own_phrases in (self._language.courtesy, self._language.fillers):
            self._little.update(at for span in own_phrases.spans(self.keys) for at in range(*span))
        for start, end in self._language.idle.spans(self.keys):
            if self._language.roles.get(self.keys[start]) not in ("pronoun", "deictic"):
                self._little.update(range(start, end))

    def _returning(self) -> Iterator[int]:
        for start, end in self._language.returning.spans(self.keys):
            named = start and self._language.roles.get(self.keys[start - 1]) == "determiner"
            if not named and any(sense.means for sense in self._lexicon.of(self.keys[end:])):
                yield from range(start, end)

    @property
    def plural(self) -> bool:
        keys = (key for cue in self.cues for key in self.keys[cue.start : cue.end])
        return not self._language.plurals.isdisjoint(keys)

    @property
    def greets(self) -> bool:
        """Whether a cue goes with a greeting, as in "thanks again"."""
        greetings = self._language.greetings.spans(self.keys)
        return any(
            (end == cue.start and not self.words[end - 1].trail) or start == cue.end
            for start, end in greetings
            for cue in self.cues
        )

    @property
    def is_bare(self) -> bool:
        """Whether it has only cues, values and little words, and so names no command."""
        spans = (range(at, at + len(m.words)) for at, own in enumerate(self._matches) for m in own)
        places = {at for span in spans for at in span}
        places |= self._cued | self._little
        return all(at in places or key in self._language.roles for at, key in enumerate(self.keys))

    def covers(self, intent: IntentSenses) -> Iterator[tuple[Part, ...]]:
        """The ways to read values of the intent's slots in it, the way with none included."""
        sources = self.analysis.vocabulary.schema.sources
        ways: list[tuple[Part, ...]] = [()]
        for at, matches in enumerate(self._matches):
            parts = [
                Part(slot, match.value, at, at + len(match.words), match)
                for match in matches
                for slot in intent.slots
                if match.suits(slot, sources[slot]) and self._may_be_value(at, match)
            ]
            ways += [
                (*way, part)
                for way in ways
                for part in parts
                if (not way or way[-1].end <= at)
                and (intent.slots[part.slot].many or all(p.slot != part.slot for p in way))
            ][: MOST_COVERS - len(ways)]
        yield from ways
        if name := self._new_name():
            for slot in intent.slots:
                if sources[slot].open and not sources[slot].dictated:
                    said = spelled(self.words[name.start : name.stop])
                    yield (Part(slot, said, name.start, name.stop, None),)

    def _may_be_value(self, at: int, match: ValueMatch) -> bool:
        """The "a" of "a bit" is no 1, nor is the "on" of "on my side" a state."""
        places = range(at, at + len(match.words))
        link = len(places) == 1 and self._language.roles.get(self.keys[at]) == "preposition"
        linking = link and at not in self._sensed and at + 1 < len(self.keys)
        linking = linking and self._cued.isdisjoint([at + 1])
        little = match.cost and self._little.issuperset(places)
        return self._cued.isdisjoint(places) and not (linking or little)

    def _new_name(self) -> range | None:
        """Its content words, if they stand together and the grammar has none of them."""
        language, terminals = self._language, self.analysis.vocabulary.terminals
        places = [
            at
            for at, key in enumerate(self.keys)
            if at not in self._cued and at not in self._little and key not in language.roles
        ]
        if not places or self.kinds.isdisjoint(("adding", "amending")):
            return None
        name = range(places[0], places[-1] + 1)
        keys = self.keys[name.start : name.stop]
        known = any(self._matches[at] or self.keys[at] in terminals for at in places)
        telling = language.negations.spans(keys) or language.timings.spans(keys)
        return None if known or telling or len(name) > LONGEST_NEW_NAME else name

    def senses(self, parts: Sequence[Part] = ()) -> list[Sense]:
        """Of the words that are neither cues nor these values."""
        keys = self._blanked(parts)
        kept = [at for at in range(len(keys)) if at not in self._cued]
        senses = self._lexicon.of([keys[at] for at in kept])
        senses = [sense._replace(at=tuple(kept[n] for n in sense.at)) for sense in senses]
        return [sense for sense in senses if not self._little.issuperset(sense.at)]

    def _blanked(self, parts: Sequence[Part]) -> list[str]:
        keys = list(self.keys)
        for part in parts:
            keys[part.start : part.end] = [BLANK + part.slot] * (part.end - part.start)
        return keys

    def entries(
        self, parts: Sequence[Part], frame: Frame, intent: IntentSenses
    ) -> list[Entry] | None:
        """What explains each word, for this new command; None if any is unexplained."""
        found = dict.fromkeys(self._little, _LITTLE) | dict.fromkeys(self._cued, _CUE)
        for part in parts:
            found |= dict.fromkeys(range(part.start, part.end), Entry("value", "slot", part.slot))
        senses, actions = self.senses(parts), intent.main_actions(frame)
        acts = any(sense.means for sense in senses) or any(p.slot in intent.choices for p in parts)
        for sense in senses:
            taught = all(intent.usage.knows(self.keys[at]) for at in sense.at)
            if sense.complaint or not intent.on_scale(sense):
                return None
            if intent.informs and sense.means and not (sense.things or sense.means & INFORMING):
                return None  # "on" is in "is it on", but "turn it on" does not ask that again
            if sense.means & actions or (sense.light and (acts or taught)):
                found |= dict.fromkeys(sense.at, Entry("action", "synonym"))
            elif sense.means:  # only as the examples use it
                taught = taught and intent.agree(frame, self._said(sense))
                if not taught or (sense.scales and not self._is_noun(sense)):
                    return None
        for part in parts:
            if (links := self._links(part, found, intent)) is None:
                return None
            found |= dict.fromkeys(links, Entry("link", "taught", part.slot))
        for at, key in enumerate(self.keys):
            if at not in found and (entry := self._word(key, parts, frame, intent)):
                found[at] = entry
        return [found[at] for at in sorted(found)] if len(found) == len(self.keys) else None

    def _is_noun(self, sense: Sense) -> bool:
        """ "Warmer" is a thing in "the seat warmer", and none in "make it a bit warmer"."""
        before = sense.at[0] - 1
        if not sense.things or before < 0 or before in self._cued:
            return False
        return before not in self._little or self.keys[before] in self._language.articles

    def _said(self, sense: Sense) -> list[str]:
        return [self.keys[at] for at in sense.at]

    def _word(
        self, key: str, parts: Sequence[Part], frame: Frame, intent: IntentSenses
    ) -> Entry | None:
        language, usage = self._language, intent.usage
        if key in language.joins and len({part.slot for part in parts}) < len(parts):
            return _LITTLE  # between two values of a list
        telling = (language.negations, language.timings, language.exceptions)
        if key in language.roles or any(key in phrases for phrases in telling):
            return None
        if key in language.placeholders and parts:
            return _LITTLE
        if (counted := usage.neighbours.get((key, -1))) and self._are_quantities(counted):
            # A unit goes with its own slot: "20 degrees" is no brightness.
            others = any(self._are_quantities({p.slot}) and p.slot not in counted for p in parts)
            if others and not any(part.slot in counted for part in parts):
                return None
        taught = usage.knows(key) and (key not in usage.counts or intent.agree(frame, [key]))
        if taught or not intent.names.isdisjoint(language.forms(key)):
            return Entry("action" if usage.opens_with(key) else "thing", "taught")
        return None

    def _are_quantities(self, slots: frozenset[str] | set[str]) -> bool:
        sources = self.analysis.vocabulary.schema.sources
        return all(not QUANTITIES.isdisjoint(sources[slot].types) for slot in slots)

    def _links(self, part: Part, found: dict[int, Entry], intent: IntentSenses) -> list[int] | None:
        """The place of the link before a value, if it has one; None if it ties it otherwise than
        the examples do, as "by" does where they have "to"."""
        language, at = self._language, part.start - 1
        quantity = self._are_quantities({part.slot})
        while at >= 0 and found.get(at) is _LITTLE and self.keys[at] not in language.link_senses:
            at -= 1
        if at < 0 or (at in found and found[at] is not _LITTLE):
            return []
        key = self.keys[at]
        if language.roles.get(key) != "preposition" and key not in language.link_senses:
            return []
        tied = intent.usage.neighbours.get((key, 1), frozenset())
        if part.slot in tied:
            return [at]
        if quantity:
            senses, own = language.link_senses.get(key), intent.links.get(part.slot, frozenset())
            if senses and senses & own:
                return [at]
            resets = senses and "targets" in senses and "changes" not in own
            rival = any(self._are_quantities({slot}) for slot in tied)
            return [at] if resets and not rival else None
        sources = self.analysis.vocabulary.schema.sources
        rival = any(sources[slot].types == sources[part.slot].types for slot in tied)
        return [at] if key in language.carrying and not rival else None

    def link_senses(self, part: Part) -> frozenset[str]:
        return link_before(self.keys, part.start, self._language)
