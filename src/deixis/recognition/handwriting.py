"""Handwriting, read as known phrases where they fit the ink and freely where they do not.

A spelling's score is its log likelihood under the OCR model. The free reading always scores best,
yet is wrong for nearly half of cursive words, so it pays a price that a known phrase does not.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from deixis.data.ink import Ink
from deixis.recognition.ocr import Frames, key_of, reader
from deixis.recognition.rendering import lines_of, plain_picture, tidy_picture
from deixis.recognition.strokes import paths_of

# Prices are in nats, and fitted to cursive words that were left in or out of a list of 200.
_PRICE, _PRICE_PER_LETTER = 6.0, 1.5
# Neat writing that the model does not doubt is believed: "Mario" is not forced onto "Maria".
_PRICE_WHEN_NEAT, _PRICE_PER_DOUBT = 6.5, 60.0
_USUAL_LIST = 200  # a longer list fits more by chance, and so the price falls with its log
_LEAST_PRICE = 2.5  # also that of a number, where one digit more or less is another number
_MOST_PER_LETTER = 2.75  # a phrase that costs more than this was not written, whatever else fits
_POOR_PER_LETTER = 1.75  # past this, a word that is in no list may well have been written
_CLEAR = 4.0  # a known phrase that costs less gains nothing from a second picture
_FREE_TRUST = 0.95  # times its likelihood, about how often a free reading is right
_SOFTNESS = 1.5  # the model is overconfident on handwriting by about this factor
_LEAST_SPACE = 0.02  # the probability of a space at which one phrase may end and another begin
_SHORTLIST, _SHORTLIST_IN_SEQUENCE = 250, 20  # phrases nearest in spelling, which are then scored
_LONGEST_PHRASE = 8  # words of one phrase within a sequence
_MOST_LINES, _MOST_WORDS, _MOST_READINGS = 12, 60, 8
_FLATTEST = 0.005  # of the ink's size: with no taller stroke, there is no letter
_PLAUSIBLE = 1e-3


class Written(NamedTuple):
    """`sure` means that the text is all known phrases, and fits better than a free reading.
    `poor` means that it fits the ink badly all the same."""

    text: str
    confidence: float
    sure: bool
    poor: bool = False


class _Guess(NamedTuple):
    parts: tuple[str, ...] = ()
    price: float = 0.0  # of its free parts and of its cuts
    known: bool = True

    @property
    def text(self) -> str:
        return " ".join(self.parts)


class _Phrases(NamedTuple):
    keys: list[str]
    spellings: Mapping[str, list[str]]

    def near(self, frames: Frames, count: int) -> list[str]:
        """The keys worth scoring."""
        keys = self.keys
        if len(keys) > count:
            found = process.extract(key_of(frames.text), keys, scorer=fuzz.ratio, limit=count)
            keys = [key for key, _, _ in found]
        return [key for key in keys if len(key) <= len(frames)]

    def spelled(self, key: str, seen: str) -> str:
        """Of phrases that differ only in case, accents or spaces, the one most like the ink."""
        return max(self.spellings[key], key=lambda phrase: fuzz.ratio(phrase, seen))


def read_handwriting(ink: Ink, known: Sequence[str]) -> list[Written]:
    """Readings, best first, with confidences that sum to at most 1. None if no letter is seen.

    A reading is a known phrase as it was given, several of them with spaces between, or has
    words that were read freely. The free reading is left out when it spells a known phrase.
    """
    model, paths = reader(), paths_of(ink)
    tall = any(np.ptp(path.imag) > _FLATTEST for path in paths)
    lines = lines_of(paths) if tall else []
    if not 0 < len(lines) <= _MOST_LINES:
        return []
    phrases = _phrases(tuple(known))
    views = [model.read([tidy_picture(line) for line in lines])]
    guesses = _guesses(views[0], phrases)
    costs = _costs(views, guesses)
    if not any(map(_settled, guesses, costs)):
        views.append(model.read([plain_picture(line) for line in lines]))
        guesses = list(dict.fromkeys(guesses + _guesses(views[1], phrases)))
        costs = _costs(views, guesses)
    return _ranked(dict(zip(guesses, costs, strict=True)), phrases)


@lru_cache(maxsize=8)
def _phrases(known: tuple[str, ...]) -> _Phrases:
    spellings: dict[str, list[str]] = {}
    for phrase in known:
        if key := key_of(phrase):
            spellings.setdefault(key, []).append(phrase)
    return _Phrases(list(spellings), spellings)


def _costs(views: Sequence[Frames], guesses: Sequence[_Guess]) -> list[float]:
    if not guesses:
        return []
    keys = [key_of(guess.text) for guess in guesses]
    each = -np.array([view.scores(keys) for view in views])
    # A known number has to convince in every picture, since one of them may lose its point.
    strict = [g.known and any(map(str.isdigit, key)) for g, key in zip(guesses, keys, strict=True)]
    costs: list[float] = np.where(strict, each.max(axis=0), each.mean(axis=0)).tolist()
    return costs


def _price(text: str, cost: float, phrases: _Phrases) -> float:
    """What a free reading pays on top of its cost."""
    if not any(map(str.isalpha, text)):
        return _LEAST_PRICE
    longest = max(map(len, text.split()))
    price = min(
        _PRICE + _PRICE_PER_LETTER * longest, _PRICE_WHEN_NEAT + _PRICE_PER_DOUBT * max(cost, 0)
    )
    return max(price - math.log(max(len(phrases.keys) / _USUAL_LIST, 1)), _LEAST_PRICE)


def _most_cost(key: str) -> float:
    return _MOST_PER_LETTER * len(key)


def _settled(guess: _Guess, cost: float) -> bool:
    # Tidying goes by the look of words, and may distort a number or a letter or two.
    return guess.known and cost < _CLEAR and sum(map(str.isalpha, guess.text)) > 2


def _guesses(frames: Frames, phrases: _Phrases) -> list[_Guess]:
    seen = frames.text
    if not key_of(seen):
        return []
    whole = [_Guess((phrases.spelled(key, seen),)) for key in phrases.near(frames, _SHORTLIST)]
    return list(dict.fromkeys([*whole, *_sequence(frames, phrases), _Guess((seen,), known=False)]))


def _sequence(frames: Frames, phrases: _Phrases) -> list[_Guess]:
    """The best way to read the ink as several phrases and free words, if it has spaces."""
    cuts = _cuts(frames)
    if not 2 < len(cuts) <= _MOST_WORDS:
        return []
    best = [(0.0, _Guess())]
    for stop in range(1, len(cuts)):
        ways = []
        for start in range(max(stop - _LONGEST_PHRASE, 0), stop):
            so_far, before = best[start]
            gap = -math.log(frames.spaces[cuts[start]]) + 1 if start else 0.0  # a tie stays whole
            cost, part = _part(frames.cut(cuts[start], cuts[stop]), phrases, stop - start)
            parts, price = before.parts + part.parts, before.price + gap + part.price
            ways.append((so_far + gap + cost, _Guess(parts, price, before.known and part.known)))
        best.append(min(ways))
    guess = best[-1][1]
    return [guess] if len(guess.parts) > 1 else []


def _cuts(frames: Frames) -> list[int]:
    """The ends, and the likeliest frame for a space between each two letters that may have one."""
    letters = [k for k, character in enumerate(frames.seen) if key_of(character)]
    pairs = pairwise(letters)
    likeliest = (a + 1 + int(frames.spaces[a + 1 : b].argmax()) for a, b in pairs if b > a + 1)
    return [0, *(k for k in likeliest if frames.spaces[k] > _LEAST_SPACE), len(frames)]


def _part(frames: Frames, phrases: _Phrases, words: int) -> tuple[float, _Guess]:
    """The cheapest single phrase or free reading, and its cost with its price."""
    seen, keys = frames.text, phrases.near(frames, _SHORTLIST_IN_SEQUENCE)
    free, *costs = (-frames.scores([key_of(seen), *keys])).tolist()
    price = _price(seen, free, phrases) * math.sqrt(words)
    cost, key = min(zip(costs, keys, strict=True), default=(math.inf, ""))
    if cost < min(free + price, _most_cost(key)):
        return cost, _Guess((phrases.spelled(key, seen),))
    return free + price, _Guess((seen,), price, known=False)


def _ranked(costs: dict[_Guess, float], phrases: _Phrases) -> list[Written]:
    free = [guess for guess in costs if not guess.known and len(guess.parts) == 1]
    if not free:
        return []
    freest = min(free, key=costs.__getitem__)
    totals = {
        guess: cost + guess.price
        for guess, cost in costs.items()
        if guess not in free and cost < _most_cost(key_of(guess.text))
    }
    # Each phrase of a sequence has already beaten its own free reading, so these get more room.
    parts = len(min(totals, key=totals.__getitem__, default=freest).parts)
    bar = costs[freest] + _price(freest.text, costs[freest], phrases) * parts
    totals[freest] = bar
    least = min(totals.values())
    odds = {guess: math.exp((least - total) / _SOFTNESS) for guess, total in totals.items()}
    whole = sum(odds.values())
    # That no known phrase fits does not make a doubtful free reading right.
    leads = min(totals, key=totals.__getitem__)
    trust = 1.0 if leads.known else _FREE_TRUST * math.exp(-max(costs[leads], 0) / _SOFTNESS)
    readings: dict[str, Written] = {}
    for rank, guess in enumerate(sorted(totals, key=totals.__getitem__)):
        if (rank < _MOST_READINGS and odds[guess] >= _PLAUSIBLE * whole) or guess == freest:
            sure = guess.known and totals[guess] < bar
            poor = costs[guess] > _POOR_PER_LETTER * len(key_of(guess.text))
            reading = Written(guess.text, trust * odds[guess] / whole, sure, poor)
            readings.setdefault(key_of(guess.text), reading)
    return list(readings.values())
