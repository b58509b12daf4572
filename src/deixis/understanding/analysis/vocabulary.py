"""The words that a language knows, and what one utterance's context adds to them."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from copy import copy
from dataclasses import replace
from datetime import datetime
from functools import cached_property

from deixis.data.meaning import Frame, Scalar
from deixis.data.schema import NUMERIC, QUANTITIES, Schema, Signature
from deixis.data.utterance import SPEECH, Context
from deixis.fusion.mentions import Scene
from deixis.lexicon.catalogue import Catalogue, list_entries
from deixis.lexicon.language import Language
from deixis.lexicon.nearness import Neighbours


class Vocabulary:
    """`terminals` are the modalities and keys of the grammar's words; `nouns` are for a `Scene`;
    `exemplified` are the slots that some example has a value for."""

    def __init__(
        self,
        language: Language,
        schema: Schema,
        catalogue: Catalogue,
        terminals: Collection[tuple[str, str]],
        nouns: Iterable[str] = (),
        exemplified: Iterable[str] = (),
    ) -> None:
        self.language, self.schema, self.catalogue = language, schema, catalogue
        self.terminals, self.nouns = frozenset(key for _, key in terminals), frozenset(nouns)
        slots = (slot for signature in schema.intents.values() for slot in signature.slots.values())
        self.mods = frozenset(mod for mod, _ in terminals).union(*(slot.mods for slot in slots))
        self.shown = frozenset(  # the slots that examples filled by writing, drawing or pointing
            name
            for signature in schema.intents.values()
            for name, slot in signature.slots.items()
            if set(slot.mods) - {SPEECH}
        )
        self.dictates = any(source.dictated for source in schema.sources.values())
        self.names = any(s.open and not s.dictated for s in schema.sources.values())
        self.exemplified = frozenset(exemplified)
        # The open slots whose new values cannot be left to the tagger: it has seen none of them,
        # or the result depends on whether the grammar derives the command.
        strict = (i for i in schema.intents.values() if i.exact or i.confirm_inexact)
        held = _slots_below(strict, schema)
        self.ruled = frozenset(
            name
            for name, source in schema.sources.items()
            if source.open and (name not in self.exemplified or name in held)
        )
        sources = schema.sources.items()
        self.open = frozenset(name for name, source in sources if source.open)
        self.dictated = frozenset(name for name, own in sources if own.open and own.dictated)
        self.typed: dict[str, set[str]] = {}  # the slots that take each type
        for name, source in sources:
            for kind in source.types:
                self.typed.setdefault(kind, set()).add(name)
        self.draws = any(source.shapes for source in schema.sources.values())
        self.beginnings = frozenset(k[:n] for k in self.terminals for n in range(1, len(k)))
        types = {kind for source in schema.sources.values() for kind in source.types}
        self.quantities = frozenset(
            kind for kind in QUANTITIES if kind in types or kind == "number"
        )
        self.counts = not NUMERIC.isdisjoint(types)
        self.units = sorted({"", *(source.unit for source in schema.sources.values())})
        self.refers = not types.isdisjoint(("entity", "point"))
        self.lists = frozenset(
            name for i in schema.intents.values() for name, slot in i.slots.items() if slot.many
        )

    @cached_property
    def neighbours(self) -> Neighbours:
        return Neighbours(self.terminals, self.catalogue.words, self.language)

    @cached_property
    def _entries(self) -> dict[str, list[int]]:
        rows: dict[str, list[int]] = {}
        for row, slot in enumerate(self.catalogue.slots):
            rows.setdefault(slot, []).append(row)
        return rows

    def few_values(self, slot: str, most: int) -> dict[Scalar, list[str]]:
        """A slot's known values with their names, or none if it has more than `most`."""
        values: dict[Scalar, list[str]] = {}
        for row in self._entries.get(slot, ()):
            values.setdefault(self.catalogue.values[row], []).append(self.catalogue.names[row])
            if len(values) > most:
                return {}
        return values


def _slots_below(signatures: Iterable[Signature], schema: Schema) -> set[str]:
    """Their slots, and those of the frames that nest in them."""
    stack, slots, seen = list(signatures), set[str](), set[str]()
    while stack:
        for name, slot in stack.pop().slots.items():
            slots.add(name)
            stack += [schema.intents[frame] for frame in slot.frames if frame not in seen]
            seen.update(slot.frames)
    return slots


class Situation:
    """A context, ready to be searched."""

    def __init__(self, context: Context, vocabulary: Vocabulary) -> None:
        language = vocabulary.language
        self.context, self._language = context, language
        self.catalogue = (
            Catalogue.of(list_entries(context.values), language) if context.values else None
        )
        self.scene = Scene(context, language, vocabulary.nouns)

    def after(self, command: Frame | None) -> Situation:
        """With only this to follow up. The scene keeps the history that it has."""
        other = copy(self)
        other.context = replace(self.context, history=(command,) if command else (), pending=None)
        return other

    @cached_property
    def now(self) -> datetime:
        return self.context.now or datetime.now()

    @cached_property
    def neighbours(self) -> Neighbours:
        return Neighbours((), self.catalogue.words if self.catalogue else (), self._language)
