"""pocketsphinx, the embedded English engine, searching the language model's network."""

from __future__ import annotations

import math
import threading
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.audio import PHONES, RATE
from deixis.lexicon.language import Language
from deixis.recognition.speech.extras import require
from deixis.recognition.speech.hypotheses import Hypothesis, Timed
from deixis.recognition.speech.language_model import LanguageModel
from deixis.recognition.speech.near_words import NearWords
from deixis.recognition.speech.pronunciation import Dictionary, Pronouncer
from deixis.recognition.speech.sphinx_network import PHONE, Arc, Network

FRAME_SECONDS = 0.01
LANGUAGE_WEIGHT = 6.5
# Wider than its defaults, which lose every path in noise.
SEARCH = {"beam": 1e-60, "pbeam": 1e-60, "wbeam": 1e-40, "bestpath": False}
MOST_WORDS = 100_000  # contexts add words to a decoder for good, so it is then made anew
SCORE_SCALE = 1024  # it reports acoustic log likelihoods divided by this
# A misfit is how far the words' sounds score below the best sounds, in nats a frame.
WORST_MISFIT = 4.5  # past this, the words were mostly forced onto other speech
SHORTEST_WORD = 0.25  # seconds; fewer stray phones than this are a noise
# The weight of a near word against the language's own, if it is as common. The sounds' scores are
# far too sure, so with more, accents lose to near words.
NEAR_CHANCE = 1e-5


@cache
def load_dictionary() -> Dictionary:
    path = _package().get_model_path("en-us/cmudict-en-us.dict")
    return Dictionary(Path(path).read_text("utf-8"))


@cache
def load_near_words() -> NearWords:
    package = _package()
    logs, path = package.LogMath(), package.get_model_path("en-us/en-us.lm.bin")
    general = package.NGramModel(package.Config(loglevel="FATAL"), logs, path)
    return NearWords(load_dictionary().entries(), lambda w: logs.log_to_ln(general.prob([w])))


