"""What each intent's examples show of the words around its values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from deixis.data.meaning import Frame
from deixis.lexicon.language import Language, Phrases

BLANK = "$"  # opens a slot's name among a template's words


class Template(NamedTuple):
    """An example's words, with `$slot` for each value."""

    intent: str
    words: tuple[str, ...]
    parts: tuple[str, ...] = ()  # its nested frames' slots


def nested_slots(meaning: Frame) -> tuple[str, ...]:
    frames = meaning.frames()
    return tuple(sorted({n for f in frames for n, value in f.fills() if isinstance(value, Frame)}))


class Usage:
    """Of one intent."""

    def __init__(self, templates: Sequence[Template], language: Language) -> None:
        self.templates, self._language = templates, language

    @cached_property
    def counts(self) -> Counter[str]:
        """How many examples have each word outside their values."""
        return Counter(w for t in self.templates for w in dict.fromkeys(t.words) if w[0] != BLANK)

    @cached_property
    def forms(self) -> frozenset[str]:
        return frozenset(form for word in self.counts for form in self._language.forms(word))

    def knows(self, word: str) -> bool:
        return not self.forms.isdisjoint(self._language.forms(word))

    @cached_property
    def decisive(self) -> list[frozenset[str]]:
        """Each example's content words, and its particles, such as the "off" of "turn off"."""
        return [frozenset(decisive_words(t.words, self._language)) for t in self.templates]

    @cached_property
    def neighbours(self) -> Mapping[tuple[str, int], frozenset[str]]:
        """The slots that follow (1) or precede (-1) each word, articles aside."""
        found: dict[tuple[str, int], set[str]] = {}
        for template in self.templates:
            words = [w for w in template.words if w not in self._language.articles]
            for a, b in zip(words, words[1:], strict=False):
                for word, side, blank in ((a, 1, b), (b, -1, a)):
                    if blank[0] == BLANK:
                        found.setdefault((word, side), set()).add(blank[1:])
        return {key: frozenset(slots) for key, slots in found.items()}

    def having(self, phrases: Phrases) -> list[Template]:
        return [t for t in self.templates if phrases.spans(plain_words(t.words, self._language))]

    @cached_property
    def asks(self) -> bool:
        """Whether the intent is itself a request for information."""
        language = self._language
        return any(is_question(plain_words(t.words, language), language) for t in self.templates)


def plain_words(words: Sequence[str | None], language: Language) -> list[str]:
    """The words without courtesy, which negates and asks nothing: "why don't you", "if you can"."""
    keys = [BLANK if word is None else word for word in words]
    courtesies = (language.requests, language.politeness)
    courteous = {at for each in courtesies for a, b in each.spans(keys) for at in range(a, b)}
    return [key for at, key in enumerate(keys) if at not in courteous]


def is_question(words: Sequence[str], language: Language) -> bool:
    return bool(language.questions.ends(words, 0))


def decisive_words(words: Sequence[str | None], language: Language) -> Iterator[str]:
    keys = plain_words(words, language)
    for at, key in enumerate(keys):
        role = language.roles.get(key)
        after_verb = at == 1 and keys[0] not in language.roles and keys[0][0] != BLANK
        last = at + 1 == len(keys) or language.roles.get(keys[at + 1]) in (
            "preposition",
            "conjunction",
        )
        if key[0] != BLANK and (role is None or (role == "preposition" and (after_verb or last))):
            yield key
