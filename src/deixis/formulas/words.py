"""The words of a spoken formula as moves of the chart, and its pauses as evidence of grouping."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from deixis.data.errors import InputError
from deixis.data.limits import MAX_WORDS
from deixis.data.utterance import SPEECH, Element
from deixis.formulas.symbols import LETTERS
from deixis.grammar.moves import Step
from deixis.grammar.network import Key
from deixis.grammar.rules import Rule
from deixis.lexicon.numbers import find_numerals
from deixis.lexicon.text import fold

_PIECE = re.compile(r"[0-9]+(?:[.,][0-9]+)*|[^\W\d_²³]+(?:['’][^\W\d_]{2,}|['’]s)?|\.\.\.|\S")
_PAUSE_MARKS = frozenset(',;.:?"')
_PART_ENDING = MappingProxyType({"en": "s", "de": "l"})  # after an ordinal: sixths, Sechstel
SHORTEST_PAUSE, FULL_PAUSE = 0.12, 0.35  # seconds; a stop consonant alone leaves a shorter gap
LONGEST_NUMBER = 8  # words
SHORTEST_RESPELLED = 6  # letters; a shorter word is one slip away from too many real ones
# Costs, in nats. A letter is one of many, so "d" and "a" are sooner taken as words of the grammar.
LETTER, FILLER, MISSPELT, MISHEARD = 2.0, 1.0, 3.0, 3.0
MOST_PASSED = 27.0  # for one run of fillers
SPLIT_BY_PAUSE = 3.5  # an operand that has a pause inside, and lacks one at an edge
RUN_ON = 0.6  # an operand that ends with no pause, from a speaker who makes them
CUT_SHORT = 2.0  # an operand that ends where the voice plainly goes on
LONGEST_UNMARKED = 16  # words of a sum that is one operand although nothing says so
# The phrases whose extent only the voice gives away.
_OPERANDS = frozenset(
    {"Numerator", "Denominator", "Quotient", "Exponent", "Radicand", "Argument", "Subscript"}
    | {"Enclosed", "Lower", "Grouped", "Decimal", "Unmarked", "Vulgar"}
)
_CARRY_ON = LETTERS - set("defg")  # the others tend to open a differential, a power or a call
_GREEDY = frozenset({"Denominator", "Radicand", "Argument", "Exponent"})


class Token(NamedTuple):
    key: str
    text: str
    pause: float  # before it, from 0 to 1


@dataclass(frozen=True, slots=True)
class Vocabulary:
    language: str
    words: frozenset[str]
    fillers: frozenset[str]
    endings: frozenset[str]  # of ordinals, as in "nth"
    plain: frozenset[str]  # other words of the language, which are never letters in a row
    # For a recogniser's words alone: what each may have been, as a word, a letter or a number.
    sounds: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


def tokens_of(elements: Sequence[Element], vocabulary: Vocabulary) -> list[Token]:
    """A comma is a pause, and so is a silence between timed elements."""
    tokens: list[Token] = []
    pause, last_end = 0.0, None
    for element in elements:
        if element.start is not None and last_end is not None:
            share = (element.start - last_end - SHORTEST_PAUSE) / (FULL_PAUSE - SHORTEST_PAUSE)
            pause = max(pause, min(share, 1.0))
        last_end = element.end
        for match in _PIECE.finditer(element.value):
            piece, around = match[0], element.value[max(match.start() - 1, 0) : match.end() + 4]
            if piece == "-" and _is_hyphen(around, element.value[: match.start()], vocabulary):
                continue
            if piece in _PAUSE_MARKS and not _lists(element.value, match.start()):
                pause = 1.0
                continue
            for text in _split(piece, vocabulary):
                tokens.append(Token(key_of(text), text, pause))
                pause = 0.0
            if len(tokens) > MAX_WORDS:
                raise InputError(f"the formula has more than {MAX_WORDS} words", "Split it")
    return tokens


def key_of(word: str) -> str:
    return fold(word) if word.isalpha() or len(word) > 1 else word


def unknown_words(tokens: Sequence[Token], vocabulary: Vocabulary) -> list[str]:
    known = vocabulary.words | vocabulary.fillers
    words = dict.fromkeys(t.key for t in tokens if len(t.key) > 1 and t.key not in known)
    return [word for word in words if not _numeral((word,), vocabulary.language)]


def false_numbers(tokens: Sequence[Token], vocabulary: Vocabulary) -> set[str]:
    """What two numbers would make if they ran together, although they were not said as digits."""
    language, found, said = vocabulary.language, set(), set()
    ending: dict[int, list[str]] = {}
    for start in range(len(tokens)):
        if not _numeral((tokens[start].key,), language):
            continue
        before = start
        while before and tokens[before - 1].key in vocabulary.fillers:
            before -= 1
        apart = before < start or tokens[start].pause >= 1.0
        for end in range(start + 1, min(start + LONGEST_NUMBER, len(tokens)) + 1):
            for _, value in _numeral(tuple(t.key for t in tokens[start:end]), language):
                firsts = ending.get(before, ())
                found |= {own + value for own in firsts if apart or len(own + value) > 2}
                ending.setdefault(end, []).append(value)
                said.add(value)
    return found - said


def _lists(text: str, at: int) -> bool:
    """Whether this is a comma between typed brackets, as in f(x, y)."""
    return text[at] == "," and text.count("(", 0, at) > text.count(")", 0, at)


def _is_hyphen(around: str, before: str, vocabulary: Vocabulary) -> bool:
    """As in "one-half" and "n-th", but not in "x-1" or "a-b"."""
    joined = re.match(r"\w-([^\W\d]+)", around)
    return bool(joined and (joined[1] in vocabulary.endings or re.search(r"[^\W\d]{3}$", before)))


def _split(piece: str, vocabulary: Vocabulary) -> list[str]:
    """ "nth" is a letter and an ending; "xy" and "dxdy" are letters, but "how" is a word."""
    key = fold(piece)
    known = key in vocabulary.words or key in vocabulary.fillers or key in vocabulary.plain
    if (
        known
        or key in vocabulary.sounds
        or not piece.isalpha()
        or _numeral((key,), vocabulary.language)
    ):
        return [piece]
    if key[1:] in vocabulary.endings:
        return [piece[0], piece[1:]]
    if re.fullmatch(r"..?|(d.)+|.[^aeiou]{2}|[^aeiou]{4}|.[xyz][ij]", key):
        return list(piece)
    return [piece]


@lru_cache(maxsize=4096)
def _numeral(keys: tuple[str, ...], language: str) -> tuple[tuple[str, str], ...]:
    """The blanks that these words fill as a whole, with their values."""
    if len(keys) == 1 and keys[0][:1].isdigit():
        grouped = language == "en" and re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", keys[0])
        digits = keys[0].replace(",", "" if grouped else ".")
        return (("number", digits),) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", digits) else ()
    if any(key[:1].isdigit() for key in keys):
        return ()
    found = [
        ("ordinal" if n.ordinal else "number", str(n.value))
        for n in find_numerals(keys, language, signs=False)
        if (n.start, n.end) == (0, len(keys)) and n.value.denominator == 1 and keys != ("a",)
    ]
    if len(keys) == 1 and keys[0].endswith(_PART_ENDING[language]):
        stem = _numeral((keys[0][:-1],), language)
        found += [("part", value) for blank, value in stem if blank == "ordinal" and int(value) > 2]
    return tuple(found)


def _is_slip(typed: str, word: str) -> bool:
    """One letter is off, and not the first or the last: "produce" is no slip for "product"."""
    from rapidfuzz.distance import OSA

    ends_agree = typed[0] == word[0] and (typed[-1] == word[-1] or len(typed) != len(word))
    return len(word) >= SHORTEST_RESPELLED and ends_agree and OSA.distance(word, typed) == 1


class FormulaMoves:
    """A position is the index of a token. Only fillers may be passed over.

    A step's note holds the index of its word, if that was read as misspelt.
    """

    def __init__(self, tokens: Sequence[Token], vocabulary: Vocabulary) -> None:
        self._tokens, self._vocabulary = tokens, vocabulary
        self._pauses = [1.0, *(token.pause for token in tokens[1:]), 1.0]
        self._makes_pauses = max(self._pauses[1:-1], default=0.0)
        self._words: list[dict[Key, list[Step]]] = [{} for _ in range(len(tokens) + 1)]
        self._fills: list[dict[Key, list[Step]]] = [{} for _ in range(len(tokens) + 1)]
        self._ends = {len(tokens): Step(0)}
        for at in reversed(range(len(tokens))):
            for key, cost in self._spellings(tokens[at].key):
                self._words[at][SPEECH, key] = [Step(at + 1, cost, note=at if cost else None)]
            for blank, value, end, cost in self._values(at):
                self._fills[at].setdefault((SPEECH, blank), []).append(Step(end, cost, (), value))
            for meant in vocabulary.sounds.get(tokens[at].key, ()):
                self._hear_as(at, meant)
            if tokens[at].key in vocabulary.fillers:
                self._pass_over(at)

    def _hear_as(self, at: int, meant: str) -> None:
        if meant in LETTERS or meant.isdigit():
            blank, cost = (
                ("letter", LETTER + MISHEARD) if meant in LETTERS else ("number", MISHEARD)
            )
            steps = self._fills[at].setdefault((SPEECH, blank), [])
            steps.append(Step(at + 1, cost, (), meant))
        self._words[at].setdefault((SPEECH, meant), []).append(Step(at + 1, MISHEARD))

    def _spellings(self, key: str) -> Iterator[tuple[str, float]]:
        vocabulary = self._vocabulary
        if key in vocabulary.words:
            yield key, 0.0
        elif (
            len(key) >= 5
            and key not in vocabulary.fillers | vocabulary.plain
            and not _numeral((key,), vocabulary.language)
        ):
            near = (word for word in vocabulary.words if _is_slip(key, word))
            yield from ((word, MISSPELT) for word in sorted(near))

    def _values(self, at: int) -> Iterator[tuple[str, str, int, float]]:
        tokens, language = self._tokens, self._vocabulary.language
        if tokens[at].text in LETTERS:
            yield "letter", tokens[at].text, at + 1, LETTER
            if tokens[at].text.upper() in LETTERS:
                yield "capital", tokens[at].text.upper(), at + 1, 0.0
        if tokens[at].key == "a" or _numeral((tokens[at].key,), language):
            for end in range(at + 1, min(at + LONGEST_NUMBER, len(tokens)) + 1):
                for blank, value in _numeral(tuple(t.key for t in tokens[at:end]), language):
                    yield (
                        blank,
                        value,
                        end,
                        SPLIT_BY_PAUSE * max(self._pauses[at + 1 : end], default=0),
                    )

    def _pass_over(self, at: int) -> None:
        def later(step: Step) -> Step:
            return step._replace(cost=step.cost + FILLER)

        for table in (self._words, self._fills):
            for key, steps in table[at + 1].items():
                near = [later(step) for step in steps if step.cost + FILLER < MOST_PASSED]
                table[at].setdefault(key, []).extend(near)
        if at + 1 in self._ends:
            self._ends[at] = later(self._ends[at + 1])

    def words(self, position: int) -> Mapping[Key, Sequence[Step]]:
        return self._words[position]

    def fills(self, blank: Key, position: int) -> Sequence[Step]:
        return self._fills[position].get(blank, ())

    def joins(self, position: int) -> Sequence[Step]:
        return ()

    def finish(self, position: int) -> Step | None:
        return self._ends.get(position)

    def weigh(self, rule: Rule, start: int, end: int) -> float:
        """People pause around an operand rather than within it."""
        if rule.head == "Wide" and end - start > LONGEST_UNMARKED:
            return math.inf
        if rule.head not in _OPERANDS:
            return 0.0
        pauses = self._pauses
        if rule.head == "Lower":  # an announced denominator lasts until the speaker stops
            return CUT_SHORT * (1 - pauses[end])
        cost = CUT_SHORT * (1 - pauses[end]) if rule.head in _GREEDY and self._runs_on(end) else 0.0
        if not self._makes_pauses:
            return cost
        inner = max(pauses[start + 1 : end], default=0.0)
        split = max(inner - min(pauses[start], pauses[end]), 0.0)
        unclosed = self._makes_pauses + (pauses[start] if start and rule.head in _GREEDY else 0.0)
        return cost + SPLIT_BY_PAUSE * split + RUN_ON * unclosed * (1 - pauses[end])

    def _runs_on(self, at: int) -> bool:
        """Whether a letter comes next that starts no differential, as the x in "f of 2 x"."""
        return at < len(self._tokens) and self._tokens[at].text in _CARRY_ON