class Sphinx:
    """A decoder holds the utterance that it is working on, so threads take turns."""

    def __init__(self, pronunciations: Mapping[str, Sequence[str]]) -> None:
        self._pronouncer = Pronouncer(load_dictionary(), pronunciations)
        self._lock = threading.Lock()
        self._renew()

    def draft(self, samples: Floats, model: LanguageModel) -> Hypothesis:
        """The likeliest sentence of the grammar's own bigrams, whatever was said."""
        return Hypothesis(self._decode(samples, model, closed=True)[0])

    def transcribe(self, samples: Floats, model: LanguageModel) -> Hypothesis:
        """Where no word of the language fits, its general model of English says what was said."""
        (decoded, misfit), words = self._decode(samples, model, closed=False), list[Timed]()
        if misfit > WORST_MISFIT:
            return Hypothesis(())
        decoded = self._contested(samples, decoded, model.language)
        for free, group in groupby(decoded, lambda word: word.text == PHONE):
            run = list(group)
            if not free:
                words += run
            elif sum(phone.end - phone.start for phone in run) >= SHORTEST_WORD:
                words += self._dictation(samples, run[0].start, run[-1].end)
        return Hypothesis(tuple(words))

    def _contested(
        self, samples: Floats, words: Sequence[Timed], language: Language
    ) -> tuple[Timed, ...]:
        """Marks each word that loses to a near one when the sentence is heard again with them."""
        arcs = []
        for n, word in enumerate(words):
            arcs.append(Arc(n, n + 1, 1.0, word.text))
            ways = () if word.text == PHONE else tuple(self._pronouncer.phones(word.text))
            if ways and word.text.lower() not in language.roles:
                near = load_near_words().of(word.text.lower(), ways)
                arcs += [Arc(n, n + 1, NEAR_CHANCE * odds, v) for v, odds in near.items()]
        if len(arcs) == len(words):
            return tuple(words)
        with self._lock:
            self._decoder.add_fsg("near", self._grammar(arcs, len(words) + 1, 0, len(words)))
            self._decoder.activate_search("near")
            again = [
                self._words[s.word] for s in _run(self._decoder, samples) if s.word in self._words
            ]
        if len(again) != len(words):  # the search lost its way
            return tuple(words)
        return tuple(w._replace(doubtful=w.text != v) for w, v in zip(words, again, strict=True))

    @cached_property
    def _general(self) -> Any:
        return _package().Decoder(loglevel="FATAL")

    def _dictation(self, samples: Floats, start: float, end: float) -> list[Timed]:
        with self._lock:
            segments = _run(self._general, samples[round(start * RATE) : round(end * RATE)])
        return [_timed(s, s.word.partition("(")[0], start) for s in segments if s.word[0].isalpha()]

    def _renew(self) -> None:
        self._decoder = _package().Decoder(lm=None, dict=None, loglevel="FATAL", **SEARCH)
        self._models: dict[str, LanguageModel] = {}  # that each search was built from
        self._names: dict[str, list[str]] = {PHONE: [f"p{phone}" for phone in PHONES]}
        self._words = dict.fromkeys(self._names[PHONE], PHONE)
        for phone in PHONES:
            self._decoder.add_word(f"p{phone}", phone, False)

    def _decode(
        self, samples: Floats, model: LanguageModel, closed: bool
    ) -> tuple[tuple[Timed, ...], float]:
        """The words, with `PHONE` for each sound that none fits, and their misfit."""
        with self._lock:
            if len(self._words) > MOST_WORDS:
                self._renew()
            search = "closed" if closed else "open"
            if self._models.get(search) is not model:
                network = Network(model, closed)
                grammar = self._grammar(network.arcs, network.size, network.start, network.final)
                self._decoder.add_fsg(search, grammar)
                self._models[search] = model
            self._decoder.activate_search(search)
            segments = [s for s in _run(self._decoder, samples) if s.word in self._words]
            words = tuple(_timed(segment, self._words[segment.word]) for segment in segments)
        loss = -SCORE_SCALE * sum(math.log(max(s.ascore, 1e-300)) for s in segments)
        return words, loss / max(sum(s.end_frame - s.start_frame + 1 for s in segments), 1)

    def _grammar(self, arcs: Sequence[Arc], size: int, start: int, final: int) -> Any:
        logs = self._decoder.logmath
        grammar = _package().FsgModel("commands", logs, LANGUAGE_WEIGHT, size)
        grammar.set_start_state(start)
        grammar.set_final_state(final)
        numbers: dict[str, int] = {}
        for source, target, chance, word in arcs:
            score = round(LANGUAGE_WEIGHT * logs.log(min(chance, 1.0)))
            if not word:
                grammar.null_trans_add(source, target, score)
            for name in self._named(word) if word else ():
                if name not in numbers:
                    numbers[name] = grammar.word_add(name)
                grammar.trans_add(source, target, score, numbers[name])
        return grammar

    def _named(self, word: str) -> list[str]:
        """The decoder's name for each pronunciation, since its own syntax limits what a word is."""
        if word not in self._names:
            self._names[word] = []
            for phones in self._pronouncer.phones(word):
                name = f"w{len(self._words)}"
                self._decoder.add_word(name, phones, False)
                self._names[word].append(name)
                self._words[name] = word
        return self._names[word]


def _run(decoder: Any, samples: Floats) -> list[Any]:
    decoder.reinit_feat()  # or its estimate of the noise would carry over from the last utterance
    decoder.start_utt()
    decoder.process_raw((samples * 32767).astype(np.int16).tobytes(), full_utt=True)
    decoder.end_utt()
    return list(decoder.seg() or ())


def _timed(segment: Any, text: str, origin: float = 0.0) -> Timed:
    start, end = segment.start_frame * FRAME_SECONDS, (segment.end_frame + 1) * FRAME_SECONDS
    return Timed(text, origin + start, origin + end)


def _package() -> Any:
    return require("pocketsphinx", "hearing English speech", "speech")
