"""Counts what the examples show of their nested frames: sizes, usual values and heads."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from deixis.data.meaning import EntityRef, Frame, Point, Value
from deixis.data.schema import Schema
from deixis.learning.aligned import leaves
from deixis.learning.training.clauses import Clause
from deixis.lexicon.language import Language
from deixis.lexicon.text import fold, name_words
from deixis.understanding.tagging.habits import Habit
from deixis.understanding.tagging.labels import Hop, items_of

LEAST_NAMED = 4  # letters, for a word to be found inside a name such as PIZZAORDER
LATE_SHARE = 0.2
LEAST_TOGETHER = 3  # examples, for a word to be a head by always coming with one item


def habits_of(clauses: Sequence[Clause], schema: Schema, language: Language) -> dict[str, Habit]:
    sizes: dict[str, list[int]] = {}
    for clause in clauses:
        for frame in list(clause.meaning.frames())[1:]:
            sizes.setdefault(frame.intent, []).append(len(frame.slots))
    total, usual = sum(map(len, sizes.values())), _usual(clauses, schema)
    first = _first(clauses)
    heads: dict[str, dict[str, float]] = {}
    for command in dict.fromkeys(clause.meaning.intent for clause in clauses):
        own = [clause for clause in clauses if clause.meaning.intent == command]
        heads |= _heads(own, sorted(items_of(command, schema)), language)
    return {
        intent: Habit(
            len(own) / total,
            min(own),
            max(own),
            first if first in schema.intents[intent].slots else "",
            {
                name: usual[name]
                for name, slot in schema.intents[intent].slots.items()
                if slot.required and name in usual
            },
            heads.get(intent, {}),
        )
        for intent, own in sizes.items()
    }


def _first(clauses: Sequence[Clause]) -> str:
    """The slot that is said before the others of its item, in most items and nearly always."""
    opening, later = Counter[str](), Counter[str]()
    for clause in clauses:
        begun = set()
        for leaf in (span.leaf for span in clause.spans if span.leaf.path):
            (later if leaf.path[0] in begun else opening)[leaf.slot] += 1
            begun.add(leaf.path[0])
    usual = (slot for slot, count in opening.items() if 2 * count > opening.total())
    return next((slot for slot in usual if later[slot] <= LATE_SHARE * opening[slot]), "")


def _usual(clauses: Sequence[Clause], schema: Schema) -> dict[str, Value]:
    """By the slot's name, so that what one frame leaves unsaid, any may."""
    counts = Counter(pair for clause in clauses for pair in _unsaid(clause, schema))
    return {name: value for (name, value), _ in reversed(counts.most_common())}


def _unsaid(clause: Clause, schema: Schema) -> Iterator[tuple[str, Value]]:
    """The values of nested frames that no words give. The 1 of "a pizza" is as good as unsaid."""
    said = {(s.leaf.path, s.leaf.slot): clause.words[s.start].key for s in clause.spans}
    for leaf in leaves(clause.meaning):
        slot, word = schema.intents[leaf.intent].slots[leaf.slot], said.get((leaf.path, leaf.slot))
        constant = not isinstance(leaf.value, EntityRef | Point | Frame) and not leaf.rank
        counted = type(leaf.value) is int and leaf.value == 1 and word in ("a", "an")
        if leaf.path and constant and (counted or (slot.implied and word is None)):
            yield leaf.slot, (leaf.value,) if slot.many else leaf.value


def _heads(
    clauses: Sequence[Clause], items: Sequence[Hop], language: Language
) -> dict[str, dict[str, float]]:
    """A head is a word of an item's name that not all items have, or one that only it has."""
    said = [_free_words(clause, language) for clause in clauses]
    having = {
        hop: [own for own, c in zip(said, clauses, strict=True) if hop.intent in _intents(c)]
        for hop in items
    }
    everywhere = Counter(word for own in said for word in own)
    names = {hop: {fold(word) for name in hop for word in name_words(name)} for hop in items}
    found = {}
    for hop, own in having.items():
        counts = Counter(word for words in own for word in words)
        named = {word for word in (*names[hop], *counts) if _names(word, names[hop])}
        common = {w for w in named if len(items) > 1 and all(_names(w, n) for n in names.values())}
        loyal = {
            word
            for word, count in counts.items()
            if LEAST_TOGETHER <= count == everywhere[word]
            and len(own) < 2 * count
            and 2 * len(own) <= len(said)
        }
        heads = {_stem(word, language) for word in (named - common) | loyal}
        found[hop.intent] = {
            head: (sum(any(head in language.forms(w) for w in words) for words in own) + 0.03)
            / (len(own) + 0.06)
            for head in sorted(heads)
        }
    return found


def _intents(clause: Clause) -> set[str]:
    return {frame.intent for frame in clause.meaning.frames()}


def _free_words(clause: Clause, language: Language) -> set[str]:
    taken = {at for span in clause.spans for at in range(span.start, span.end)}
    words = {word.key for at, word in enumerate(clause.words) if at not in taken}
    return words - language.roles.keys() - language.courtesy.words


def _names(word: str, name: set[str]) -> bool:
    return word in name or (len(word) >= LEAST_NAMED and any(word in part for part in name))


def _stem(word: str, language: Language) -> str:
    """The singular of a plural, so that either form is found."""
    return min(language.forms(word), key=len) if word.endswith(language.plural_endings) else word
