"""More sentences from few: each example again, with other values in its slots."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence

from deixis.data.meaning import EntityRef, Frame, Point
from deixis.data.schema import QUANTITIES, Schema, Signature
from deixis.learning.training.clauses import Clause, Wording, varied
from deixis.learning.training.corruptions import roughened
from deixis.lexicon.catalogue import Entry
from deixis.lexicon.keys import joined
from deixis.lexicon.language import Language
from deixis.lexicon.lattices import words_of
from deixis.lexicon.quantities import sampled

ROUGH_SHARE = 0.2
ENOUGH = 60  # sentences of one intent
MOST_EACH = 20  # variations of one example
MOST = 600  # variations in all: each costs a run of the encoder
LISTED, SAMPLED = 40, 6  # values of one slot that are drawn from its list, and made for its type


def variations(
    clauses: Sequence[Clause],
    listed: Sequence[Entry],
    schema: Schema,
    language: Language,
) -> Iterator[Clause]:
    rng = random.Random(0)
    wordings = _wordings(clauses, listed, schema, language, rng)
    groups: dict[str, list[Clause]] = {}
    for clause in clauses:
        groups.setdefault(clause.meaning.intent, []).append(clause)
    enough = max(ENOUGH, MOST // 3 // len(groups))
    wanted = {
        intent: max(0, min(enough - len(own), MOST_EACH * len(own)))
        for intent, own in groups.items()
        if any(c.spans for c in own)
    }
    scale = min(1.0, MOST / max(1, sum(wanted.values())))
    seen = {tuple(word.key for word in clause.words) for clause in clauses}
    for intent, count in wanted.items():
        bases = [clause for clause in groups[intent] if clause.spans]
        allowed = _unborrowed(wordings, schema.intents[intent])
        for n in range(round(count * scale)):
            clause = varied(bases[n % len(bases)], allowed, rng)
            clause = roughened(clause, language, rng) if rng.random() < ROUGH_SHARE else clause
            if (keys := tuple(word.key for word in clause.words)) not in seen:
                seen.add(keys)
                yield clause


def _unborrowed(
    wordings: Mapping[str, list[Wording]], signature: Signature
) -> dict[str, list[Wording]]:
    """Without those that only other intents taught."""
    kept = dict(wordings)
    for name, slot in signature.slots.items():
        if slot.borrowed and name in kept:
            kept[name] = [
                own for own in kept[name] if joined(w.key for w in own.words) not in slot.borrowed
            ]
    return kept


def _wordings(
    clauses: Sequence[Clause],
    listed: Sequence[Entry],
    schema: Schema,
    language: Language,
    rng: random.Random,
) -> dict[str, list[Wording]]:
    found: dict[str, list[Wording]] = {}
    for clause in clauses:
        entities = {EntityRef(entity.id): entity for entity in clause.context.entities}
        for start, end, leaf, pointed in clause.spans:
            if not pointed and not isinstance(leaf.value, Frame | Point):
                entity = entities.get(leaf.value) if isinstance(leaf.value, EntityRef) else None
                wording = Wording(clause.words[start:end], leaf.value, entity)
                found.setdefault(leaf.slot, []).append(wording)
    lists: dict[str, list[Entry]] = {}
    for entry in listed:
        lists.setdefault(entry.slot, []).append(entry)
    for slot, own in found.items():
        entries = lists.get(slot, [])
        for entry in rng.sample(entries, min(len(entries), LISTED)):
            if words := words_of(entry.name, language.normaliser):
                own.append(Wording(tuple(words), entry.value))
        source = schema.sources[slot]
        for kind in (k for k in source.types if k in QUANTITIES):
            for _ in range(SAMPLED):
                text, value = sampled(kind, language.code, rng, unit=source.unit)
                own.append(Wording(tuple(words_of(text, language.normaliser)), value))
    return found
