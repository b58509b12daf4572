"""The one normaliser, for examples, lists and input alike.

It folds case and accents, drops apostrophes inside a word, splits at hyphens and keeps offsets,
so that free text can be handed back as it was spelled.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

APOSTROPHES = "'’‘ʼ`´"
_MARKS = "\u0300-\u036f\u00ad\u200b-\u200d\u2060\ufeff"  # combining accents; invisible joiners
_LETTER = rf"[^\W\d_{APOSTROPHES}]"
_TAIL = rf"(?:[^\W_{APOSTROPHES}]|[{_MARKS}])*"
_TOKEN = re.compile(
    # A sign counts only where it cannot be a hyphen. "1,200", "2.5", "12:30", "1/2" stay whole.
    rf"\d{{4}}-\d\d-\d\d|(?:(?<![\w)\-])[-−])?(?:(?<![\w.,])[.,])?\d+(?:[.,:/\u202f\u00a0]\d+)*"
    rf"|{_LETTER}{_TAIL}(?:[{APOSTROPHES}]{_LETTER}{_TAIL})*"
    r"|[%&°+#@=$¢€£¥₹₩₽₺₪₴₦₱₫℃℉×÷<>*\u2600-\u27bf\U0001f300-\U0001faff]"
)
_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")
_NAME_PARTS = re.compile(r"[A-Z]+(?![^\W\dA-Z_])|[A-Z]?[^\W\dA-Z_]+|\d+")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "ı": "i", "−": "-"})


class Token(NamedTuple):
    """A normalised word, and where it stands in the original text."""

    word: str
    start: int
    end: int


@lru_cache(maxsize=65_536)
def fold(spelling: str) -> str:
    """One word without its case, accents and apostrophes."""
    if spelling.isascii() and spelling.isalnum():
        return spelling.lower()
    plain = unicodedata.normalize("NFKD", _APOSTROPHE.sub("", spelling)).casefold()
    kept = (c for c in plain if unicodedata.category(c) not in ("Mn", "Cf", "Zs"))
    return "".join(kept).translate(_LIGATURES)


def is_plain(text: str) -> bool:
    """Whether it has only ASCII letters and spaces, so that its words need only lower case."""
    return text.isascii() and text.replace(" ", "").isalpha()


def name_words(name: str) -> list[str]:
    """The words of an identifier such as TurnOn or lights_on, in lower case."""
    return [part.lower() for part in _NAME_PARTS.findall(name)]


@dataclass(frozen=True, slots=True)
class Normaliser:
    """Splits the text of one language into normalised words."""

    elisions: frozenset[str] = frozenset()  # words that an apostrophe ends, as the "l" of "l'eau"
    symbols: Mapping[str, str] = field(default_factory=dict)  # "%" is read as "percent"

    def tokens(self, text: str) -> list[Token]:
        found = []
        for match in _TOKEN.finditer(text):
            start, end = match.span()
            while self.elisions and (cut := _APOSTROPHE.search(text, start, end)):
                head = fold(text[start : cut.start()])
                if head not in self.elisions:
                    break
                found.append(Token(head, start, cut.end()))
                start = cut.end()
            if word := fold(text[start:end]):
                found.append(Token(self.symbols.get(word, word), start, end))
        return found

    def words(self, text: str) -> tuple[str, ...]:
        if is_plain(text):
            return tuple(text.lower().split())
        return tuple(token.word for token in self.tokens(text))
