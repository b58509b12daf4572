"""Reads an utterance that no rule derives as several commands, each of which is judged alone."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property, partial
from itertools import pairwise
from typing import TypeAlias

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import Frame, Single, sequence
from deixis.data.pointer import Pointer
from deixis.data.result import Repair, Tree
from deixis.data.schema import Schema
from deixis.lexicon.language import Language
from deixis.lexicon.lattices import chain
from deixis.lexicon.senses import usual_actions
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.clauses import (
    Boundary,
    boundaries,
    is_titled,
    is_verb,
    opens_sentence,
)
from deixis.understanding.analysis.conjuncts import conjuncts
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate, Filling
from deixis.understanding.decision.account import Account, Entry
from deixis.understanding.decision.choice import Chosen
from deixis.understanding.resolution.completion import completed, missing_slot
from deixis.understanding.resolution.references import resolved
from deixis.understanding.usage import Usage, opener, plain_words

MOST_COMMANDS = 5  # in one paraphrased utterance
SETTLED = 0.8  # the confidence in one command from which no unmarked boundary is looked for

Cuts: TypeAlias = tuple[Boundary, ...]


class Sequencer:
    """`single` chooses one command for an analysis."""

    def __init__(
        self, usage: Mapping[str, Usage], single: Callable[[Analysis], Chosen | None]
    ) -> None:
        self._usage, self._single = usage, single

    @cached_property
    def _openers(self) -> frozenset[str]:
        return frozenset(verb for usage in self._usage.values() for verb in usage.verbs)

    def better(self, whole: Chosen, analysis: Analysis) -> Chosen:
        """The sequence, if a boundary is firm or if it is likelier than the `whole` utterance as
        one command. With a firm boundary and no sequence, the whole is only asked about."""
        chosen = self._by_clauses(whole, analysis)
        return self._by_conjuncts(chosen, analysis) if chosen.best is whole.best else chosen

    def _clause(self, analysis: Analysis) -> Chosen | None:
        chosen = self._single(analysis)
        return self._by_conjuncts(chosen, analysis) if chosen and chosen.judged else chosen

    def _by_conjuncts(self, whole: Chosen, analysis: Analysis) -> Chosen:
        """Commands that share words, if one command cannot hold them and each of them is whole."""
        vocabulary, best = analysis.vocabulary, whole.best
        account, joining = whole.account, vocabulary.language.joins.firsts
        # A join in a value is a blank among the keys, but no value opens with one.
        swallowed = any(filling.words[0].key in joining for filling in best.fillings)
        if joining.isdisjoint(account.keys) and not swallowed:
            return whole
        spread = conjuncts(analysis.reworded(best.words, ()))
        if not spread or len(spread.sentences) > MOST_COMMANDS:
            return whole
        faulty = _is_faulty(account) or best.bound.unused or swallowed
        taken = {id(word) for filling in best.spoken for word in filling.words}
        if not faulty and taken.issuperset(map(id, spread.heads)):
            return whole
        parts: list[Chosen] = []
        # Parallel commands have as many gestures each, and are judged with them.
        each, odd = divmod(len(analysis.pointers), len(spread.sentences))
        for n, words in enumerate(spread.sentences):
            pointers = () if odd else analysis.pointers[n * each : (n + 1) * each]
            before = parts[-1].best.meaning if parts else None
            part = self._single(_alone(words, analysis, before, pointers))
            if not (part and _is_whole(part, vocabulary.schema)):
                return whole
            parts.append(part)
        if len({part.best.frame for part in parts}) < len(parts):
            return whole
        joins = [Repair("join", word.text) for word in spread.joins]
        several = _joined(parts, (*_slips(best), *joins), analysis)
        # The parts share their wording, and so their doubts.
        several = several._replace(confidence=min(part.confidence for part in parts))
        usage = self._usage.get(best.frame.intent)
        if usage and usage.having(vocabulary.language.joins) and any(p.judged for p in parts):
            # Its examples join things within one command, so this may be one too.
            bound = several.best.bound
            several.best.bound = bound._replace(guesses=(*bound.guesses, spelled(best.words)))
        return several

    def _by_clauses(self, whole: Chosen, analysis: Analysis) -> Chosen:
        if not (found := self._boundaries(whole, analysis)):
            return whole
        vocabulary, schema = analysis.vocabulary, analysis.vocabulary.schema
        clauses = _Clauses(whole.best, analysis, self._clause)
        marked = tuple(boundary for boundary in found if boundary.marked)
        if firm := self._firm(whole, marked, vocabulary):
            ways = [firm] if clauses.read(firm) else []
            for way in (marked, found):  # a doubtful cut must leave whole commands
                if (parts := clauses.read(way)) and not any(_is_lacking(p, schema) for p in parts):
                    ways.append(way)
            if not ways:
                return _doubted(whole, clauses.unread(firm))
            cuts = max(ways, key=lambda way: min(part.confidence for part in clauses.read(way)))
            return whole if _holds(whole, clauses.read(cuts), schema) else clauses.joined(cuts)
        swallowing = any(filling.kind == "free" for filling in whole.best.fillings)
        doubtful = whole.account.unexplained or (swallowing and whole.confidence < SETTLED)
        worded = tuple(cut for cut in marked if cut.start < cut.end)  # "Dr." ends no sentence
        for cuts in dict.fromkeys((marked, worded, found if doubtful else marked)):
            parts = clauses.read(cuts) if cuts else []
            if parts and not self._is_one(whole, cuts, parts, vocabulary):
                # Two commands with nothing between them are rare, so they must be clear.
                least = 0.0 if whole.account.objections else whole.confidence
                least = least if cuts in (marked, worded) else max(least, SETTLED)
                if (several := clauses.joined(cuts)).confidence > least:
                    return several
        return whole

    def _boundaries(self, whole: Chosen, analysis: Analysis) -> Cuts:
        """Those outside known names and dictation."""
        sources, words = analysis.vocabulary.schema.sources, whole.best.words
        kept = [f for f in whole.best.spoken if f.kind == "known" or sources[f.slot].dictated]
        return tuple(
            boundary
            for boundary in boundaries(words, self._openers, analysis.vocabulary.language)
            if not any(_covers(filling, boundary) for filling in kept)
            and not is_titled(words, boundary.end)
        )

    def _firm(self, whole: Chosen, marked: Cuts, vocabulary: Vocabulary) -> Cuts:
        """Those that no single command can span: outside any value, after more than a remark, and
        before a verb that opens commands and that the intent's examples never join on."""
        if (usage := self._usage.get(whole.best.frame.intent)) is None:
            return ()
        firm, start, language = [], 0, vocabulary.language
        keys, entries = [word.key for word in whole.best.words], whole.account.entries
        for cut in marked:
            verb = opener(whole.account.keys[cut.end :], language)
            before = plain_words(keys[start : cut.start], language)
            remark = all(e and e.role in ("aside", "request") for e in entries[start : cut.start])
            acting = before[:1] if remark else before
            if (
                self._commands(verb, language)
                and len(before) > 1  # "go and fetch it" is one command
                and any(self._commands(key, language) for key in acting)
                and not any(_covers(filling, cut) for filling in whole.best.spoken)
                and not _dictates(whole.best, cut, vocabulary.schema)
                and not _joins_on(usage, verb, language)
            ):
                firm.append(cut)
                start = cut.end
        return tuple(firm)

    def _commands(self, word: str | None, language: Language) -> bool:
        """Whether it is a verb that a command can open with."""
        if word is None or word in language.roles:
            return False
        return is_verb(word, language) and (
            word in self._openers or bool(usual_actions(word, language))
        )

    def _is_one(
        self, whole: Chosen, cuts: Cuts, parts: Sequence[Chosen], vocabulary: Vocabulary
    ) -> bool:
        """Whether the parts are of an intent whose examples join things within one command. Whole
        sentences are commands of their own if it has no room for them all."""
        intent, words = whole.best.frame.intent, whole.best.words
        if any(part.best.frame.intent != intent for part in parts) or intent not in self._usage:
            return False
        if all(opens_sentence(words, cut.start) for cut in cuts):
            return _holds(whole, parts, vocabulary.schema)
        return bool(self._usage[intent].having(vocabulary.language.joins))


