"""The three steps in their order: exact, repaired, similar. The first that is sure has the say."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from deixis.data.errors import InputError
from deixis.data.lattice import spelled
from deixis.data.meaning import Frame
from deixis.data.profile import Profile
from deixis.data.result import Reading, Reason, Result, Tree
from deixis.data.utterance import Context, Pending, Utterance
from deixis.fusion.binding import Bound
from deixis.grammar.chart import Expected
from deixis.recognition.perception import Perceived, Repertoire, adapted, perceive
from deixis.understanding.answers import Answer
from deixis.understanding.candidate import TIE, Candidate
from deixis.understanding.completion import completed, well_formed
from deixis.understanding.guards import Guards
from deixis.understanding.hearing import Hearing
from deixis.understanding.lexis import Lexis, Situation
from deixis.understanding.moves import Freedom
from deixis.understanding.parsing import Parser
from deixis.understanding.ranking import in_scope
from deixis.understanding.reinforcement import reinforced
from deixis.understanding.slips import slips_of
from deixis.understanding.taught import situated_key, words_key
from deixis.understanding.usage import plain_words
from deixis.understanding.verdict import Verdict

if TYPE_CHECKING:
    from deixis.understanding.similar.step import SimilarStep

# In nats.
GRAMMAR_TIE = 3.0  # two parses tie unless the rules make one twenty times likelier
OVERRULING = 3.0  # how much less likely than the first a recogniser's reading may be
RANKED_TIE = 0.05
SURE = 0.99  # the confidence of an exact parse
LEAST_CONFIDENCE = 0.04
ALTERNATIVES = 3
_SAFE = frozenset(["filler", "politeness", "repeat", "correction", "join", "stray"])
_OUT_OF_SCOPE = Reason("out_of_scope", "It is not like any command of this language.")


class Interpreter:
    """`taught` has the examples' meanings, under the keys of `taught.py`. `similar` is called
    only when a paraphrase needs it."""

    def __init__(
        self,
        lexis: Lexis,
        parser: Parser,
        guards: Guards,
        repertoire: Repertoire,
        taught: Mapping[str, Frame | None],
        similar: Callable[[], SimilarStep | None],
    ) -> None:
        self.lexis, self._parser, self._guards = lexis, parser, guards
        self.repertoire, self._taught, self._similar = repertoire, taught, similar
        self._situated = {
            key.rpartition("|")[0] for key in taught if ":" not in key.rpartition("|")[2]
        }

    def perceived(
        self, utterance: Utterance, profile: Profile | None
    ) -> tuple[Perceived, Situation]:
        situation = Situation(utterance.context, self.lexis)
        return perceive(utterance, self.repertoire, situation.scene, profile), situation

    def hear(self, utterance: Utterance, profile: Profile | None) -> Hearing:
        perceived, situation = self.perceived(utterance, profile)
        if profile and profile.lag:
            perceived = adapted(perceived, profile)
        if self.lexis.draws and len(perceived.streams) > 1:
            perceived = reinforced(perceived, self.lexis, profile)
        return Hearing.of(perceived, self.lexis, situation)

    def expected(self, utterance: Utterance) -> Expected:
        """What the grammar could take after this much of an utterance."""
        hearing = self.hear(utterance, None)
        return (
            self._parser.expected(hearing)
            if hearing.lattices
            else Expected(frozenset(), frozenset(), False)
        )

    def interpret(
        self, utterance: Utterance, strict: bool = False, profile: Profile | None = None
    ) -> Result:
        self._check(utterance.context)
        hearing = self.hear(utterance, profile)
        if not hearing.lattices:
            result = Result(None, reason=Reason("out_of_scope", "Nothing was said or recognised."))
        elif utterance.context.pending:
            result = self._answered(utterance.context.pending, hearing, strict)
        else:
            result = self._understood(hearing, strict)
        return result if utterance.id is None else replace(result, id=utterance.id)

    def _check(self, context: Context) -> None:
        schema = self.lexis.schema
        for intent in (*(context.allowed or ()), *context.expected):
            if intent not in schema.intents:
                raise InputError(
                    f"the context names {intent!r}, which is no intent of this model",
                    "Check its spelling",
                )

    def _understood(self, hearing: Hearing, strict: bool) -> Result:
        verdict = Verdict(hearing, self._guards)
        known = self._parses(hearing, "known")
        streams = {mod: tape.paths[0].words for mod, tape in hearing.tapes.items()}
        key = words_key(streams)
        if key in self._situated:
            situated = situated_key(streams, hearing.situation.context, hearing.pointers)
            key = situated if situated in self._taught else key
        if key in self._taught and (
            result := self._as_taught(self._taught[key], known, hearing, verdict)
        ):
            return result
        if strict or hearing.silent:
            return self._parsed(known or self._parses(hearing, "open"), hearing, verdict)
        if (
            known
            and known[0].words == hearing.words
            and not (known[0].bound.unresolved and hearing.side_words)
        ):
            return self._parsed(known, hearing, verdict)
        if self._rejected(hearing):
            return verdict.refusal(_OUT_OF_SCOPE)
        hearing = self._corrected(hearing)
        parsed = self._mended(hearing)
        if (parsed and self._is_sure(parsed[0], hearing)) or (similar := self._similar()) is None:
            return self._parsed(parsed, hearing, verdict)
        return self._ranked(similar.ranked(hearing, parsed), similar, verdict)

    def doubtful(self, hearing: Hearing) -> list[Candidate]:
        """The candidates that the ranker would choose among; none if it would not be asked."""
        parsed, similar = self._mended(hearing), self._similar()
        if (parsed and self._is_sure(parsed[0], hearing)) or similar is None:
            return []
        return similar.ranked(hearing, parsed)

    def _mended(self, hearing: Hearing) -> list[Candidate]:
        fluent = self._parses(hearing, "fluent")
        if fluent and self._is_sure(fluent[0], hearing):
            return fluent
        found: dict[Frame, Candidate] = {}
        for candidate in sorted([*fluent, *self._parses(hearing, "repair")], key=lambda c: c.cost):
            found.setdefault(candidate.meaning, candidate)
        return list(found.values())

    def _parses(self, hearing: Hearing, freedom: Freedom) -> list[Candidate]:
        """Those that the signatures allow, and of them the ones that the context wants, if any."""
        context, schema = hearing.situation.context, self.lexis.schema
        found = [
            c for c in self._parser.candidates(hearing, freedom) if well_formed(c.meaning, schema)
        ]
        for wanted in (context.allowed, context.expected):
            if wanted and found:
                level = [c for c in found if c.cost <= found[0].cost + TIE]
                own = [c for c in level if all(x.intent in wanted for x in c.meaning.commands)]
                found = own or found
        return found

    def _as_taught(
        self, meaning: Frame | None, known: Sequence[Candidate], hearing: Hearing, verdict: Verdict
    ) -> Result | None:
        if meaning is None:
            return verdict.refusal(_OUT_OF_SCOPE)
        schema, context = self.lexis.schema, hearing.situation.context
        whole = completed(meaning, schema)
        own = next((c for c in known if completed(c.meaning, schema) == whole), None)
        if any(len(tape.paths) > 1 for tape in hearing.tapes.values()) and own and len(known) > 1:
            return None  # the recogniser's other readings must have their say
        if own is None and known and (context.allowed or context.expected):
            return None
        if own is None or own.bound.unresolved:
            leaves = (
                Tree(spelled(tape.paths[0].words), mod=mod) for mod, tape in hearing.tapes.items()
            )
            own = Candidate(
                Bound(0.0, meaning),
                "exact",
                hearing.words,
                (),
                tree=partial(Tree, meaning.intent, tuple(leaves)),
            )
        return verdict.on(own, SURE)

    def _rejected(self, hearing: Hearing) -> bool:
        """Whether it is a rejected example, but for hesitation and courtesy."""
        if len(hearing.tapes) > 1:
            return False
        tape = hearing.tapes[hearing.lead]
        words, _ = slips_of(tape, tape.paths[0]).fluent()
        plain = " ".join(plain_words([word.key for word in words], self.lexis.language))
        return self._taught.get(f"{hearing.lead}:{plain}", True) is None

    def _corrected(self, hearing: Hearing) -> Hearing:
        """A correction from afar changes the order of the words, so no skip can make it."""
        tape = hearing.tapes[hearing.lead]
        for words, repair in slips_of(tape, tape.paths[0]).swaps[:1]:
            verbatim = self._mended(hearing)
            if not (verbatim and self._is_sure(verbatim[0], hearing)):
                return self._corrected(hearing.reworded(words, (*hearing.repairs, repair)))
        return hearing

    def _is_sure(self, parsed: Candidate, hearing: Hearing) -> bool:
        """Whether its repairs are all safe, and any free text is dictation after a known word."""
        sources = self.lexis.schema.sources
        free = [f for f in parsed.fillings if f.kind == "free" and f.at >= 0]
        spoken = sum(len(f.words) for f in parsed.fillings if f.at >= 0)
        return (
            all(repair.kind in _SAFE for repair in parsed.repairs)
            and all(f.at > 0 and sources[f.slot].dictated for f in free)
            and (not free or spoken < len(parsed.words))
            and (not parsed.bound.unresolved or not hearing.side_words)
            and (set(parsed.words) <= set(hearing.words) or self._may_overrule(parsed, hearing))
        )

    def _may_overrule(self, parsed: Candidate, hearing: Hearing) -> bool:
        """Whether a parse may pass over the recogniser's first choice without the ranker."""
        language, kept = self.lexis.language, {word.key for word in parsed.words}
        lost = [word.key for word in hearing.words if word.key not in kept]
        heeded = (language.negations, language.exceptions, language.questions)
        sources = self.lexis.schema.sources
        named = any(sources[f.slot].open and not sources[f.slot].shapes for f in parsed.fillings)
        seconded = any(f.cooperation in ("redundant", "transfer") for f in parsed.bound.fusions)
        near = seconded or parsed.cost - parsed.bound.cost < OVERRULING
        return (
            near
            and not named
            and not parsed.bound.unresolved
            and not any(p.spans(lost) for p in heeded)
        )

    def _parsed(self, parsed: Sequence[Candidate], hearing: Hearing, verdict: Verdict) -> Result:
        if not parsed:
            return verdict.refusal(_OUT_OF_SCOPE)
        level = [c for c in parsed if c.cost <= parsed[0].cost + TIE]
        if len(level) > 1:
            level.sort(key=lambda c: c.cost - c.features["grammar"])
            level = [
                c
                for c in level
                if c.features["grammar"] > level[0].features["grammar"] - GRAMMAR_TIE
            ]
        best = level[0]
        if len(parsed) == 1:
            return verdict.on(best, SURE * math.exp(-0.02 * best.cost))
        confidence = SURE * math.exp(-0.02 * best.cost)
        others = [c for c in parsed if c is not best and c.meaning != best.meaning][:ALTERNATIVES]
        readings = [
            Reading(
                completed(c.meaning, self.lexis.schema),
                (1 - confidence) * math.exp(min(0, best.cost - c.cost)) / len(others),
            )
            for c in others
        ]
        return verdict.on(best, confidence, level[1:], readings)

    def _ranked(
        self, ranked: Sequence[Candidate], similar: SimilarStep, verdict: Verdict
    ) -> Result:
        if not ranked or not in_scope(ranked[0]):
            return verdict.refusal(_OUT_OF_SCOPE)
        best, schema = ranked[0], self.lexis.schema
        confidence = similar.ranker.confidence(best)
        if confidence < LEAST_CONFIDENCE:
            return verdict.refusal(
                Reason("out_of_scope", "No reading of it is likely to be right.")
            )
        ties = [c for c in ranked[1:] if c.features["share"] > best.features["share"] - RANKED_TIE]
        readings = [
            Reading(
                completed(c.meaning, schema),
                min(similar.ranker.confidence(c), confidence, 1 - confidence),
            )
            for c in ranked[1 : 1 + ALTERNATIVES]
        ]
        return verdict.on(best, confidence, ties, readings)

    def _answered(self, pending: Pending, hearing: Hearing, strict: bool) -> Result:
        """An answer, if it is one. Anything else is a new command, and the question lapses."""
        answer, verdict = (
            Answer(pending, hearing, self._guards.usage),
            Verdict(hearing, self._guards),
        )
        confirmed = answer.confirms()
        bounds = [Bound(0.0, pending.meanings[0])] if confirmed else answer.meanings(free=False)
        if not bounds:
            if answer.cancels():
                return verdict.refusal(Reason("cancelled", "The question was cancelled."))
            result = self._understood(hearing, strict)
            dictated = pending.slot and self.lexis.schema.sources.get(pending.slot)
            fresh = result.match in ("exact", "repaired") and not (dictated and dictated.dictated)
            if fresh or answer.expired or not (bounds := answer.meanings(free=True)):
                return result
        if answer.expired:
            return verdict.refusal(Reason("expired", "The question is no longer open."))
        level = [
            Candidate(b, "exact", hearing.words, ())
            for b in bounds
            if b.cost <= bounds[0].cost + TIE
        ]
        return verdict.on(
            level[0], SURE * math.exp(-0.02 * bounds[0].cost), level[1:], confirmed=confirmed
        )
