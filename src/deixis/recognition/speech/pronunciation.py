"""English pronunciations: the author's, the CMU dictionary's, or else made by analogy.

Each letter of an unknown word sounds as it does in the dictionary words that share most of its
surroundings (after Dedina and Nusbaum 1991). Letters are matched to phones through a table of
what each may stand for (Black, Lenzo and Pagel 1998).
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice, product
from math import inf

import numpy as np

from deixis.data.arrays import Ints
from deixis.lexicon.language import load_language
from deixis.lexicon.text import APOSTROPHES, fold
from deixis.recognition.speech.numerals import in_words

VOTERS = 7  # dictionary words consulted for one letter
MOST_VARIANTS = 4
LONGEST_WORD = 40  # letters
_VOWELS = "AA,AE,AH,AO,AW,AY,EH,ER,EY,IH,IY,OW,OY,UH,UW"
_SOUNDS = {
    "a": _VOWELS, "b": "B", "c": "K,S,CH,SH", "d": "D,T,JH", "e": f"{_VOWELS},Y,Y UW", "f": "F,V",
    "g": "G,JH,ZH,F", "h": "HH", "i": f"{_VOWELS},Y,AY AH", "j": "JH,Y,HH,ZH", "k": "K",
    "l": "L,AH L", "m": "M,AH M", "n": "N,NG,N Y", "o": f"{_VOWELS},W,W AH", "p": "P,F", "q": "K",
    "r": "R,ER", "s": "S,Z,SH,ZH", "t": "T,TH,DH,SH,CH", "u": f"{_VOWELS},W,Y UW,Y AH,Y UH",
    "v": "V", "w": "W,V", "x": "K S,G Z,Z,K SH", "y": f"{_VOWELS},Y", "z": "Z,S,ZH,T S",
}  # fmt: skip
_OPTIONS = {letter: [sound.split() for sound in own.split(",")] for letter, own in _SOUNDS.items()}
_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")


class Dictionary:
    """`text` has a word and its phones on each line; "word(2)" is a second pronunciation."""

    def __init__(self, text: str) -> None:
        self._phones = dict(line.split(" ", 1) for line in text.splitlines())
        self.guess = lru_cache(maxsize=65_536)(self._guess)
        self._places = lru_cache(maxsize=1024)(self._find)

    def listed(self, word: str) -> list[str]:
        names = (word, *(f"{word}({n})" for n in range(2, MOST_VARIANTS + 1)))
        return [self._phones[name] for name in names if name in self._phones]

    def entries(self) -> Iterable[tuple[str, str]]:
        """Each word with its first pronunciation."""
        return ((word, phones) for word, phones in self._phones.items() if word[-1] != ")")

    @cached_property
    def _text(self) -> bytes:
        words = (word for word in self._phones if word.isalpha() and word.isascii())
        return f"  {' '.join(words)}  ".encode()

    def _find(self, run: bytes) -> Ints:
        """Where these letters begin in the dictionary's words."""
        text = np.frombuffer(self._text, np.uint8)
        if len(run) == 1:
            return np.flatnonzero(text[:-1] == run[0])
        places = self._places(run[:-1])
        found: Ints = places[text[places + len(run) - 1] == run[-1]]
        return found

    def _guess(self, word: str) -> str:
        spaced = f" {word} ".encode()
        sounds = [self._sound(spaced, at) for at in range(1, len(word) + 1)]
        phones = " ".join(sounds).split()
        return " ".join(p for n, p in enumerate(phones) if n == 0 or p != phones[n - 1])

    def _sound(self, word: bytes, at: int) -> str:
        low, high, grown = at, at + 1, True
        while grown:
            grown = False
            if high < len(word) and len(self._places(word[low : high + 1])):
                high, grown = high + 1, True
            if low and len(self._places(word[low - 1 : high])):
                low, grown = low - 1, True
        places, votes = self._places(word[low:high]) + at - low, Counter[str]()
        for place in places[:: max(len(places) // VOTERS, 1)][:VOTERS].tolist():
            start = self._text.rfind(b" ", 0, place) + 1
            voter = self._text[start : self._text.find(b" ", place)].decode()
            if sounds := _aligned(voter, self._phones[voter].split()):
                votes[sounds[place - start]] += 1
        return votes.most_common(1)[0][0] if votes else " ".join(_OPTIONS[chr(word[at])][0])


def _aligned(word: str, phones: Sequence[str]) -> tuple[str, ...]:
    """The phones of each letter, with as few silent letters as can be; none if they do not fit."""
    best: dict[int, tuple[float, tuple[str, ...]]] = {0: (0, ())}
    for letter in word:
        reached: dict[int, tuple[float, tuple[str, ...]]] = {}
        for done, (silent, sounds) in sorted(best.items(), reverse=True):
            for option in ([], *_OPTIONS[letter]):
                end, cost = done + len(option), silent + (not option)
                if phones[done:end] == option and cost < reached.get(end, (inf,))[0]:
                    reached[end] = (cost, (*sounds, " ".join(option)))
        best = reached
    return best.get(len(phones), (0, ()))[1]


class Pronouncer:
    """`corrections` has the author's phones for words in lower case."""

    def __init__(self, dictionary: Dictionary, corrections: Mapping[str, Sequence[str]]) -> None:
        self._dictionary, self._language = dictionary, load_language("en")
        self._corrections = {fold(word): list(own) for word, own in corrections.items()}

    def phones(self, word: str) -> list[str]:
        """The ways to say a word as it is written. None if it is not in the Latin alphabet."""
        if own := self._known(word):
            return own
        parts = [self._known(part) or self._made(part) for part in self._parts(word)]
        ways = islice(product(*parts), MOST_VARIANTS) if parts else ()
        return [" ".join(way) for way in ways]

    def is_guessed(self, word: str) -> bool:
        return not (self._known(word) or all(map(self._known, self._parts(word))))

    def _known(self, word: str) -> list[str]:
        plain = "'".join(map(fold, _APOSTROPHE.split(word)))
        return self._corrections.get(fold(word)) or self._dictionary.listed(plain)

    def _parts(self, word: str) -> list[str]:
        parts = []
        for key, start, end in self._language.normaliser.tokens(word):
            if key[-1].isdecimal():
                parts += _number(key)
            else:
                text = word[start:end] if word[start].isalpha() else key
                parts += [w for run in re.findall(r"\d+|\D+", text) for w in _number(run)]
        return parts

    def _made(self, word: str) -> list[str]:
        key = fold(word)
        if not re.fullmatch(rf"[a-z]{{1,{LONGEST_WORD}}}", key):
            return []
        spelled = " ".join(self._dictionary.listed(letter)[-1] for letter in key)
        if not re.search("[aeiouy]", key):
            return [spelled]
        guessed = self._dictionary.guess(key) or spelled
        return [guessed, spelled] if word.isupper() else [guessed]


def _number(text: str) -> list[str]:
    """Four digits are said in pairs, as years are, and more of them one by one."""
    words = []
    for run in re.findall(r"\d+|^-|\.(?=\d)|[^\d.,:/-]+", text):
        paired = len(run) == 4 and run[2] != "0"
        groups = (
            [run]
            if len(run) < 4 or not run.isdecimal()
            else re.findall(".." if paired else ".", run)
        )
        for group in groups:
            words += re.split(
                "[ -]", {"-": "minus", ".": "point"}.get(group, in_words(group, "en"))
            )
    return words
