"""Codes of letters and digits, as written or as spelled out: "T12", "c f three oh seven"."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from deixis.data.limits import MAX_CODE_LENGTH
from deixis.lexicon.numbers import Quantity, find_numerals
from deixis.lexicon.numerals import Numeral, numerals
from deixis.lexicon.phrases import PhraseTable, read_facts, word_at
from deixis.lexicon.units import senses_at

CODE = re.compile(rf"[A-Z0-9]{{1,{MAX_CODE_LENGTH}}}")  # a code as a meaning holds it
_MIXED = re.compile(r"[a-z]+\d[a-z0-9]*")
_DIGITS = re.compile(r"[0-9]+(-[0-9]+)*|[0-9]+(\.[0-9]+){2,}")
_CONSONANTS = re.compile(r"[b-df-hj-np-tv-xz]{2,4}")
_LETTERS = re.compile(r"[a-z]{1,6}")


class _Piece(NamedTuple):
    start: int
    end: int
    text: str
    doubtful: bool = False  # it may be an ordinary word beside the code, as "a" and "hotel" are
    written: bool = False  # letters and digits in one word, which may well be a whole code


class _Spelling:
    def __init__(self, language: str) -> None:
        facts = read_facts(language, "codes")
        self.repeats: dict[str, int] = facts["repeats"]
        self.zeros, self.separators = frozenset(facts["zeros"]), frozenset(facts["separators"])
        self.doubtful, self.words = frozenset(facts["doubtful"]), frozenset(facts["words"])
        self.as_in = PhraseTable.of(facts["as_in"])
        self.letters = {w: letter for letter, own in facts["letters"].items() for w in own.split()}


@cache
def _spelling(language: str) -> _Spelling:
    return _Spelling(language)


def capitals_of(texts: Sequence[str]) -> frozenset[int]:
    """Which words were written in capitals. If all were, that says nothing about any of them."""
    if not any(letter.islower() for text in texts for letter in text):
        return frozenset(range(len(texts))) if len(texts) <= 2 else frozenset()
    return frozenset(at for at, text in enumerate(texts) if text.isupper())


def codes(words: Sequence[str], language: str, capitals: Collection[int] = ()) -> list[Quantity]:
    """Each run of letters and digits, whole. Where its edges are in doubt, the less likely
    readings are weak. The words at `capitals` are letters, as the "AB" of "AB 123" is. A run that
    is too long for a code is flawed, and no part of it is offered."""
    found: dict[tuple[int, int], Quantity] = {}
    for run in _runs(tuple(words), language, capitals):
        if sum(len(piece.text) for piece in run) > MAX_CODE_LENGTH:
            span = run[0].start, run[-1].end
            found[span] = Quantity(*span, "code", "", flaw="too long")
            continue
        for pieces, weak in _readings(run, len(words)):
            text, span = "".join(piece.text for piece in pieces), (pieces[0].start, pieces[-1].end)
            lone = len(pieces) == 1 and (pieces[0].doubtful or (text.isalpha() and len(text) == 1))
            if CODE.fullmatch(text):
                found.setdefault(span, Quantity(*span, "code", text, weak or lone))
    return [found[span] for span in sorted(found)]


def _readings(run: list[_Piece], length: int) -> Iterator[tuple[list[_Piece], bool]]:
    first, last = run[0], run[-1]
    several = len(run) > 1
    # "a b one two" opens with a letter, but "a T12" does not.
    spelled = several and (first.text.isdigit() or not run[1].written)
    heads = [(0, not spelled), (1, spelled)] if several and first.doubtful else [(0, False)]
    tails = [(len(run), False)]
    if several and last.doubtful and last.end < length:
        alike = last.text.isdigit() == run[-2].text.isdigit()
        tails = [(len(run), not alike), (len(run) - 1, alike)]
    for start, odd_start in heads:
        for end, odd_end in tails:
            if start < end:
                yield run[start:end], odd_start or odd_end
    for piece in run:  # "pick 5 AB123"
        if piece.written:
            yield [piece], True


def _runs(
    words: tuple[str, ...], language: str, capitals: Collection[int]
) -> Iterator[list[_Piece]]:
    pieces, separators = list(_pieces(words, language, capitals)), _spelling(language).separators
    run = pieces[:1]
    for before, piece in pairwise(pieces):
        between = words[before.end : piece.start]
        twins = before.written and piece.written and _shape(before.text) == _shape(piece.text)
        if twins or len(between) > 1 or not separators.issuperset(between):
            yield run
            run = []
        run.append(piece)
    if run:
        yield run


def _shape(text: str) -> str:
    return re.sub(r"\d+", "0", re.sub(r"\D", "A", text))


def _pieces(words: tuple[str, ...], language: str, capitals: Collection[int]) -> Iterator[_Piece]:
    spelling, tables = _spelling(language), numerals(language)
    numbers = {n.start: n for n in reversed(find_numerals(words, language, signs=False))}

    def measured(end: int) -> bool:
        return len(word_at(words, end)) > 2 and senses_at(words, end, language) is not None

    def is_cut(number: Numeral) -> bool:
        """Whether its last word opens a run of digits, as in "eight hundred five five five"."""
        scaled = number.end - number.start > 2 and words[number.end - 2] in tables.scales
        goes_on = number.end in numbers or word_at(words, number.end) in spelling.zeros
        return scaled and goes_on and 0 < tables.small.values.get(words[number.end - 1], 0) < 10

    def piece_at(at: int) -> _Piece | None:
        word, number = word_at(words, at), numbers.get(at)
        if _DIGITS.fullmatch(word):
            return _Piece(at, at + 1, word.replace("-", "").replace(".", ""))
        if _MIXED.fullmatch(word):
            return _Piece(at, at + 1, word.upper(), written=True)
        if word in spelling.zeros:
            return _Piece(at, at + 1, "0")
        if number and not number.ordinal and number.value.denominator == 1 and word.isalpha():
            doubtful = word in spelling.doubtful and len(word) > 1
            if is_cut(number):
                return _Piece(at, number.end - 1, str(number.value - number.value % 10))
            if doubtful or not number.weak:
                return _Piece(at, number.end, str(number.value), number.weak)
        if (
            number is None
            and word_at(words, at - 1) in tables.scales
            and word in tables.small.values
        ):
            return _Piece(at, at + 1, str(tables.small.values[word]))
        example = spelling.as_in.match(words, at + 1) if len(word) == 1 else None
        if example and word.isalpha() and word_at(words, example[1]).startswith(word):
            return _Piece(at, example[1] + 1, word.upper())
        if word in spelling.letters:
            return _Piece(at, at + 1, spelling.letters[word], doubtful=True)
        unspeakable = _CONSONANTS.fullmatch(word) and word not in spelling.words
        if _LETTERS.fullmatch(word) and (len(word) == 1 or unspeakable or at in capitals):
            doubtful = word in spelling.doubtful and (at not in capitals or at == 0 or word == "i")
            return _Piece(at, at + 1, word.upper(), doubtful)
        return None

    at = 0
    while at < len(words):
        piece = piece_at(at)
        if words[at] in spelling.repeats and (one := piece_at(at + 1)) and len(one.text) == 1:
            piece = _Piece(at, one.end, one.text * spelling.repeats[words[at]])
        amount = piece and piece.text.isdigit() and measured(piece.end)  # "T12 five metres"
        if piece and not (amount and words[piece.end] not in spelling.letters):
            yield piece
        at = piece.end if piece else numbers[at].end if at in numbers else at + 1
