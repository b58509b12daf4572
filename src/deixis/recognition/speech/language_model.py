"""What is likely to be said: the grammar's class bigrams, and the members of each class."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase, digits
from urllib.parse import quote

from deixis.data.schema import QUANTITIES, Schema, Source
from deixis.grammar.ngrams import (
    CLASS,
    Bigrams,
    Counts,
    Estimate,
    count_bigrams,
    estimate,
    spoken_words,
)
from deixis.grammar.rules import Blank, Grammar
from deixis.lexicon.catalogue import Catalogue
from deixis.lexicon.codes import codes
from deixis.lexicon.language import Language
from deixis.lexicon.quantities import sample
from deixis.recognition.speech.numerals import cardinals
from deixis.recognition.speech.phrases import Members, WordClass

# Classes that slots share. A description of an entity is an opener, attributes and a noun.
NUMBER, POINTER, OPENER = "$#number", "$#pointer", "$#opener"
ATTRIBUTE, NOUN = "$#attribute", "$#noun"
LETTER, DIGIT = "$#letter", "$#digit"  # of a code, which is spelled out
NUMBERS = 1000  # higher ones are free words
SMALL_NUMBERS = 10  # a number's weight is 1 / (n + this): commands mostly hold small ones
# The share of a class that is free words, and the chance that one more follows. The shares are low
# because the general model takes a rare name to be as likely as any word of its length.
OPEN, DICTATED, UNLISTED = (0.05, 0.5), (0.9, 0.85), (0.02, 0.2)


@dataclass(frozen=True, eq=False)
class LanguageModel:
    """For one utterance, or for all that come with no context."""

    language: Language
    bigrams: Bigrams
    classes: Mapping[str, WordClass]


def class_of(slot: str) -> str:
    return CLASS + quote(slot)


class SpokenLanguage:
    """`said` has each slot with a wording that an example gave it in speech."""

    def __init__(
        self,
        grammar: Grammar,
        schema: Schema,
        catalogue: Catalogue,
        said: Iterable[tuple[str, str]],
        language: Language,
        method: Estimate = "interpolated",
    ) -> None:
        self.schema, self.language, self._method = schema, language, method
        self._names: dict[str, dict[str, float]] = {slot: {} for slot in schema.sources}
        self._said: dict[str, list[str]] = {}
        for entry in catalogue:
            self._names.setdefault(entry.slot, {})[entry.name] = 1.0
        for slot, text in said:
            self._said.setdefault(slot, []).append(text)
        self._numerals = frozenset(cardinals(language.code)[2:100])  # "one" is also a pronoun
        self.by_intent = count_bigrams(grammar, self.expand)
        self.counts: Counts = sum(self.by_intent.values(), Counter())
        self._words = spoken_words(grammar)

    @cached_property
    def plain(self) -> LanguageModel:
        classes = {class_of(s): self._class(s, own) for s, own in self.schema.sources.items()}
        return LanguageModel(self.language, self.bigrams(self.counts), classes | self._shared())

    def bigrams(self, counts: Counts) -> Bigrams:
        return estimate(counts, self._method, self._words)

    def expand(self, blank: Blank, rng: random.Random) -> str:
        """One way to say a value, as words and classes."""
        source = self.schema.sources[blank.source]
        kind = rng.choice(source.types or ("text",))
        if kind in QUANTITIES:
            said = self._said.get(blank.source)
            own = rng.choice(said) if said and rng.random() < 0.5 else None
            text = own or sample(kind, self.language.code, rng, unit=source.unit)
            return self._code(text) if kind == "code" else self._quantity(text)
        if kind in ("entity", "point"):
            attribute = [ATTRIBUTE, NOUN][:: -1 if self.language.adjectives_follow else 1]
            ways = ([POINTER], [POINTER], [NOUN], [OPENER, NOUN], [OPENER, NOUN])
            return " ".join(rng.choice([*ways, [OPENER, *attribute]]))
        return class_of(blank.source)

    def _code(self, text: str) -> str:
        words = self.language.normaliser.words(text)
        found = codes(words, self.language.code, range(len(words)))
        code = str(max(found, key=lambda q: q.end - q.start).value) if found else "0"
        return " ".join(DIGIT if character.isdigit() else LETTER for character in code)

    def _quantity(self, text: str) -> str:
        tokens = self.language.normaliser.tokens(text)
        whole = [w for w in text.lower().split() if w in self._numerals and "-" in w]
        if whole:
            return self._quantity(text.lower().replace(whole[0], "0", 1))
        return " ".join(
            " ".join([NUMBER] * (1 + word.count(":")))
            if word[-1].isdecimal() or word in self._numerals
            else (text[start:end].lower() if text[start].isalpha() else word).strip("$<")
            for word, start, end in tokens
        )

    def _class(self, slot: str, source: Source) -> WordClass:
        free, goes_on = DICTATED if source.dictated else OPEN if source.open else (0.0, 0.0)
        if not self._names[slot]:
            return WordClass((), 1.0, goes_on)
        return WordClass(((Members(self._names[slot], self.language), 1 - free),), free, goes_on)

    def _shared(self) -> dict[str, WordClass]:
        language = self.language
        deictics = [word for word, role in language.roles.items() if role == "deictic"]
        places = [" ".join(phrase) for phrase in (*language.places.all, *language.anaphors.all)]
        openers = [word for word in (*sorted(language.articles), *deictics) if word not in places]
        numbers = {str(n): 1 / (n + SMALL_NUMBERS) for n in range(NUMBERS)}
        taught = (
            text.split()[-1].lower()
            for slot, texts in self._said.items()
            if "entity" in self.schema.sources[slot].types
            for text in texts
            if text.strip()
        )
        nouns = [*sorted(language.placeholders), *(t for t in taught if t not in deictics)]

        def listed(weights: Mapping[str, float], free: tuple[float, float]) -> WordClass:
            return WordClass(((Members(weights, language), 1 - free[0]),), *free)

        spelled = {}
        if any("code" in source.types for source in self.schema.sources.values()):
            spelled[LETTER] = listed(dict.fromkeys(ascii_uppercase, 1.0), (0.0, 0.0))
            spelled[DIGIT] = listed(dict.fromkeys(digits, 1.0), UNLISTED)
        return spelled | {
            NUMBER: listed(numbers, UNLISTED),
            POINTER: listed(dict.fromkeys(deictics + places, 1.0), (0.0, 0.0)),
            OPENER: listed(dict.fromkeys(openers, 1.0), (0.0, 0.0)),
            NOUN: listed(dict.fromkeys(nouns, 1.0), OPEN),
            ATTRIBUTE: WordClass((), *UNLISTED),
        }
