"""One pipeline: recognise, analyse, propose, resolve and decide.

The chart proposes first. Only if its grammar does not account for every word does the tagger
propose too, and the judge choose among them all.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from deixis.data.errors import InputError
from deixis.data.meaning import Frame
from deixis.data.profile import Profile
from deixis.data.result import Reason, Result
from deixis.data.utterance import Context, Utterance
from deixis.grammar.chart import Expected, TooAmbiguousError
from deixis.recognition.perception import Perceived, Repertoire, adapted, perceive
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.bounds import in_usual_order
from deixis.understanding.analysis.disfluency import disfluencies_of
from deixis.understanding.analysis.reinforcement import reinforced
from deixis.understanding.analysis.vocabulary import Situation, Vocabulary
from deixis.understanding.answering import EXPIRED, Answering, choice_index
from deixis.understanding.candidate import TIE, Candidate
from deixis.understanding.decision.account import Account
from deixis.understanding.decision.choice import Chosen, by_cost, is_sure
from deixis.understanding.decision.flawed_values import asked_again
from deixis.understanding.decision.open_hours import with_hours_settled
from deixis.understanding.decision.recognition_doubt import recognised
from deixis.understanding.decision.shares import with_shares_settled
from deixis.understanding.decision.verdict import Verdict
from deixis.understanding.following import Follower
from deixis.understanding.parsing.affinity import Affinities
from deixis.understanding.parsing.cursor import FREE_COST, Freedom
from deixis.understanding.parsing.parser import Parser
from deixis.understanding.parsing.taught import Taught
from deixis.understanding.phrasing.phrasebook import Phrasebook
from deixis.understanding.resolution.completion import splits_items, well_formed
from deixis.understanding.resolution.defaults import check_defaults
from deixis.understanding.sequences import Sequencer
from deixis.understanding.usage import Usage

if TYPE_CHECKING:
    from deixis.understanding.weighing import Weighed, Weigher

_UNASKED = Result(None, reason=EXPIRED)


class Pipeline:
    """`taught` has the examples' meanings, under the keys of `taught.py`. `weigher` is called
    only when a paraphrase needs it."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        parser: Parser,
        usage: Mapping[str, Usage],
        repertoire: Repertoire,
        taught: Mapping[str, Frame | None],
        weigher: Callable[[], Weigher | None],
        phrasebook: Phrasebook,
    ) -> None:
        self.phrasebook = phrasebook
        self.vocabulary, self._parser, self._usage = vocabulary, parser, usage
        self.repertoire, self._taught, self._weigher = repertoire, Taught(taught), weigher
        self._affinities = Affinities(usage, vocabulary.schema)
        self._follower = Follower(usage, vocabulary, self._taught, self._single)
        self._sequencer = Sequencer(usage, self._follower.read)

    def perceived(
        self, utterance: Utterance, profile: Profile | None
    ) -> tuple[Perceived, Situation]:
        situation = Situation(utterance.context, self.vocabulary)
        return perceive(utterance, self.repertoire, situation.scene, profile), situation

    def hear(self, utterance: Utterance, profile: Profile | None) -> Analysis:
        perceived, situation = self.perceived(utterance, profile)
        if profile and profile.lag:
            perceived = adapted(perceived, profile)
        if self.vocabulary.draws and len(perceived.streams) > 1:
            perceived = reinforced(perceived, self.vocabulary, profile)
        return Analysis.of(perceived, self.vocabulary, situation)

    def expected(self, utterance: Utterance) -> Expected:
        """What the grammar could take after this much of an utterance."""
        analysis = self.hear(utterance, None)
        return (
            self._parser.expected(analysis)
            if analysis.lattices
            else Expected(frozenset(), frozenset(), False)
        )

    def interpret(
        self, utterance: Utterance, strict: bool = False, profile: Profile | None = None
    ) -> Result:
        self._check(utterance.context)
        pending, index = utterance.context.pending, choice_index(utterance, self.vocabulary)
        analysis = self.hear(utterance, profile)
        if not analysis.lattices:
            result = Result(None, reason=Reason("out_of_scope", "Nothing was said or recognised."))
        elif not pending:
            result = self._understood(analysis, strict) if index is None else _UNASKED
        elif index is None:
            answering = Answering(pending, analysis, self.phrasebook)
            result = answering.by_words(lambda: self._understood(analysis, strict))
        else:
            result = Answering(pending, analysis, self.phrasebook).by_index(index)
        return result if utterance.id is None else replace(result, id=utterance.id)

    def _check(self, context: Context) -> None:
        schema = self.vocabulary.schema
        check_defaults(context.defaults, schema)
        for intent in (*(context.allowed or ()), *context.expected):
            if intent not in schema.intents:
                raise InputError(
                    f"the context names {intent!r}, which is no intent of this model",
                    "Check its spelling",
                )

    def _understood(self, analysis: Analysis, strict: bool) -> Result:
        chosen, doubt = recognised(analysis, strict, self._chosen)
        asked = asked_again(
            chosen, analysis, lambda other: self._chosen(other, strict), self.phrasebook
        )
        return asked or Verdict(analysis, self.phrasebook).on(chosen, doubt)

    def _chosen(self, analysis: Analysis, strict: bool) -> Chosen | None:
        chosen = self._single(analysis, True) if strict else self._follower.read(analysis)
        doubted = chosen and (chosen.account.objections or chosen.account.doubts)
        if doubted and (words := in_usual_order(analysis.streams[analysis.lead])):
            other = self._single(analysis.reworded(words, analysis.repairs))
            if other and not (other.account.objections or other.account.doubts):
                return self._settled(other, analysis)
        if chosen and chosen.judged:
            chosen = self._sequencer.better(chosen, analysis)
        return self._settled(chosen, analysis)

    def _settled(self, chosen: Chosen | None, analysis: Analysis) -> Chosen | None:
        """With the quantities that depend on their slot, unless it is a taught example."""
        unsettled = any(stream.unsettled for stream in analysis.streams.values())
        if not (chosen and unsettled) or self._taught.key_of(analysis):
            return chosen
        chosen = with_shares_settled(chosen, analysis, self._usage)
        return with_hours_settled(chosen, analysis, self._usage)

    def _single(self, analysis: Analysis, strict: bool = False) -> Chosen | None:
        """What the grammar derives, or else the likeliest reading as one command."""
        known, key = self._parses(analysis, "known"), self._taught.key_of(analysis)
        if self._taught.rejects(key):
            return None
        if taught := self._taught.candidate(key, known, analysis):
            return Chosen(taught, Account(taught))
        if strict or analysis.silent:
            return by_cost(known or self._parses(analysis, "open"), self.vocabulary)
        whole = known and known[0].words == analysis.words
        whole = whole and not self._affinities.is_foreign(known[0])
        if whole and not (known[0].bound.unresolved and analysis.side_words):
            return by_cost(known, self.vocabulary)
        if self._taught.rejects_fluent(analysis):
            return None
        analysis, parsed, weigher = self._proposed(analysis)
        return weigher.choose(analysis, parsed) if weigher else by_cost(parsed, self.vocabulary)

    def doubtful(self, utterance: Utterance) -> list[Weighed]:
        """The candidates that the judge would choose among, for training it."""
        analysis = self.hear(utterance, None)
        if not analysis.lattices:
            return []
        analysis, parsed, weigher = self._proposed(analysis)
        return weigher.weighed(analysis, parsed) if weigher else []

    def _proposed(self, analysis: Analysis) -> tuple[Analysis, list[Candidate], Weigher | None]:
        """The analysis as corrected, its parses, and the weigher unless the first parse is sure."""
        analysis = self._corrected(analysis)
        parsed, sure = self._mended(analysis, "marked")
        final = sure and not self._affinities.is_foreign(parsed[0])
        weigher = None if final else self._weigher()
        if not (sure or weigher):
            parsed, _ = self._mended(analysis, "fluent")
        return analysis, parsed, weigher

    def _mended(self, analysis: Analysis, freedom: Freedom) -> tuple[list[Candidate], bool]:
        """The parses with repairs or free text, and whether the first is sure."""
        parsed = self._affordable(analysis, freedom)
        if not (parsed and is_sure(parsed[0], analysis)):
            found: dict[Frame, Candidate] = {}
            repaired = self._affordable(analysis, "repair")
            for candidate in sorted([*parsed, *repaired], key=lambda c: c.cost):
                found.setdefault(candidate.meaning, candidate)
            parsed = list(found.values())
        sure = bool(parsed) and is_sure(parsed[0], analysis)
        if sure and freedom == "marked" and parsed[0].cost > FREE_COST:
            return self._mended(analysis, "fluent")  # other free text may be cheaper still
        return parsed, sure

    def _affordable(self, analysis: Analysis, freedom: Freedom) -> list[Candidate]:
        """Free text can fit a large grammar in too many ways, and is left to the tagger."""
        try:
            return self._parses(analysis, freedom)
        except TooAmbiguousError:
            return []

    def _parses(self, analysis: Analysis, freedom: Freedom) -> list[Candidate]:
        """Those that the signatures allow, and of them the ones that the context wants, if any."""
        context, schema = analysis.situation.context, self.vocabulary.schema
        found = [
            c
            for c in self._parser.candidates(analysis, freedom)
            if well_formed(c.meaning, schema)
            and not splits_items(c.meaning, schema)
            and not any(c.borrows(f, schema) for f in c.fillings)
        ]
        found = self._affinities.compared(found)
        for wanted in (context.allowed, context.expected):
            if wanted and found:
                level = [c for c in found if c.cost <= found[0].cost + TIE]
                own = [c for c in level if all(x.intent in wanted for x in c.meaning.commands)]
                found = own or found
        return found

    def _corrected(self, analysis: Analysis) -> Analysis:
        """A correction from afar changes the order of the words, so no skip can make it."""
        stream = analysis.streams[analysis.lead]
        swaps = disfluencies_of(stream, stream.paths[0]).swaps
        if not swaps or self._mended(analysis, "marked")[1]:
            return analysis
        words, repair = swaps[0]
        return self._corrected(analysis.reworded(words, (*analysis.repairs, repair)))
