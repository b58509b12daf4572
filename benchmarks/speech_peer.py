"""The peer for speech: Whisper base with a vocabulary prompt, followed by slot spotting.

It runs as faster-whisper does by default (CTranslate2, a 30 s window, a beam of 5), in 8-bit
arithmetic on one thread. Only the spectrogram is computed by Deixis's code.
"""

from __future__ import annotations

import re
import tempfile
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from deixis.data.arrays import Floats
from deixis.lexicon.keys import in_digits
from deixis.lexicon.language import load_language
from deixis.recognition.speech.whisper import log_mels
from deixis.recognition.speech.whisper_graphs import HEADS, LAYERS

BEAM = 5
FRAMES = 3000
MOST_TOKENS = 60
SPELLINGS = {"oz": "ounce", "ounces": "ounce", "shots": "shot", "ice": "iced", "roasted": "roast"}


class Peer:
    def __init__(self, weights: str, tokenizer: str, values: Mapping[str, Sequence[str]]) -> None:
        self._tokenizer, self._values = Tokenizer.from_file(tokenizer), values
        with tempfile.TemporaryDirectory() as folder:
            _convert(load_file(weights), self._tokenizer, folder)
            self._model = ctranslate2.models.Whisper(folder, compute_type="int8", intra_threads=1)
        # Every word of every list, in the shortest value that has it.
        phrases: list[str] = []
        for value in sorted((v for own in values.values() for v in own), key=len):
            if not set(value.split()) <= set(" ".join(phrases).split()):
                phrases.append(value)
        task = "<|startoftranscript|><|en|><|transcribe|><|notimestamps|>"
        prompt = f"<|startofprev|> {', '.join(phrases)}.{task}"
        self._prompt = self._tokenizer.encode(prompt, add_special_tokens=False).ids

    def transcribe(self, samples: Floats) -> str:
        features = np.ascontiguousarray(log_mels(samples, FRAMES)[None])
        (found,) = self._model.generate(
            ctranslate2.StorageView.from_array(features),
            [self._prompt],
            beam_size=BEAM,
            max_length=2 * (len(self._prompt) + MOST_TOKENS),
        )
        return str(self._tokenizer.decode(found.sequences_ids[0]))


def spot(text: str, values: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """The listed values in a transcript. A longer one takes its words from a shorter one."""
    rest, slots = _plain(text), {}
    named = [(_plain(value), slot, value) for slot, own in values.items() for value in own]
    for words, slot, value in sorted(named, key=lambda row: -len(row[0])):
        if words in rest and slot not in slots:
            slots[slot], rest = value, rest.replace(words, " | ", 1)
    return slots


def _plain(text: str) -> str:
    english = load_language("en")
    words = in_digits(english.normaliser.words(text), english)
    return f" {' '.join(SPELLINGS.get(word, word) for word in words)} "


def _convert(tensors: Mapping[str, Floats], tokenizer: Tokenizer, folder: str) -> None:
    def fill(spec: Any, *names: str) -> None:
        weights = [tensors[f"model.{name}.weight"] for name in names]
        biases = [
            tensors.get(f"model.{name}.bias", np.zeros(len(weight), np.float32))
            for name, weight in zip(names, weights, strict=True)
        ]
        fields = ("gamma", "beta") if hasattr(spec, "gamma") else ("weight", "bias")
        for field, parts in zip(fields, (weights, biases), strict=True):
            setattr(spec, field, np.concatenate(parts))

    spec = WhisperSpec(LAYERS, HEADS, LAYERS, HEADS)
    for side, name in ((spec.encoder, "encoder"), (spec.decoder, "decoder")):
        side.position_encodings.encodings = tensors[f"model.{name}.embed_positions.weight"]
        fill(side.layer_norm, f"{name}.layer_norm")
        for n, layer in enumerate(side.layer):
            _fill_layer(layer, f"{name}.layers.{n}", fill)
    fill(spec.encoder.conv1, "encoder.conv1")
    fill(spec.encoder.conv2, "encoder.conv2")
    table = tensors["model.decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = table
    vocabulary = [tokenizer.id_to_token(n) or f"<|{n}|>" for n in range(len(table))]
    spec.register_vocabulary(vocabulary)
    spec.config.lang_ids = [n for n, t in enumerate(vocabulary) if re.fullmatch(r"<\|\w\w\|>", t)]
    spec.config.suppress_ids, spec.config.alignment_heads = [], []
    spec.config.suppress_ids_begin = [tokenizer.token_to_id(t) for t in ("Ġ", "<|endoftext|>")]
    spec.validate()
    spec.optimize("int8")
    spec.save(folder)


def _fill_layer(layer: Any, name: str, fill: Callable[..., None]) -> None:
    blocks = [(layer.self_attention, "self_attn", ("qkv", ["out"]))]
    if hasattr(layer, "attention"):
        blocks.append((layer.attention, "encoder_attn", ("q", "kv", ["out"])))
    for attention, kind, groups in blocks:
        fill(attention.layer_norm, f"{name}.{kind}_layer_norm")
        for linear, group in zip(attention.linear, groups, strict=True):
            fill(linear, *(f"{name}.{kind}.{part}_proj" for part in group))
    fill(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    fill(layer.ffn.linear_0, f"{name}.fc1")
    fill(layer.ffn.linear_1, f"{name}.fc2")