class _Clauses:
    """The stretches of one utterance, each of which is read as a command once at most."""

    def __init__(
        self, whole: Candidate, analysis: Analysis, single: Callable[[Analysis], Chosen | None]
    ) -> None:
        self._whole, self._analysis, self._single = whole, analysis, single
        self._read: dict[range, Chosen | None] = {}

    def _stretches(self, cuts: Cuts) -> Iterator[range]:
        starts, ends = [cut.end for cut in cuts], [cut.start for cut in cuts]
        return map(range, [0, *starts], [*ends, len(self._whole.words)])

    def _command(self, places: range) -> Chosen | None:
        if places not in self._read:
            analysis, words = self._analysis, self._whole.words[places.start : places.stop]
            part = self._single(_alone(words, analysis, self._before(places)))
            understood = part and part.plausible and not part.account.objections
            if part and len(places) == 1:  # as "go" in "go and fetch it"
                understood = understood and not _is_lacking(part, analysis.vocabulary.schema)
            self._read[places] = part if understood else None
        return self._read[places]

    def _before(self, places: range) -> Frame | None:
        """The command that a stretch follows, which is what "it" or "too" in it is about."""
        earlier = [own for own in self._read if own.stop <= places.start]
        part = self._read[max(earlier, key=lambda own: own.stop)] if earlier else None
        return part.best.meaning if part else None

    def read(self, cuts: Cuts) -> list[Chosen]:
        """The commands between these cuts; none unless each is understood."""
        if len(cuts) >= MOST_COMMANDS:
            return []
        parts = []
        for places in self._stretches(cuts):
            if (part := self._command(places)) is None:
                return []
            parts.append(part)
        return parts

    def unread(self, cuts: Cuts) -> range:
        """The first stretch that is no command, or else the last of too many."""
        stretches = list(self._stretches(cuts))
        unread = (places for places in stretches[:MOST_COMMANDS] if not self._command(places))
        return next(unread, stretches[-1])

    def joined(self, cuts: Cuts) -> Chosen:
        words = self._whole.words
        joins = [Repair("join", spelled(words[cut.start : cut.end])) for cut in cuts]
        return _joined(self.read(cuts), (*_slips(self._whole), *joins), self._analysis)


