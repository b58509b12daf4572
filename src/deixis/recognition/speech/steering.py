"""Scores a transcript by the class bigrams while Whisper is still spelling it.

The score is a density ratio (McDermott, Sak and Variani 2019): how much likelier the language
model makes the text than a general model would. Following letters, not tokens, makes it blind to
case, punctuation and the way a word is cut into tokens.
"""

from __future__ import annotations

import math
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from deixis.grammar.ngrams import BEGIN, END, FREE
from deixis.recognition.speech.language_model import LanguageModel
from deixis.recognition.speech.numerals import in_words
from deixis.recognition.speech.phrases import Spellings

# What the general model pays for a letter. It is about what a command language pays too: any more
# and Whisper is rewarded for making up words of the grammar.
LETTER_NATS = 0.25
_ANY = ""  # the history that backing off leads to


class _Thread(NamedTuple):
    """One reading of the latest letters: part of a listed phrase, or else of a free word."""

    spellings: Spellings | None
    token: str  # its class; a word of the grammar is named by the spellings instead
    prefix: str = ""


class Steering:
    def __init__(self, model: LanguageModel) -> None:
        self.model = model
        self._openings: dict[str, list[tuple[_Thread, float]]] = {}

    def start(self) -> Prefix:
        return self.after({BEGIN: 1.0}, defaultdict(float), 0.0, "")

    def after(
        self, histories: dict[str, float], threads: dict[_Thread, float], scale: float, text: str
    ) -> Prefix:
        """Between two words: the threads that go on, and those that each history opens."""
        bigrams = self.model.bigrams
        backoff = sum(weight * bigrams.backoff[h] for h, weight in histories.items())
        for history, weight in (*histories.items(), (_ANY, backoff)):
            for thread, chance in self._opened(history) if weight else ():
                threads[thread] += weight * chance
        ending = sum(weight * bigrams.chance(h, END) for h, weight in histories.items())
        return Prefix(self, threads, scale, text, ending)

    def _opened(self, history: str) -> list[tuple[_Thread, float]]:
        if history not in self._openings:
            model = self.model
            chances = model.bigrams.follow[history] if history else model.bigrams.unigrams
            opened, words = [], []
            for token, chance in chances.items():
                if own := model.classes.get(token):
                    opened += [(_Thread(m.spellings, token), chance * s) for m, s in own.lists]
                    opened += [(_Thread(None, token), chance * own.free)] if own.free else []
                elif token == FREE:
                    opened.append((_Thread(None, FREE), chance))
                elif token != END:
                    words.append((token, chance, token))
            opened.append((_Thread(Spellings.of(words, model.language), ""), 1.0))
            self._openings[history] = opened
        return self._openings[history]


class Prefix:
    """The beginning of a transcript. `score` is its log ratio, looking ahead to whole phrases."""

    def __init__(
        self,
        steering: Steering,
        threads: dict[_Thread, float],
        scale: float,
        text: str,
        ending: float = 0.0,
    ) -> None:
        self._steering, self.text = steering, text
        total, alive = ending, {}
        for thread, weight in threads.items():
            if mass := weight * (thread.spellings.beyond(thread.prefix) if thread.spellings else 1):
                total, alive[thread] = total + mass, weight
        self._threads = {thread: weight / total for thread, weight in alive.items()}
        self.score = scale + math.log(total) if total > 0 else -math.inf
        self._ending = scale + math.log(ending) if ending else -math.inf

    @property
    def final_score(self) -> float:
        return self._closed._ending

    @property
    def final_text(self) -> str:
        return self._closed.text

    def extended(self, letters: str) -> Prefix:
        prefix = self
        for n, run in enumerate(letters.split(" ")):
            prefix = prefix._closed if n else prefix
            prefix = prefix._spelling(run) if run else prefix
        return prefix

    def _spelling(self, run: str) -> Prefix:
        gain = LETTER_NATS * len(run)
        general = math.exp(-gain)
        threads = {
            (_Thread(t.spellings, t.token, t.prefix + run) if t.spellings else t): (
                weight if t.spellings else weight * general
            )
            for t, weight in self._threads.items()
        }
        return Prefix(self._steering, threads, self.score + gain, self.text + run)

    @cached_property
    def _closed(self) -> Prefix:
        """With the last word ended."""
        if self.text[-1:] in ("", " "):
            return self
        histories: dict[str, float] = defaultdict(float)
        threads: dict[_Thread, float] = defaultdict(float)
        for thread, weight in self._threads.items():
            if thread.spellings:
                threads[thread._replace(prefix=thread.prefix + " ")] = weight
                for _, chance, token in thread.spellings.ending(thread.prefix + " "):
                    histories[token or thread.token] += weight * chance
            else:
                own = self._steering.model.classes.get(thread.token)
                threads[thread] = weight * own.goes_on if own else 0.0
                histories[thread.token] += weight - threads[thread]
        before, space, word = self.text.rpartition(" ")
        word = in_words(word, self._steering.model.language.code)  # "12" is "twelve" from here on
        return self._steering.after(histories, threads, self.score, f"{before}{space}{word} ")
