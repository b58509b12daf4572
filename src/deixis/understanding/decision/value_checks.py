"""The part of an account that concerns values: how they are tied, and those
that no slot took. To drop one is to do something else: "lock it tomorrow" is not "lock it"."""

from __future__ import annotations

from collections.abc import Sequence

from deixis.data.result import Reason
from deixis.data.schema import NUMERIC, QUANTITIES
from deixis.lexicon.homophones import homophones_of
from deixis.lexicon.nearness import sounds_like
from deixis.lexicon.senses import DOWN, UP, Sense, senses_of
from deixis.lexicon.units import unit_at
from deixis.understanding.analysis.values import ValueMatch
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate, Filling
from deixis.understanding.decision.account import Account, Entry
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.usage import BLANK, link_before

# Pairs of senses of a link, of which one never stands for the other.
_CLASHES = (("targets", "changes"), ("sources", "ends"), ("sources", "targets"))
_DOUBTS = (("delays", "lengths"),)


class ValueChecks:
    """`matches` are the values that can be read along the candidate's words, by their places."""

    def __init__(
        self,
        candidate: Candidate,
        account: Account,
        intent: IntentSenses,
        vocabulary: Vocabulary,
        matches: Sequence[tuple[range, ValueMatch]],
    ) -> None:
        self._candidate, self._account = candidate, account
        self._intent, self._usage, self._matches = intent, intent.usage, matches
        self._language, self._schema = vocabulary.language, vocabulary.schema
        self._numbers = [f for f in candidate.spoken if self._has_type(f, NUMERIC)]
        self._targets = [
            f for f in self._numbers if "targets" in link_before(account.keys, f.at, self._language)
        ]
        self.has_target = any("targets" in intent.links.get(f.slot, ()) for f in self._targets)

    def _has_type(self, filling: Filling, types: frozenset[str]) -> bool:
        return not types.isdisjoint(self._schema.sources[filling.slot].types)

    def check_choices(self) -> None:
        for filling in self._candidate.spoken:
            if filling.kind == "known" and filling.slot in self._intent.choices:
                self._check_choice(filling)

    def _check_choice(self, filling: Filling) -> None:
        """ "Warmer" is up, but not for the volume, and "too low" is not down."""
        places = range(filling.at, filling.end)
        chosen = self._intent.chosen(self._candidate.frame)
        for sense in senses_of(self._language).of([word.key for word in self._candidate.words]):
            if sense.at[-1] in places:
                foreign = not self._intent.on_scale(sense)
                if foreign or (sense.complaint and sense.means.isdisjoint(chosen)):
                    self._account.enter(places, Entry("thing"))

    def check_links(self, senses: Sequence[Sense]) -> None:
        account = self._account
        moves = [
            s for s in senses if s.means & {UP, DOWN} and account.open(s.at) and not s.complaint
        ]
        for filling in self._candidate.spoken:
            said = link_before(account.keys, filling.at, self._language)
            if not (said or moves):
                continue
            taught = self._intent.links.get(filling.slot, frozenset())
            places = [filling.at - 1] if said and account.open([filling.at - 1]) else []
            if filling in self._numbers and not said and moves and not self._targets:
                words = [account.keys[at] for at in moves[0].at]
                if not all(map(self._usage.knows, words)):  # "two degrees warmer" is a change
                    said, places = frozenset(["changes"]), list(moves[0].at)
            clash, quantity = _differ(said, taught, _CLASHES), self._has_type(filling, QUANTITIES)
            if quantity:
                doubtful = clash or _differ(said, taught, _DOUBTS)
            else:  # "by" ties an author, but "from" is never "to"
                doubtful = clash and "sources" in said | taught
            if doubtful:
                account.enter(places or range(filling.at, filling.end), Entry("link"))
            if clash and quantity:
                text = f"No example ties {filling.slot!r} as {account.said(places)!r} does here."
                account.objections.append(Reason("out_of_scope", text))

    def check_source(self) -> None:
        """ "From the list" is not "to the list", whether or not a value follows."""
        language, keys = self._language, self._account.keys
        if self._usage.having(language.links["targets"]):
            for start, end in language.links["sources"].spans(keys):
                named = any(map(self._usage.knows, keys[end : end + 3]))
                if named and self._account.open([start]) and not self._usage.knows(keys[start]):
                    self._account.enter(range(start, end), Entry("link"))

    def check_leftovers(self) -> None:
        """Numbers, dates and listed values outside every slot, which no example leaves there."""
        account = self._account
        left = [(at, m) for at, m in self._matches if m.origin != "mention" and account.open(at)]
        if not left:
            return
        frames = self._candidate.frame.frames()
        names = sorted({name for f in frames for name in self._schema.intents[f.intent].slots})
        held = [value for frame in frames for _, value in frame.fills()]
        for places, match in sorted(left, key=lambda pair: -len(pair[0])):
            keys = [account.keys[at] for at in places]
            if not account.open(places):
                continue
            if match.cost:
                self._check_misheard(places, match, names)
                continue
            if self._is_misheard_link(places):
                account.enter(places, Entry("link", "loose"))
                continue
            if all(key in self._language.roles or self._usage.knows(key) for key in keys):
                continue
            slots = [name for name in names if match.suits(name, self._schema.sources[name])]
            if slots and match.value in held:
                account.enter(places, Entry("value", "synonym", slots[0]))
            elif slots and (match.origin != "example" or self._schema.sources[slots[0]].closed):
                if slots[0] not in self._intent.choices and keys[0] not in self._language.idle:
                    account.enter(places, Entry("qualifier"))
                    text = f"There is no room for {account.said(places)!r} beside the other values."
                    account.objections.append(Reason("ambiguous", text, slots[0], "structural"))
            elif match.origin == "quantity" and keys[0] not in self._language.placeholders:
                account.enter(places, Entry("qualifier"))

    def _check_misheard(self, places: range, match: ValueMatch, slots: Sequence[str]) -> None:
        """The "too" of "go down too lines" may be the count, so it is not passed over."""
        if match.repairs and match.origin == "quantity":
            empty = (slot for slot in slots if slot not in self._candidate.frame.slots)
            if any(match.suits(slot, self._schema.sources[slot]) for slot in empty):
                self._account.enter(places, Entry("link"))

    def _is_misheard_link(self, places: range) -> bool:
        """As the "four" of "a timer four ten minutes"."""
        keys = self._account.keys
        after = keys[places.stop] if places.stop < len(keys) else ""
        alike = homophones_of(keys[places.start], self._language) if len(places) == 1 else ()
        return any((word, after[1:]) in self._usage.leads for word in alike if after[:1] == BLANK)

    def find_unknown(self) -> None:
        """Unexplained words that stand where a value belongs, or where a number's unit does."""
        account, language = self._account, self._language
        strange = [at for at in account.unexplained if account.keys[at] not in language.roles]
        if not strange:
            return
        for filling in self._numbers:
            if filling.end in strange and self._is_other_unit(filling):
                said = account.said(range(filling.at, filling.end + 1))
                account.unknown = account.unknown or (filling.slot, said)
                account.enter([filling.end], Entry("value", "none", filling.slot))
        places = [at for at, key in enumerate(account.keys) if key not in language.articles]
        for n, at in enumerate(places):
            entry = account.entries[at]
            if not (at in strange and entry and entry.role in ("thing", "qualifier")):
                continue
            sides = [(account.keys[places[n - 1]], 1)] if n else []
            if n and n + 1 < len(places) and account.keys[places[n + 1]] not in language.roles:
                sides.append((account.keys[places[n + 1]], -1))
            slots = {slot for side in sides for slot in self._usage.neighbours.get(side, ())}
            if wanted := sorted(filter(self._is_wanted, slots)):
                account.unknown = account.unknown or (wanted[0], account.said([at]))
                account.enter([at], Entry("value", "none", wanted[0]))

    def _is_wanted(self, slot: str) -> bool:
        """Whether it takes only known values, and still has room for one."""
        source, frames = self._schema.sources[slot], self._candidate.frame.frames()
        filled = any(not isinstance(f.slots.get(slot, ()), tuple) for f in frames)
        return (source.closed or source.types == ("entity",)) and not filled

    def _is_other_unit(self, filling: Filling) -> bool:
        keys, language = self._account.keys, self._language
        if self._schema.sources[filling.slot].unit:  # the value would have taken one that fits
            return unit_at(keys, filling.end, language) is not None
        units = [
            word
            for (word, side), slots in self._usage.neighbours.items()
            if side < 0
            and filling.slot in slots
            and word[0] != BLANK
            and word not in language.roles
        ]
        word = keys[filling.end]
        alike = (
            unit in keys
            or unit.startswith(word.removesuffix("s"))
            or sounds_like(word, unit, language)
            for unit in units
        )
        return (
            self._schema.sources[filling.slot].types == ("number",)
            and bool(units)
            and not any(alike)
        )


def _differ(said: frozenset[str], taught: frozenset[str], pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether it has one sense of a pair, and the examples only the other."""
    senses = {sense for pair in pairs for sense in pair}
    if said & taught & senses:
        return False
    return any((a in said and b in taught) or (b in said and a in taught) for a, b in pairs)