def _alone(
    words: Sequence[Word],
    analysis: Analysis,
    before: Frame | None,
    pointers: Sequence[Pointer] = (),
) -> Analysis:
    """Of one command's words. It may follow up the one `before`, except in a scene, where the
    binder finds what "it" is."""
    vocabulary, situation = analysis.vocabulary, analysis.situation
    if before:
        situation = situation.after(None if vocabulary.refers else before)
    return Analysis({analysis.lead: chain(words)}, vocabulary, situation, pointers)


def _slips(whole: Candidate) -> list[Repair]:
    return [own for own in whole.repairs if own.kind in ("filler", "repeat", "correction")]


def _is_faulty(account: Account) -> bool:
    return bool(account.objections or account.unexplained or account.unknown)


def _is_whole(part: Chosen, schema: Schema) -> bool:
    """Whether it is one command with all its values, though gestures may have yet to give them."""
    frame, faulty = part.best.frame, _is_faulty(part.account)
    lacking = missing_slot(completed(frame, schema), schema)
    return part.plausible and len(frame.commands) == 1 and not (faulty or lacking)


def _covers(filling: Filling, boundary: Boundary) -> bool:
    """A new sentence may open with a value, but no joining word is part of one."""
    opening = boundary.marked and boundary.end == filling.at
    return filling.at <= boundary.start < filling.end and not opening


def _dictates(whole: Candidate, cut: Boundary, schema: Schema) -> bool:
    """Whether dictation follows for a value before it, as in "text Ann and say I'm late"."""
    return any(
        before.end <= cut.start <= after.at and schema.sources[after.slot].dictated
        for before, after in pairwise(sorted(whole.spoken, key=lambda filling: filling.at))
    )


