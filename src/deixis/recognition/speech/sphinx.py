"""pocketsphinx, the embedded English engine, searching the language model's network."""

from __future__ import annotations

import math
import threading
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pocketsphinx import Decoder, FsgModel, get_model_path

from deixis.data.arrays import Floats
from deixis.data.audio import PHONES
from deixis.recognition.speech.hypotheses import Hypothesis, Timed
from deixis.recognition.speech.language_model import LanguageModel
from deixis.recognition.speech.pronunciation import Dictionary, Pronouncer
from deixis.recognition.speech.sphinx_network import PHONE, Network

FRAME_SECONDS = 0.01
LANGUAGE_WEIGHT = 6.5
# Wider than its defaults, which lose every path in noise.
SEARCH = {"beam": 1e-80, "pbeam": 1e-80, "wbeam": 1e-60, "bestpath": False}
MOST_WORDS = 100_000  # contexts add words to a decoder for good, so it is then made anew


class Decoded(NamedTuple):
    """`words` has `PHONE` for each sound that no word fits."""

    words: tuple[Timed, ...]
    fits: tuple[tuple[str, int, float], ...]


@cache
def load_dictionary() -> Dictionary:
    return Dictionary(Path(get_model_path("en-us/cmudict-en-us.dict")).read_text("utf-8"))


class Sphinx:
    """A decoder holds the utterance that it is working on, so threads take turns."""

    def __init__(self, pronunciations: Mapping[str, Sequence[str]]) -> None:
        self._pronouncer = Pronouncer(load_dictionary(), pronunciations)
        self._lock = threading.Lock()
        self._renew()

    def _renew(self) -> None:
        self._decoder = Decoder(lm=None, dict=None, loglevel="FATAL", **SEARCH)
        self._model: LanguageModel | None = None
        self._names: dict[str, list[str]] = {PHONE: [f"p{phone}" for phone in PHONES]}
        self._words = dict.fromkeys(self._names[PHONE], PHONE)
        for phone in PHONES:
            self._decoder.add_word(f"p{phone}", phone, False)

    def decode(self, samples: Floats, model: LanguageModel) -> Decoded:
        with self._lock:
            if model is not self._model:
                self._prepare(model)
            segments = _run(self._decoder, samples)
            words = tuple(
                _timed(s, self._words[s.word]) for s in segments if s.word in self._words
            )
            fits = tuple((self._words.get(s.word, s.word), s.end_frame - s.start_frame + 1, math.log(max(s.ascore, 1e-300))) for s in segments)
            return Decoded(words, fits)

    def _prepare(self, model: LanguageModel) -> None:
        if len(self._words) > MOST_WORDS:
            self._renew()
        network, logs = Network(model), self._decoder.logmath
        grammar = FsgModel("commands", logs, LANGUAGE_WEIGHT, network.size)
        grammar.set_start_state(network.start)
        grammar.set_final_state(network.final)
        numbers: dict[str, int] = {}
        for source, target, chance, word in network.arcs:
            score = round(LANGUAGE_WEIGHT * logs.log(min(chance, 1.0)))
            if not word:
                grammar.null_trans_add(source, target, score)
            for name in self._named(word) if word else ():
                if name not in numbers:
                    numbers[name] = grammar.word_add(name)
                grammar.trans_add(source, target, score, numbers[name])
        self._decoder.add_fsg("commands", grammar)
        self._decoder.activate_search("commands")
        self._model = model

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


def _timed(segment: Any, text: str) -> Timed:
    return Timed(text, segment.start_frame * FRAME_SECONDS, (segment.end_frame + 1) * FRAME_SECONDS)
