"""The bundled extract of WordNet 3.0: single words, their commonest senses and what lies above.

`scripts/make_wordnet.py` writes it as one zlib stream of sections, each led by its length. Integers
have 32 bits, little-endian, and a table is sorted lines of "key value". Everything is searched in
place, because building dictionaries would take far longer than reading the file.
"""

from __future__ import annotations

import sys
import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from deixis.lexicon.phrases import FOLDER

NAME_FLAG = 0x80  # set in a synset's category if it is an instance, such as Paris

_NOUNS = """Tops act animal artifact attribute body cognition communication event feeling food group
location motive object person phenomenon plant possession process quantity relation shape state
substance time"""
_VERBS = """body change cognition communication competition consumption contact creation emotion
motion perception possession social stative weather"""
_CATEGORIES = (  # WordNet's lexicographer files, by number
    *("adj.all", "adj.pert", "adv.all"),
    *(f"noun.{name}" for name in _NOUNS.split()),
    *(f"verb.{name}" for name in _VERBS.split()),
    "adj.ppl",
)
_PARTS = tuple(category.partition(".")[0] for category in _CATEGORIES)


class Sense(NamedTuple):
    lemma: str
    synset: int
    frequency: int  # in WordNet's tagged corpus, up to 255


class WordNet:
    def __init__(self, packed: bytes) -> None:
        words, sizes, senses, counts, categories, parents, *tables = _sections(packed)
        self._words = words.decode().split("\n")
        self._starts = list(accumulate(sizes, initial=0))  # of each word's run of senses
        self._senses, self._counts = _integers(senses), counts
        self._categories = categories
        self._parents = _integers(parents)  # a root is its own parent
        self._antonyms, self._opposed, self._irregular = (t.decode().split("\n") for t in tables)

    def senses(self, lemma: str) -> list[Sense]:
        """A base form's senses, commonest first."""
        index = bisect_left(self._words, lemma)
        if self._words[index : index + 1] != [lemma]:
            return []
        run = range(self._starts[index], self._starts[index + 1])
        return [Sense(lemma, self._senses[at], self._counts[at]) for at in run]

    def members(self, synset: int) -> Iterator[str]:
        at = -1
        with suppress(ValueError):
            while True:
                at = self._senses.index(synset, at + 1)
                yield self._words[bisect_right(self._starts, at) - 1]

    def lineage(self, synset: int) -> list[int]:
        """A synset and its ancestors, nearest first."""
        chain = [synset]
        while (synset := self._parents[synset]) not in chain:
            chain.append(synset)
        return chain

    def category(self, synset: int) -> str:
        return _CATEGORIES[self._categories[synset] & ~NAME_FLAG]

    def part(self, synset: int) -> str:
        """One of "noun", "verb", "adj" and "adv"."""
        return _PARTS[self._categories[synset] & ~NAME_FLAG]

    def is_name(self, synset: int) -> bool:
        return bool(self._categories[synset] & NAME_FLAG)

    def antonyms(self, lemma: str) -> list[str]:
        return _look_up(self._antonyms, lemma)

    def opposed(self, synset: int) -> list[int]:
        return [int(other) for other in _look_up(self._opposed, str(synset))]

    def irregular(self, form: str) -> list[list[str]]:
        """The part of speech and the base of each word that an irregular form belongs to."""
        return [entry.split(":") for entry in _look_up(self._irregular, form)]


@cache
def wordnet() -> WordNet:
    return WordNet((FOLDER / "en" / "wordnet" / "extract.bin").read_bytes())


def _sections(packed: bytes) -> Iterator[bytes]:
    data, at = zlib.decompress(packed), 0
    while at < len(data):
        start = at + 4
        at = start + int.from_bytes(data[at:start], "little")
        yield data[start:at]


def _integers(data: bytes) -> array[int]:
    values = array("I", data)
    if sys.byteorder == "big":
        values.byteswap()
    return values


def _look_up(table: list[str], key: str) -> list[str]:
    found, opening = [], key + " "
    at = bisect_left(table, opening)
    while at < len(table) and table[at].startswith(opening):
        found.append(table[at][len(opening) :])
        at += 1
    return found
