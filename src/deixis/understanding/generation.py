"""Random utterances of a model's grammar, with known values in its blanks."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import NamedTuple

from deixis.data.meaning import EntityRef, Frame, Point, Single
from deixis.data.schema import QUANTITIES, Schema
from deixis.data.utterance import GESTURE, Context, Element, Entity, Utterance
from deixis.grammar.generation import Generator, Piece
from deixis.grammar.rules import Blank, Grammar
from deixis.lexicon.catalogue import Catalogue
from deixis.lexicon.keys import joined
from deixis.lexicon.language import Language
from deixis.lexicon.quantities import SOME_MOMENT, sampled
from deixis.understanding.knowledge import Said


class Sample(NamedTuple):
    utterance: Utterance
    meaning: Frame
    pieces: Sequence[Piece]


class Sampler:
    def __init__(
        self,
        grammar: Grammar,
        schema: Schema,
        catalogue: Catalogue,
        said: Sequence[Said],
        language: Language,
    ) -> None:
        self._generator, self._schema, self._language = Generator(grammar), schema, language
        self._said: dict[tuple[str, str | None], list[Said]] = {}
        for one in said:
            for mod in (one.mod, None):
                self._said.setdefault((one.slot, mod), []).extend([one] * one.times)
        self._listed: dict[str, list[Said]] = {}
        for entry in catalogue:
            if entry.listed:
                self._listed.setdefault(entry.slot, []).append(
                    Said(entry.slot, "", entry.name, entry.value)
                )

    @property
    def steps(self) -> int:
        return self._generator.steps

    def sample(self, rng: random.Random) -> Sample:
        entities: dict[str, Entity] = {}
        dated = []
        taps: list[Element] = []

        def draw(blank: Blank, mod: str, intent: str | None) -> tuple[str, Single]:
            said = self._drawn(blank, mod, intent, rng)
            if isinstance(said.value, EntityRef | Point) and not said.entity:
                said = self._pointed(said, taps, rng)
            entities.update({said.entity.id: said.entity} if said.entity else {})
            dated.append(not {"date", "time"}.isdisjoint(self._schema.sources[blank.source].types))
            return said.text, said.value

        meaning, pieces = self._generator.sample(rng, draw)
        texts: dict[str, str] = {}
        for mod, text, _ in pieces:
            before = texts.get(mod, "")
            texts[mod] = before + text if before[-1:] in ("", "'") else f"{before} {text}"
        context = Context(tuple(entities.values()), now=SOME_MOMENT if any(dated) else None)
        inputs: dict[str, tuple[Element, ...]] = {
            mod: (Element(text),) for mod, text in texts.items()
        }
        inputs |= {GESTURE: (*inputs.get(GESTURE, ()), *taps)} if taps else {}
        return Sample(Utterance(inputs, context), meaning, pieces)

    def _pointed(self, said: Said, taps: list[Element], rng: random.Random) -> Said:
        """A phrase that only points, with a new gesture for it to point by."""
        if isinstance(said.value, Point):
            taps.append(Element(point=(rng.randrange(1000), rng.randrange(1000))))
            return said._replace(value=Point(*taps[-1].point or (0, 0)))
        taps.append(Element(entity=f"thing-{len(taps) + 1}"))
        return said._replace(value=EntityRef(taps[-1].entity or ""))

    def _drawn(self, blank: Blank, mod: str, intent: str | None, rng: random.Random) -> Said:
        name, source = blank.source, self._schema.sources[blank.source]
        seen = self._said.get((name, mod)) or self._said.get((name, None), [])
        signature = self._schema.intents.get(intent or "")
        slot = signature.slots.get(name) if signature else None
        if slot and slot.borrowed:
            words = self._language.normaliser.words
            seen = [said for said in seen if joined(words(said.text)) not in slot.borrowed] or seen
        if among := [said for said in seen if said.text in blank.among]:
            return rng.choice(among)
        if name in self._listed and (not seen or rng.random() < 0.5):
            return rng.choice(self._listed[name])
        kinds = [kind for kind in (slot or source).types if kind in QUANTITIES]
        ranged = slot is not None and (slot.minimum, slot.maximum) != (None, None)
        if seen and not ranged:
            return rng.choice(seen)
        if not kinds:
            return Said(name, mod, name, name)  # an open slot that only a rule has
        low, high = (slot.minimum, slot.maximum) if slot else (None, None)
        kind, code = rng.choice(kinds), self._language.code
        text, value = sampled(kind, code, rng, low, high, source.unit, settled=True)
        return Said(name, mod, text, value)
