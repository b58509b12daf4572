"""What each intent's examples show of the words around its values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from deixis.data.meaning import Frame
from deixis.lexicon.language import Language, Phrases

BLANK = "$"  # opens a slot's name among a template's words
ENOUGH = 8  # examples, from which on their variety tells how new a paraphrase's words may be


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
        return not self.forms.isdisjoint(self._language.forms(word))

    @cached_property
    def decisive(self) -> list[frozenset[str]]:
        return [frozenset(decisive_words(t.words, self._language)) for t in self.templates]

    @cached_property
    def vocabulary(self) -> Counter[str]:
        return Counter(word for words in self.decisive for word in sorted(words))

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

    @cached_property
    def orders(self) -> bool:
        """Whether every example is an order, which opens with a verb or a value."""
        return all(words and words[0] not in self._language.roles for words in self._plain)

    @cached_property
    def asking(self) -> int:
        """How many of its examples are questions."""
        return sum(is_question(words, self._language) for words in self._plain)


def plain_words(words: Sequence[str | None], language: Language) -> list[str]:
    """The words without courtesy, which negates and asks nothing: "why don't you", "if you can"."""
    keys = [BLANK if word is None else word for word in words]
    if language.requests.firsts.isdisjoint(keys) and language.politeness.firsts.isdisjoint(keys):
        return keys
    return list(_without_courtesy(tuple(keys), language))


@lru_cache(maxsize=1024)
def _without_courtesy(keys: tuple[str, ...], language: Language) -> tuple[str, ...]:
    spans = (*language.requests.spans(keys), *language.politeness.spans(keys))
    courteous = {at for start, end in spans for at in range(start, end)}
    return tuple(key for at, key in enumerate(keys) if at not in courteous)


def is_question(words: Sequence[str], language: Language) -> bool:
    return bool(language.questions.ends(words, 0))


def is_statement(words: Sequence[str], language: Language) -> bool:
    """Whether it opens like "the fan is off" or "I erased it"."""
    if len(words) < 2 or words[0] not in language.subjects:
        return False
    past = language.roles.get(words[0]) == "pronoun" and len(words[1]) > 4
    return not language.stating.isdisjoint(words[1:4]) or (
        past and words[1].endswith(language.past_endings)
    )


def opener(words: Sequence[str | None], language: Language) -> str | None:
    """Its first word, if that is a content word, as the verb of a command is."""
    first = next((w for w in plain_words(words, language) if w not in language.negations), "")
    return first if first and first[0] != BLANK and first not in language.roles else None


def decisive_words(words: Sequence[str | None], language: Language) -> tuple[str, ...]:
    """Its content words, and its particles, such as the "off" of "turn off"."""
    return _decisive(tuple(plain_words(words, language)), language)


@lru_cache(maxsize=1024)
def _decisive(keys: tuple[str, ...], language: Language) -> tuple[str, ...]:
    roles = [language.roles.get(key) for key in keys] + ["conjunction"]
    verb_first = bool(keys) and roles[0] is None and keys[0][0] != BLANK

    def particle(at: int) -> bool:
        closing = roles[at + 1] in ("preposition", "conjunction")
        return roles[at] == "preposition" and (closing or (at == 1 and verb_first))

    return tuple(
        key
        for at, key in enumerate(keys)
        if key[0] != BLANK and (roles[at] is None or particle(at)) and key not in language.negations
    )
