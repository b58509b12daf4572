"""Trains the network of `understanding/analysis/roles.py`."""

from __future__ import annotations

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from deixis.lexicon.encoder import Encoder
from deixis.lexicon.language import load_language
from deixis.understanding.analysis.roles import DILATIONS, Roles, role_inputs
from pretraining.role_labels import Labelled

WIDTH, EPOCHS, BATCH = 96, 5, 48
RATE, DECAY, DROPOUT = 3e-3, 0.1, 0.25

Lesson = tuple[torch.Tensor, torch.Tensor]  # a row for each word: its inputs, its allowed roles


def lesson_of(sentence: Labelled, encoder: Encoder | None) -> Lesson:
    encoded = encoder.encode([word.key for word in sentence.words]) if encoder else None
    inputs = role_inputs(sentence.words, encoded, load_language(sentence.language))
    allowed = [[role in own for role in Roles._fields] for own in sentence.labels]
    return torch.from_numpy(inputs).half(), torch.tensor(allowed)


class Network(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        mixers = {f"mix{n}": nn.Linear(4 * WIDTH, WIDTH) for n in range(len(DILATIONS))}
        self.layers = nn.ModuleDict(
            {"read": nn.Linear(inputs, WIDTH), **mixers, "label": nn.Linear(WIDTH, len(Roles()))}
        )
        self.drop = nn.Dropout(DROPOUT)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        """The sentences of a batch have one length, so nothing is padded."""
        hidden, count = self.layers["read"](inputs).relu(), inputs.shape[1]
        for n, gap in enumerate(DILATIONS):
            seen = self.drop(hidden)
            padded = functional.pad(seen, (0, 0, gap, gap))
            whole = seen.mean(dim=1, keepdim=True).expand_as(seen)
            window = torch.cat([padded[:, :count], seen, padded[:, 2 * gap :], whole], dim=2)
            hidden = hidden + self.layers[f"mix{n}"](window).relu()
        scores: torch.Tensor = self.layers["label"](self.drop(hidden))
        return scores


def train_roles(lessons: Sequence[Lesson], path: Path) -> None:
    torch.manual_seed(0)
    rng, network = random.Random(0), Network(lessons[0][0].shape[1])
    batches = [batch for _ in range(EPOCHS) for batch in _batches(lessons, rng)]
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=len(batches))
    for batch in batches:
        inputs, allowed = (torch.stack(own) for own in zip(*batch, strict=True))
        logs = network(inputs.float()).log_softmax(dim=2)
        loss = -logs.masked_fill(~allowed, -1e4).logsumexp(dim=2).mean(dim=1).sum() / BATCH
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    weights = network.layers.state_dict()
    np.savez(path, **{name: own.numpy().T.astype(np.float16) for name, own in weights.items()})


def _batches(lessons: Sequence[Lesson], rng: random.Random) -> list[list[Lesson]]:
    by_length: dict[int, list[Lesson]] = {}
    for lesson in rng.sample(lessons, len(lessons)):
        by_length.setdefault(len(lesson[0]), []).append(lesson)
    batches = [
        own[at : at + BATCH] for own in by_length.values() for at in range(0, len(own), BATCH)
    ]
    return rng.sample(batches, len(batches))
