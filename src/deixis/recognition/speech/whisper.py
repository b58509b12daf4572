"""Runs Whisper (Radford et al. 2023) from its official weights, one token at a time."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.audio import RATE
from deixis.lexicon.runtime import open_session
from deixis.recognition.speech import whisper_graphs as graphs
from deixis.recognition.speech.whisper_graphs import HEAD_WIDTH, HEADS, HEARD, MELS, PAST

FRAME, HOP = 400, 160  # samples
POSITION_SECONDS = 2 * HOP / RATE
MOST_PROMPT_TOKENS = 190  # the decoder has 448 places, and the longest transcript needs the rest


class Whisper:
    """It keeps nothing of an utterance, so threads can share it."""

    def __init__(self, weights_file: str, tokenizer_file: str) -> None:
        from safetensors import safe_open
        from tokenizers import Tokenizer

        def weights(name: str) -> Floats:
            # Opened anew for each, or the whole mapped file would count as memory in use.
            with safe_open(weights_file, "numpy") as file:
                tensor: Floats = file.get_tensor(f"model.{name}")
            return tensor

        self.tokenizer = cast(Any, Tokenizer.from_file(tokenizer_file))
        self.end: int = self.tokenizer.token_to_id("<|endoftext|>")  # text tokens lie below it
        self.start: int = self.tokenizer.token_to_id("<|startoftranscript|>")
        self.no_speech: int = self.tokenizer.token_to_id("<|nocaptions|>")
        self._output = open_session(graphs.output_graph(weights))
        self._encoder = open_session(graphs.encoder_graph(weights))
        self._decoder = open_session(graphs.decoder_graph(weights))
        self._audio_positions = weights("encoder.embed_positions.weight")
        self._positions = weights("decoder.embed_positions.weight")
        self._table = weights("decoder.embed_tokens.weight").astype(np.float16)  # as trained

    def tokens(self, text: str) -> list[int]:
        found = self.tokenizer.encode(f" {text}", add_special_tokens=False).ids
        return [token for token in found if token < self.end]

    def opening(self, language: str, prompt: str) -> list[int]:
        """The tokens that come before a transcript."""
        task = f"<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>"
        start: list[int] = self.tokenizer.encode(task, add_special_tokens=False).ids
        if not prompt:
            return start
        words = self.tokens(prompt)[-MOST_PROMPT_TOKENS:]
        return [self.tokenizer.token_to_id("<|startofprev|>"), *words, *start]

    def encode(self, samples: Floats, seconds: float) -> dict[str, Floats]:
        """The audio as the decoder attends to it, padded with silence to a window this long."""
        count = min(round(seconds / POSITION_SECONDS), len(self._audio_positions))
        inputs = {
            "mels": log_mels(samples, 2 * count)[None],
            "positions": self._audio_positions[:count],
        }
        return dict(zip(HEARD, self._encoder.run(None, inputs), strict=True))

    def decode(
        self, tokens: Sequence[int], places: Sequence[int], mask: Floats, memory: dict[str, Floats]
    ) -> tuple[Floats, Floats]:
        """The tokens' states and their attention to the audio. `memory` takes the tokens in."""
        embedded = self._table[list(tokens)] + self._positions[list(places)]
        states, attention, *past = self._decoder.run(
            None, {"embedded": embedded, "mask": mask, **memory}
        )
        memory.update(zip(PAST, past, strict=True))
        return states, attention

    def next_tokens(self, states: Floats) -> Floats:
        """For each state, the log probability of every token."""
        chances: Floats = self._output.run(None, {"states": states})[0]
        return chances


class Transcripts:
    """A tree of tokens that grows over one stretch of audio. A node is a place in the memory."""

    def __init__(self, whisper: Whisper, heard: dict[str, Floats], opening: Sequence[int]) -> None:
        self._whisper = whisper
        empty = [(HEADS, HEAD_WIDTH, 0), (HEADS, 0, HEAD_WIDTH)] * (len(PAST) // 2)
        self._memory = heard | {
            n: np.zeros(s, np.float32) for n, s in zip(PAST, empty, strict=True)
        }
        self._lines: list[list[int]] = []  # each node's ancestors, and itself
        self._states: list[Floats] = []
        self._attention: list[Floats] = []
        self.root = len(opening) - 1
        self.grow(range(-1, self.root), opening)
        self._start = opening.index(whisper.start)

    def __len__(self) -> int:
        return len(self._lines)

    @property
    def no_speech(self) -> float:
        """Its chance, which Whisper gives in place of the language."""
        return float(np.exp(self.next_tokens([self._start])[0, self._whisper.no_speech]))

    def grow(self, parents: Sequence[int], tokens: Sequence[int]) -> range:
        """Adds a token under each parent, which may be one of the new nodes."""
        nodes = range(len(self._lines), len(self._lines) + len(tokens))
        mask = np.full((len(nodes), nodes.stop), -np.inf, np.float32)
        for row, (node, parent) in enumerate(zip(nodes, parents, strict=True)):
            self._lines.append([*(self._lines[parent] if parent >= 0 else ()), node])
            mask[row, self._lines[node]] = 0
        places = [len(self._lines[node]) - 1 for node in nodes]
        states, attention = self._whisper.decode(tokens, places, mask, self._memory)
        self._states.extend(states)
        self._attention.extend(attention.swapaxes(0, 1))
        return nodes

    def next_tokens(self, nodes: Sequence[int]) -> Floats:
        """What may follow each node."""
        return self._whisper.next_tokens(np.stack([self._states[node] for node in nodes]))

    def listening(self, node: int) -> float:
        """The moment, in seconds, at which the token after this node is listened for."""
        return float(np.median(self._attention[node].argmax(axis=1))) * POSITION_SECONDS

    def attention(self, node: int) -> Floats:
        """(token, head, position): where each token up to the end of this line was listened for."""
        return np.stack([self._attention[n] for n in self._lines[node][self.root :]])


def log_mels(samples: Floats, frames: int) -> Floats:
    padded = np.zeros(frames * HOP, np.float32)
    padded[: len(samples)] = samples[: len(padded)]
    padded = np.pad(padded, FRAME // 2, "reflect")
    windows = np.lib.stride_tricks.sliding_window_view(padded, FRAME)[::HOP][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(FRAME + 1)[:-1].astype(np.float32))) ** 2
    levels = np.log10(np.maximum(_mel_filters() @ power.T, 1e-10))
    scaled: Floats = (np.maximum(levels, levels.max() - 8) + 4) / 4
    return scaled


@cache
def _mel_filters() -> Floats:
    """Slaney's: linear up to 1 kHz, which is 15 mels, logarithmic above, and of equal area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, MELS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(FRAME, 1 / RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, c, (0, 2 / (c[2] - c[0]), 0)) for c in corners], np.float32)
