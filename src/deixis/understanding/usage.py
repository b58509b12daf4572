"""What each intent's examples show of the words around its values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from deixis.data.meaning import Frame
from deixis.lexicon.language import Language, Phrases

BLANK = "["  # opens a slot's name among a template's words; no word of a sentence has it


class Template(NamedTuple):
    """An example's words, with `[slot` for each value."""

    intent: str
    words: tuple[str, ...]
    parts: tuple[str, ...] = ()  # its nested frames' slots
    said: tuple[str, ...] = ()  # the words in each blank
    implied: tuple[tuple[str, str], ...] = ()  # each slot that no words fill, and its value as text

    @property
    def blanks(self) -> list[tuple[str, str]]:
        """Each blank's slot, and the words in it."""
        slots = (word[1:] for word in self.words if word[0] == BLANK)
        return list(zip(slots, self.said, strict=True))


def implied_by(meaning: Frame, words: Sequence[str]) -> tuple[tuple[str, str], ...]:
    """For the template with these words."""
    return tuple(
        (slot, str(value))
        for slot, value in meaning.slots.items()
        if isinstance(value, str | int | float) and BLANK + slot not in words
    )


def nested_slots(meaning: Frame) -> tuple[str, ...]:
    frames = meaning.frames()
    return tuple(sorted({n for f in frames for n, value in f.fills() if isinstance(value, Frame)}))


class Usage:
    """Of one intent."""

    def __init__(self, templates: Sequence[Template], language: Language) -> None:
        self.templates, self._language = templates, language
        self._having: dict[Phrases, list[Template]] = {}

    @cached_property
    def counts(self) -> Counter[str]:
        """How many examples have each word outside their values."""
        return Counter(w for t in self.templates for w in dict.fromkeys(t.words) if w[0] != BLANK)

    @cached_property
    def containing(self) -> Mapping[str, list[int]]:
        """The indices of the templates that have each word or blank."""
        found: dict[str, list[int]] = {}
        for at, template in enumerate(self.templates):
            for word in dict.fromkeys(template.words):
                found.setdefault(word, []).append(at)
        return found

    @cached_property
    def forms(self) -> frozenset[str]:
        return frozenset(form for word in self.counts for form in self._language.forms(word))

    def knows(self, word: str) -> bool:
        return word in self.forms or not self.forms.isdisjoint(self._language.forms(word))

    @cached_property
    def neighbours(self) -> Mapping[tuple[str, int], frozenset[str]]:
        """The slots that follow (1) or precede (-1) each word, articles aside."""
        found: dict[tuple[str, int], set[str]] = {}
        for template in self.templates:
            words = [w for w in template.words if w not in self._language.articles]
            for a, b in pairwise(words):
                for word, side, blank in ((a, 1, b), (b, -1, a)):
                    if blank[0] == BLANK:
                        found.setdefault((word, side), set()).add(blank[1:])
        return {key: frozenset(slots) for key, slots in found.items()}

    @cached_property
    def leads(self) -> frozenset[tuple[str, str]]:
        """Each slot, after the word that comes before it; "" at the start of an example."""
        pairs = (pair for template in self.templates for pair in pairwise(("", *template.words)))
        return frozenset((before, word[1:]) for before, word in pairs if word[0] == BLANK)

    @cached_property
    def slot_sets(self) -> set[frozenset[str]]:
        """The slots that examples fill together."""
        return {
            frozenset([*(w[1:] for w in t.words if w[0] == BLANK), *t.parts, *dict(t.implied)])
            for t in self.templates
        }

    @cached_property
    def _lengths(self) -> dict[str, int]:
        lengths: dict[str, int] = {}
        for template in self.templates:
            for slot, said in template.blanks:
                lengths[slot] = max(lengths.get(slot, 1), len(said.split()))
        return lengths

    def longest(self, slot: str) -> int:
        """The most words that an example says the slot's value in."""
        return self._lengths.get(slot, 1)

    @cached_property
    def _plain(self) -> list[list[str]]:
        return [plain_words(template.words, self._language) for template in self.templates]

    def having(self, phrases: Phrases) -> list[Template]:
        if phrases not in self._having:
            pairs = zip(self.templates, self._plain, strict=True)
            self._having[phrases] = [template for template, words in pairs if phrases.spans(words)]
        return self._having[phrases]

    @cached_property
    def verbs(self) -> Counter[str]:
        """The words that its examples open with."""
        return Counter(filter(None, (opener(t.words, self._language) for t in self.templates)))

    def opens_with(self, word: str) -> bool:
        """Whether an example opens with a form of this word."""
        return not self._verb_forms.isdisjoint(self._language.forms(word))

    @cached_property
    def _verb_forms(self) -> frozenset[str]:
        return frozenset(form for verb in self.verbs for form in self._language.forms(verb))

    @cached_property
    def states(self) -> bool:
        """Whether an example opens with a subject, as a statement does."""
        return any(words[0] in self._language.subjects for words in self._plain if words)

    @cached_property
    def asking(self) -> int:
        """How many of its examples are questions."""
        return sum(is_question(words, self._language) for words in self._plain)


def plain_words(words: Sequence[str | None], language: Language) -> list[str]:
    """The words without courtesy, which negates and asks nothing: "why don't you", "if you can"."""
    keys = [BLANK if word is None else word for word in words]
    if language.courtesy.firsts.isdisjoint(keys):
        return keys
    return list(_without_courtesy(tuple(keys), language))


@lru_cache(maxsize=1024)
def _without_courtesy(keys: tuple[str, ...], language: Language) -> tuple[str, ...]:
    spans = language.courtesy.spans(keys)
    courteous = {at for start, end in spans for at in range(start, end)}
    return tuple(key for at, key in enumerate(keys) if at not in courteous)


def is_question(words: Sequence[str], language: Language) -> bool:
    return bool(language.questions.ends(words, 0))


def is_statement(words: Sequence[str], language: Language) -> bool:
    """Whether it opens like "the fan is off", "it's off" or "I erased it"."""
    if len(words) < 2 or words[0] not in language.subjects:
        return False
    past = language.roles.get(words[0]) == "pronoun" and len(words[1]) > 4
    return not language.stating.isdisjoint(words[:4]) or (
        past and words[1].endswith(language.past_endings)
    )


def opener(words: Sequence[str | None], language: Language) -> str | None:
    """Its first word, if that is a content word, as the verb of a command is."""
    first = next((w for w in plain_words(words, language) if w not in language.negations), "")
    return first if first and first[0] != BLANK and first not in language.roles else None


def link_before(keys: Sequence[str], at: int, language: Language) -> frozenset[str]:
    """The senses of the link that ties the value at this place, as "by" does in "by about two" and
    "to" in "to level two"."""
    if at > 1 and keys[at - 1][0] != BLANK and keys[at - 1] not in language.roles:
        named = keys[at - 1] not in language.link_senses
        at -= named and language.roles.get(keys[at - 2]) == "preposition"
    while at and keys[at - 1] in language.idle:
        at -= 1
    return language.link_senses.get(keys[at - 1] if at else "", frozenset())
