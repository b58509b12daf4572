"""Trains the matrix of `understanding/tagging/slot_names.py`: a softmax over all slots' names."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from deixis.lexicon.encoder import Encoder
from deixis.lexicon.language import Language
from deixis.understanding.tagging.slot_names import name_vector
from pretraining.cases import Case

MOST_VALUES = 60  # of one slot in one fold, so that the rare names count
EPOCHS, BATCH, RATE, DECAY, DROPOUT = 6, 256, 0.08, 0.0125, 0.2

Named = tuple[np.ndarray, str]  # the mean vector of a value's words, and its slot


def named_values(cases: Sequence[Case], language: Language, encoder: Encoder) -> Iterator[Named]:
    counts, seen = Counter[str](), set()
    for case in random.Random(0).sample(cases, len(cases)):
        keys, spans = list[str](), []
        for piece in case.pieces:
            words, slot = language.normaliser.words(piece.text), piece.label.partition(":")[0]
            if slot and words and counts[slot] < MOST_VALUES and (slot, words) not in seen:
                spans.append((slice(len(keys), len(keys) + len(words)), slot))
                counts[slot] += 1
                seen.add((slot, words))
            keys += words
        if spans:
            vectors = encoder.encode(keys).words.reshape(len(keys), -1)
            yield from ((vectors[span].mean(axis=0), slot) for span, slot in spans)


def train_names(values: Sequence[Named], encoder: Encoder, path: Path) -> None:
    torch.manual_seed(0)
    slots = {slot: n for n, slot in enumerate(sorted({slot for _, slot in values}))}
    names = torch.from_numpy(np.stack([name_vector(slot, encoder) for slot in slots]))
    vectors = torch.from_numpy(np.stack([vector for vector, _ in values]))
    answers = torch.tensor([slots[slot] for _, slot in values])
    usual = torch.bincount(answers).log()  # so that the matrix need not learn which are common
    matrix = torch.zeros(vectors.shape[1], names.shape[1], requires_grad=True)
    optimiser = torch.optim.AdamW([matrix], RATE, weight_decay=DECAY)
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(values)).split(BATCH):
            scores = functional.dropout(vectors[rows], DROPOUT) @ matrix @ names.T + usual
            optimiser.zero_grad()
            functional.cross_entropy(scores, answers[rows]).backward()
            optimiser.step()
    np.save(path, matrix.detach().numpy().astype(np.float16))
