"""Reads an utterance as the answer to a pending question."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from deixis.data.errors import InputError
from deixis.data.meaning import EntityRef, Frame, singles
from deixis.data.result import Result
from deixis.data.schema import Slot
from deixis.data.utterance import Pending
from deixis.fusion.binding import Bound, bind
from deixis.fusion.mentions import Mention
from deixis.lexicon.language import Phrases
from deixis.lexicon.quantities import quantities
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.readings import fluent_readings
from deixis.understanding.candidate import TIE
from deixis.understanding.decision.open_hours import by_half_of_day
from deixis.understanding.decision.questions import Asker
from deixis.understanding.parsing.cursor import Cursor
from deixis.understanding.resolution.completion import (
    Lack,
    could_be_pending,
    missing_slot,
    well_formed,
    with_slot,
)
from deixis.understanding.usage import Usage, is_question, plain_words

NEW_COMMAND = 0.7  # the confidence from which an utterance is a command, and not a free answer


class Answer:
    def __init__(self, pending: Pending, analysis: Analysis, usage: Mapping[str, Usage]) -> None:
        self._usage = usage
        schema = analysis.vocabulary.schema
        if not pending.meanings or not all(could_be_pending(m, schema) for m in pending.meanings):
            raise InputError(
                "`context.pending` is not a question that this model asked",
                "Send back the `pending` of its last result, unchanged",
            )
        self._pending, self._analysis, self._language = (
            pending,
            analysis,
            analysis.vocabulary.language,
        )
        fluent = fluent_readings(analysis.streams[analysis.lead])
        self._keys = [word.key for word in fluent[0].words] if fluent else []
        self._heard = [word.key for word in analysis.words]
        self.expired = analysis.situation.now.timestamp() > pending.expires

    def _only(self, phrases: Phrases) -> bool:
        """Whether these phrases, with courtesy, are all that was said."""
        spans = phrases.spans(self._keys)
        rest = [k for at, k in enumerate(self._keys) if not any(a <= at < b for a, b in spans)]
        return bool(spans) and not self._analysis.silent and not plain_words(rest, self._language)

    def cancels(self) -> bool:
        refused = self._pending.kind != "value" and self._only(self._language.no)
        return refused or self._only(self._language.cancel)

    def confirms(self) -> bool:
        return self._pending.kind == "confirmation" and self._only(self._language.yes)

    def yields_to(self, result: Result) -> bool:
        """Whether words that could be the value of an open slot are better taken as they stand."""
        source = self._analysis.vocabulary.schema.sources.get(self._pending.slot or "")
        if source and source.dictated:
            return False
        keys = plain_words(self._keys, self._language)
        return result.confidence > NEW_COMMAND or is_question(keys, self._language)

    def meanings(self, free: bool) -> list[Bound]:
        """The pending meaning as this answer settles it. `free` also reads it as free text."""
        if self._pending.kind == "choice":
            return [Bound(0.0, meaning) for meaning in self._chosen(self._pending.meanings)]
        partial, name = self._pending.meanings[0], self._pending.slot
        if self._pending.kind == "confirmation":
            return self._amended(partial, free)
        return self._filled(partial, name, free) if name else []

    def _amended(self, meaning: Frame, free: bool) -> list[Bound]:
        """A correction, such as "no, the hall", changes one value. New words can only take the
        place of new words, and only after a "no" or a "sorry". They may be any remark, so they
        need a yes in their turn."""
        schema = self._analysis.vocabulary.schema
        corrects = any(self._language.editing.ends(keys, 0) for keys in (self._keys, self._heard))
        frames = [frame for frame in meaning.frames() if frame.intent in schema.intents]
        found = []
        for frame in frames:
            for name, slot in schema.intents[frame.intent].slots.items():
                replaces = name in frame.slots
                alone = sum(name in other.slots for other in frames) == replaces
                dictated = schema.sources[name].dictated
                if (
                    alone
                    and not slot.many
                    and not dictated
                    and (replaces or (corrects and not free))
                ):
                    bounds = self._filled(meaning, name, free and corrects)
                    # Where a value would fit two slots, it corrects the one that is filled.
                    found += [b._replace(cost=b.cost + (not replaces)) for b in bounds]
        if free:
            found = [bound._replace(guesses=(self._analysis.transcript,)) for bound in found]
        return sorted((b for b in found if b.meaning != meaning), key=lambda bound: bound.cost)

    def _filled(self, partial: Frame, name: str, free: bool) -> list[Bound]:
        analysis, schema = self._analysis, self._analysis.vocabulary.schema
        owners = [
            f
            for f in partial.frames()
            if f.intent in schema.intents and name in schema.intents[f.intent].slots
        ]
        first = missing_slot(partial, schema)
        lacking = [f for f in owners if name not in f.slots] or owners
        if not lacking:
            return []
        lack = first if first and first.slot == name else Lack(lacking[0], name)
        slot, found = schema.intents[lack.frame.intent].slots[name], []
        for cost, value in self._values(name, free):
            whole = (*singles(lack.frame.slots.get(name, ())), value) if slot.many else value
            meaning = with_slot(partial, lack, whole)
            for bound in bind(meaning, schema, analysis.situation.scene, analysis.gestures):
                if not bound.unresolved and not bound.unused and well_formed(bound.meaning, schema):
                    guessed = (analysis.transcript,) * any(
                        word.kind == "guess" for word in analysis.words
                    )
                    bound = bound._replace(guesses=guessed + bound.guesses)
                    found.append(bound._replace(cost=cost + bound.cost))
        return sorted(found, key=lambda bound: bound.cost)

    def _values(self, name: str, free: bool) -> list[tuple[float, str | int | float | Mention]]:
        """Values that leave nothing over but slips, little words and the slot's own neighbours."""
        analysis, language = self._analysis, self._language
        stream, source = analysis.lenient[analysis.lead], analysis.vocabulary.schema.sources[name]
        if source.dictated and free and not analysis.silent:
            return [(0.0, analysis.transcript)]
        cursor = Cursor(analysis.lead, stream, 1, "fluent", leads=True)

        def passable(start: int, end: int) -> bool:
            reached = {start, *self._lead_in()} if start == 0 else {start}
            for node in range(start, end):
                if node in reached:
                    reached.update(skip.target for skip in cursor.skips(node))
                    reached.update(
                        e.target for e in stream.lattice[node] if self._idle(e.word.key, name)
                    )
            return end in reached

        found = []
        for node in range(stream.last):
            for step in cursor.values(name, source, node) if passable(0, node) else ():
                negated = not step.note and language.negations.spans([w.key for w in step.words])
                if (step.note or free) and not negated and passable(step.target, stream.last):
                    found.append((step.cost, step.value))
        words = analysis.words
        if analysis.silent:
            return [(0.0, Mention("", words[:1], deictic=True))]
        if analysis.gestures and language.roles.get(words[0].key) == "deictic" and len(words) <= 2:
            found.append((0.0, Mention("", words, deictic=True)))
        return found  # type: ignore[return-value]

    def _lead_in(self) -> Sequence[int]:
        """The nodes after the words that open a correction, such as "no" or "no, I mean"."""
        path, at = self._analysis.lenient[self._analysis.lead].paths[0], 0
        keys, nodes = [word.key for word in path.words], list[int]()
        while self._pending.kind == "confirmation" and (
            ends := self._language.editing.ends(keys, at)
        ):
            at = ends[0]
            nodes.append(path.nodes[at])
        return nodes

    def _idle(self, key: str, slot: str) -> bool:
        language = self._language
        if key in language.negations or key in language.exceptions or key in language.choices:
            return False
        little = language.roles.get(key) in ("determiner", "preposition", "pronoun")
        sides = (usage.neighbours.get((key, -1), ()) for usage in self._usage.values())
        return little or any(slot in slots for slots in sides)

    def _pointed(self, meanings: Sequence[Frame]) -> list[Frame]:
        """The choices with the thing that a gesture is nearest to, of those they differ in."""
        analysis = self._analysis
        owned = [
            {v for f in m.frames() for _, v in f.fills() if isinstance(v, EntityRef)}
            for m in meanings
        ]
        rivals = tuple(ref.entity for ref in set.union(*owned) - set.intersection(*owned))
        words = () if analysis.silent else analysis.words
        mention = Mention("", words, rivals, deictic=True, alone=True)
        pointing = all(
            k in self._language.placeholders or self._language.roles.get(k) == "deictic"
            for k in plain_words(self._keys, self._language)
        )
        options = (
            [o for g in analysis.pointing(()) for o in g.readings("", Slot(("entity",)), mention)]
            if analysis.silent or pointing
            else []
        )
        least = min((option.cost for option in options), default=0.0)
        nearest = {option.values[0] for option in options if option.cost < least + TIE}
        return [meaning for meaning, own in zip(meanings, owned, strict=True) if own & nearest]

    def _chosen(self, meanings: Sequence[Frame]) -> list[Frame]:
        """By a word that only some choices have, or by rank, as in "the second one"."""
        analysis, language = self._analysis, self._language
        keys = plain_words(self._keys, language)
        if pointed := self._pointed(meanings):
            return pointed
        if language.negations.spans(keys) or language.exceptions.spans(keys):
            return []
        if timed := by_half_of_day(keys, meanings, language):
            return timed
        texts = Asker(analysis.vocabulary, analysis.situation).differences(meanings)
        words = [set(language.normaliser.words(text)) for text in texts]
        telling = set.union(*words) - set.intersection(*words)
        said = {key for key in keys if key in telling}
        strange = [
            k
            for k in keys
            if k not in language.roles
            and k not in language.placeholders
            and all(k not in w for w in words)
        ]
        if said and not strange:
            return [m for m, own in zip(meanings, words, strict=True) if said <= own]
        for rank in quantities(strange, language.code, ["ordinal"], analysis.situation.now):
            if rank.end - rank.start == len(strange) and isinstance(rank.value, int):
                return list(meanings[rank.value - 1 : rank.value]) if rank.value > 0 else []
        return []