def _joins_on(usage: Usage, verb: str | None, language: Language) -> bool:
    """Whether an example of the intent has this verb after a join."""
    return any(
        opener(template.words[end:], language) == verb
        for template in usage.having(language.joins)
        for _, end in language.joins.spans(template.words)
    )


def _holds(whole: Chosen, parts: Sequence[Chosen], schema: Schema) -> bool:
    """Whether the one command says all that the parts do, as "find some jazz and play it" may."""
    meaning = whole.best.meaning
    said = {id(word) for filling in whole.best.spoken for word in filling.words}
    return not whole.account.objections and all(
        part.best.frame.intent == meaning.intent
        and all(any(id(word) in said for word in f.words) for f in part.best.spoken)
        and not _names_another(part, schema)
        and set(_implied(part.best)) <= set(meaning.fills())
        for part in parts
    )


def _names_another(part: Chosen, schema: Schema) -> bool:
    """Whether it lacks a value and has a new thing in its place, so that it is not about the
    other part's value, as "wash the dishes" is not in "clean the attic and wash the dishes"."""
    account = part.account
    new = account.unknown or account.count("none", "thing") or account.count("variety", "thing")
    return bool(new) and _is_lacking(part, schema)


def _is_lacking(part: Chosen, schema: Schema) -> bool:
    return missing_slot(completed(part.best.meaning, schema), schema) is not None


def _implied(candidate: Candidate) -> Iterator[tuple[str, Single]]:
    filled = {filling.slot for filling in candidate.fillings}
    for slot, value in candidate.meaning.fills():
        if slot not in filled and not isinstance(value, Frame):
            yield slot, value


def _doubted(whole: Chosen, places: range) -> Chosen:
    """The whole, with nothing to explain these words, so that it cannot run without a yes."""
    account = copy(whole.account)
    account.entries = list(account.entries)
    for at in places:
        entry = account.entries[at]
        if entry is None or entry.role not in ("value", "request", "slip"):
            account.entries[at] = Entry(entry.role if entry else "thing")
    if not account.doubts:
        account.enter(places, Entry("thing"))
    return whole._replace(account=account)


def _joined(parts: Sequence[Chosen], repairs: Sequence[Repair], analysis: Analysis) -> Chosen:
    """The gestures are bound only now, since the commands share them."""
    words: list[Word] = []
    fillings = []
    for part in parts:
        fillings += [f._replace(at=f.at + len(words)) for f in part.best.spoken]
        words += part.best.words
    frame = sequence(part.best.frame for part in parts)
    bound = resolved(frame, words, analysis.gestures, analysis)[0]
    guesses = tuple(guess for part in parts for guess in part.best.bound.guesses)
    trees = [part.best.tree for part in parts if part.best.tree]
    candidate = Candidate(
        frame,
        bound._replace(guesses=guesses + bound.guesses),
        "similar" if any(part.best.match == "similar" for part in parts) else "repaired",
        tuple(words),
        tuple(fillings),
        (*repairs, *(repair for part in parts for repair in part.best.repairs), *bound.repairs),
        partial(_tree, trees),
    )
    account = Account(candidate)
    account.entries = [entry for part in parts for entry in part.account.entries]
    account.elliptic = any(part.account.elliptic for part in parts)
    account.unknown = next(filter(None, (part.account.unknown for part in parts)), None)
    meanings = [part.best.meaning for part in parts]
    ties = [
        sequence([*meanings[:n], tie, *meanings[n + 1 :]])
        for n, part in enumerate(parts)
        for tie in part.ties
        if not analysis.gestures  # which the parts were read without, and which may settle them
    ]
    return Chosen(candidate, account, math.prod(p.confidence for p in parts), ties, scope=1.0)


def _tree(parts: Sequence[Callable[[], Tree]]) -> Tree:
    return Tree("Sequence", tuple(part() for part in parts))
