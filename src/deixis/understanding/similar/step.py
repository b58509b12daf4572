"""Gathers the similar step's candidates and the chart's doubtful ones, and ranks them together."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import Frame, sequence
from deixis.data.result import Repair, Tree
from deixis.fusion.binding import bind
from deixis.lexicon import concepts
from deixis.lexicon.encoder import Encoded
from deixis.lexicon.kinship import Kinship
from deixis.lexicon.language import Language
from deixis.lexicon.lattices import chain
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.readings import Fluent, fluent_readings
from deixis.understanding.analysis.values import AnnotatedLattice
from deixis.understanding.candidate import Candidate
from deixis.understanding.ranking import Ranker, in_scope, weighed
from deixis.understanding.resolution.completion import missing_slot
from deixis.understanding.resolution.requests import with_requests
from deixis.understanding.similar.evidence import Evidence
from deixis.understanding.sureness import SAFE_REPAIRS
from deixis.understanding.tagging.features import Features, side_features
from deixis.understanding.tagging.tagger import Paraphrase, Paraphraser, Proposal
from deixis.understanding.usage import ENOUGH, Usage, opener

MOST_COMMANDS = 5  # in one paraphrased utterance
BINDINGS = PARSES = 3


class SimilarStep:
    def __init__(
        self,
        paraphraser: Paraphraser,
        ranker: Ranker,
        language: Language,
        kinship: Kinship,
        encode: Callable[[Sequence[Word]], Encoded | None],
    ) -> None:
        self._paraphraser, self.ranker, self._encode = paraphraser, ranker, encode
        self._usage: Mapping[str, Usage] = paraphraser.usage
        self._evidence = {i: Evidence(usage, language, kinship) for i, usage in self._usage.items()}
        templates = (template for usage in self._usage.values() for template in usage.templates)
        self._openers = {opener(template.words, language) for template in templates} - {None}

    def ranked(self, analysis: Analysis, parsed: Sequence[Candidate]) -> list[Candidate]:
        found: dict[Frame, Candidate] = {}
        also = {c.meaning.intent for c in parsed[:1]} | set(analysis.situation.context.expected)
        fluents = fluent_readings(analysis.streams[analysis.lead])
        for n, fluent in enumerate(fluents):
            reading = self._reading(fluent.words, analysis)
            for proposal in reading.proposals(also):
                for candidate in self._candidates([proposal], fluent, analysis):
                    rival = found.setdefault(candidate.meaning, candidate)
                    if self._score(candidate) > self._score(rival):
                        found[candidate.meaning] = candidate
            for candidate in parsed[:PARSES] if n == len(fluents) - 1 else ():
                self._merge(candidate, candidate is parsed[0], found, reading)
        kept = [c for c in found.values() if not (parsed and self._outdone(c, parsed[0]))]
        for candidate in kept:
            self._situate(candidate, analysis)
        ranked = self.ranker.rank(kept)
        several = self._several(fluents[0], analysis, ranked[0]) if ranked else None
        return [several] if several else ranked

    def _outdone(self, candidate: Candidate, parsed: Candidate) -> bool:
        """With few examples, the span model has not seen where values end. A parse that accounts
        for every word then beats a decoding of the same intent that passes over strange ones."""
        intent = parsed.meaning.intent
        rival = candidate.match == "similar" and candidate.meaning.intent == intent
        plain = all(repair.kind in SAFE_REPAIRS for repair in parsed.repairs)
        few = len(self._usage[intent].templates) < ENOUGH if rival else False
        return few and plain and candidate.features["strange"] > 0

    def _score(self, candidate: Candidate) -> float:
        return weighed(self.ranker.choice, candidate.features)

    def _reading(self, words: Sequence[Word], analysis: Analysis) -> Paraphrase:
        stream = analysis.lenient[analysis.lead]
        if tuple(words) != analysis.words or sum(map(len, stream.lattice)) != len(words):
            stream = AnnotatedLattice(
                chain(words), analysis.vocabulary, analysis.situation, lenient=True
            )
        line = Features(stream, self._encode(words), side_features(analysis.side_words))
        return Paraphrase(line, analysis.lead, self._paraphraser)

    def _candidates(
        self, parts: Sequence[Proposal], fluent: Fluent, analysis: Analysis
    ) -> Iterator[Candidate]:
        """One command, or several in a row, with its references bound."""
        for built, carrier, features in parts:
            evidence = self._evidence[built.frame.intent]
            features["gap"] = evidence.gap(carrier.keys)
            if evidence.lacking(
                carrier.keys, features["gap"], any(f.kind == "known" for f in built.fillings)
            ):
                return
        frames = [_undictated(p, fluent, analysis) for p in parts]
        features = {name: min(p.features[name] for p in parts) for name in parts[0].features}
        fillings = tuple(filling for p in parts for filling in p.built.fillings)
        repairs = (*analysis.repairs, *fluent.repairs, *(r for p in parts for r in p.built.repairs))
        trees = tuple(p.built.tree for p in parts)
        tree = partial(Tree, *trees[0]) if len(parts) == 1 else partial(Tree, "Sequence", trees)
        scene, schema = analysis.situation.scene, analysis.vocabulary.schema
        for bound in bind(
            with_requests(sequence(frames), analysis, analysis.gestures),
            schema,
            scene,
            analysis.gestures,
            fluent.words,
        )[:BINDINGS]:
            if any(word.kind == "guess" for word in fluent.words):
                bound = bound._replace(guesses=(spelled(fluent.words), *bound.guesses))
            cost = fluent.cost + bound.cost
            candidate = Candidate(
                bound, "similar", fluent.words, fillings, repairs + bound.repairs, tree, cost,
                tuple(p.carrier for p in parts), {**features, "cost": min(cost, 3 + cost / 10)},
            )  # fmt: skip
            yield candidate

    def _merge(
        self, parsed: Candidate, cheapest: bool, found: dict[Frame, Candidate], reading: Paraphrase
    ) -> None:
        """A parse takes over the scores of the decoding that agrees with it."""
        intent = parsed.meaning.intent
        if twin := found.get(parsed.meaning):
            features = twin.features
        elif intent in reading.logs:
            features = reading.of_parse(parsed.meaning, parsed.fillings)
            features["cost"] = min(parsed.bound.cost, 3.0)
        else:
            return
        parsed.features = {
            **features,
            "derived": 1.0 if cheapest else 0.5,
            "parse_cost": parsed.cost - parsed.bound.cost,
        }
        if twin and self._score(twin) > self._score(parsed):
            parsed.features = twin.features
        found[parsed.meaning] = parsed

    def _situate(self, candidate: Candidate, analysis: Analysis) -> None:
        expected = analysis.situation.context.expected
        lacking = missing_slot(candidate.meaning, analysis.vocabulary.schema) is not None
        candidate.features |= {
            "expected": float(candidate.meaning.intent in expected),
            "incomplete": float(lacking),
        }

    def _several(self, fluent: Fluent, analysis: Analysis, whole: Candidate) -> Candidate | None:
        """The utterance as a sequence, if each of its clauses is a command on its own."""
        clauses = self._clauses(fluent.words, analysis, whole)
        if not 1 < len(clauses) <= MOST_COMMANDS:
            return None
        parts, alone = (
            list[Proposal](),
            Analysis(
                {analysis.lead: analysis.lattices[analysis.lead]},
                analysis.vocabulary,
                analysis.situation,
            ),
        )
        for words in clauses:
            proposals = self._reading(words, analysis).proposals()
            pairs = [(c, p) for p in proposals for c in self._candidates([p], fluent, alone)]
            for candidate, _ in pairs:
                candidate.features["cost"] = 0.0  # its gestures are bound later, with the others'
            ranked = self.ranker.rank([candidate for candidate, _ in pairs])
            if not ranked or not in_scope(ranked[0]):
                return None
            best = next(p for c, p in pairs if c is ranked[0])
            if parts and not opener(best.carrier.keys, analysis.vocabulary.language):
                return None
            parts.append(
                best._replace(
                    features={**dict.fromkeys(("share", "scope"), 0.0), **ranked[0].features}
                )
            )
        usage, intents = self._usage[whole.meaning.intent], {p.built.frame.intent for p in parts}
        if intents == {whole.meaning.intent} and usage.having(analysis.vocabulary.language.joins):
            return None
        joins = tuple(Repair("join") for _ in parts[1:])
        return next(
            self._candidates(parts, fluent._replace(repairs=fluent.repairs + joins), analysis), None
        )

    def _clauses(
        self, words: Sequence[Word], analysis: Analysis, whole: Candidate
    ) -> list[Sequence[Word]]:
        """Cut at each joining word before a command's first word, outside names and dictation."""
        language, sources = analysis.vocabulary.language, analysis.vocabulary.schema.sources
        keys, clauses, at = [word.key for word in words], [], 0
        kept = [f for f in whole.fillings if f.kind == "known" or sources[f.slot].dictated]
        for start, end in language.joins.spans(keys):
            first = opener(keys[end:], language)
            verb = (
                first and language.code == "en" and concepts.parts_of_speech(first)[:1] == ("verb",)
            )
            opens = first in self._openers or verb
            if opens and start > at and not any(f.at <= start < f.at + len(f.words) for f in kept):
                clauses.append(words[at:start])
                at = end
        return [*clauses, words[at:]]


def _undictated(proposal: Proposal, fluent: Fluent, analysis: Analysis) -> Frame:
    """The frame, with the words put back that were taken for slips inside its dictation."""
    frame = proposal.built.frame
    for filling in proposal.built.fillings if fluent.repairs else ():
        if analysis.vocabulary.schema.sources[filling.slot].dictated and frame.slots.get(
            filling.slot
        ) == spelled(filling.words):
            places = [
                n for n, word in enumerate(fluent.heard) for own in filling.words if word is own
            ]
            before = fluent.words[filling.at - 1] if filling.at else None
            start = next((n + 1 for n, word in enumerate(fluent.heard) if word is before), 0)
            text = spelled(fluent.heard[min(start, places[0]) : places[-1] + 1])
            frame = replace(frame, slots={**frame.slots, filling.slot: text})
    return frame
