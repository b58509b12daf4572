"""Distils the published encoder into a small one, and tunes that for commands.

Each step takes one episode. The words of its first half fit a linear head in closed form, and the
encoder learns to make that head right about the second half (Bertinetto et al. 2019), which is
what `learn` will ask of it. The published encoder's vectors hold it to what it knew before.
"""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from deixis.lexicon.downloads import Pretrained, fetch
from deixis.lexicon.encoder import PIECES_A_WORD, TABLE, Edges
from pretraining.episodes import PAIRS, Episodes, Sentence, Words
from pretraining.transformer import Batch, Outputs, Student, Transformer

UNKNOWN = -100  # a label that no loss looks at
RIDGE, SHARPNESS = 0.5, 8.0  # of the linear head
HEAD_SCALE = 12.0  # the heads read unit vectors, and would learn too slowly without it
TEMPERATURE = 0.1
WARM_UP = 0.05  # of the steps


@dataclass(frozen=True)
class Recipe:
    """The weights of the losses, and which of the published layers are kept and imitated."""

    layers: tuple[int, ...] = (0, 1, 2, 3)
    imitated: int = 4  # the published layer whose word vectors it is tied to
    inner: int = 1024  # units of each feed-forward network, of the published 1536
    rate: float = 3e-4
    babble: int = 8  # sentences of each step
    few_shot: float = 1.0
    edges: float = 1.0
    names: float = 0.3
    intents: float = 0.1
    word_tie: float = 1.5
    sentence_tie: float = 10.0


class Published:
    """A published encoder, with its tokenizer and its table of pieces."""

    def __init__(self, model: Pretrained, tap: int) -> None:
        weights_file, self.tokenizer_file = fetch(model, None, "rebuild nothing")
        self.weights = load_file(weights_file)
        self.table = self.weights[TABLE]
        self._tokenizer = Tokenizer.from_file(str(self.tokenizer_file))
        self._tokenizer.no_padding()
        self._ends = self._tokenizer.encode("").ids
        depth = sum(name.endswith("attention.self.query.bias") for name in self.weights)
        self.network = Transformer(self.weights, range(depth), tap).requires_grad_(False)
        self.network.layers.bfloat16()
        for layer in self.network.layers:
            layer.attended_norm.float(), layer.output_norm.float()
        self.pieces = cache(self._pieces)

    def _pieces(self, word: str) -> list[int]:
        ids = self._tokenizer.encode(word, add_special_tokens=False).ids
        return ids[:PIECES_A_WORD] or self._ends[:1]

    def vocabulary(self, most: int) -> list[str]:
        """Its commonest pieces that are words of the Latin alphabet."""
        decoded = (self._tokenizer.decode([n]) for n in range(self._tokenizer.get_vocab_size()))
        words = (w for w in decoded if len(w) > 2 and w.isalpha() and w.islower() and max(w) < "ƀ")
        return list(dict.fromkeys(words))[:most]

    def batch(self, sentences: Sequence[Words]) -> Batch:
        ids, words, lengths, count = list[int](), list[int](), list[int](), 0
        for sentence in sentences:
            own = [(n, i) for n, w in enumerate(sentence, count + 1) for i in self.pieces(w)]
            ids += [self._ends[0], *(i for _, i in own), self._ends[1]]
            words += [0, *(n for n, _ in own), 0]
            lengths.append(len(own) + 2)
            count += len(sentence)
        present = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
        return Batch(self.table[ids], present, present.nonzero()[:, 0], torch.tensor(words))


class Tuning:
    def __init__(self, published: Published, recipe: Recipe) -> None:
        torch.manual_seed(0)
        self._published, self._recipe, self._rng = published, recipe, random.Random(0)
        self.student = Student(published.weights, recipe.layers)

    def run(self, episodes: Episodes, steps: int) -> None:
        slots = sorted(episodes.values)
        self._numbers = {slot: n for n, slot in enumerate(slots)}
        chunks = (slots[at : at + 200] for at in range(0, len(slots), 200))
        batches = (self._published.batch([tuple(s.split()) for s in own]) for own in chunks)
        self._names = torch.cat([self._published.network(batch).sentences for batch in batches])
        self._usual = torch.tensor([len(episodes.values[slot]) for slot in slots]).log()
        if len(self.student.layers[0].inner.bias) > self._recipe.inner:
            sample = [episodes.babble(self._rng).words for _ in range(500)]
            self.student.narrow(self._published.batch(sample), self._recipe.inner)
        layers = list(self.student.layers.parameters())
        heads = [
            p for n, p in self.student.named_parameters() if not n.startswith(("layers", "norm"))
        ]
        groups = [{"params": layers}, {"params": heads, "lr": 8 * self._recipe.rate}]
        optimiser = torch.optim.AdamW(groups, self._recipe.rate, weight_decay=0.01, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
        )
        for _ in range(steps):
            babble = [episodes.babble(self._rng) for _ in range(self._recipe.babble)]
            optimiser.zero_grad()
            self._loss(episodes.draw(self._rng), babble).backward()
            optimiser.step()
            schedule.step()

    def _loss(self, episode: Sequence[Sentence], babble: Sequence[Sentence]) -> Tensor:
        batch = self._published.batch([s.words for s in (*episode, *babble)])
        known: Outputs = self._published.network(batch)
        own: Outputs = self.student(batch)
        losses = {
            "word_tie": 1 - (own.words * known.words).sum(dim=1).mean(),
            "sentence_tie": 1 - (own.sentences * known.sentences).sum(dim=1).mean(),
            "intents": _contrastive(own.sentences[: len(episode)], episode),
        }
        if any(sentence.slots for sentence in episode):
            slots = [
                self._numbers.get(slot, -1 if s.marked else UNKNOWN)
                for s in episode
                for words, slot in s.chunks
                for _ in words
            ]
            words, labels = own.words[: len(slots)], torch.tensor(slots)
            valued = labels >= 0
            names = self.student.names(HEAD_SCALE * words[valued]) @ self._names.T + self._usual
            edges = self.student.edges(HEAD_SCALE * words)
            losses |= {
                "few_shot": _few_shot(words, labels, episode),
                "edges": functional.cross_entropy(edges, _edges(episode)),
                "names": functional.cross_entropy(names, labels[valued]),
            }
        return sum(getattr(self._recipe, name) * loss for name, loss in losses.items())


def _edges(episode: Sequence[Sentence]) -> Tensor:
    outside, alone, first, inside, last = range(len(Edges._fields))
    tags = []
    for sentence in episode:
        for words, slot in sentence.chunks:
            if not slot:
                tags += [outside if sentence.marked else UNKNOWN] * len(words)
            else:
                tags += [first, *[inside] * (len(words) - 2), last] if words[1:] else [alone]
    return torch.tensor(tags)


def _few_shot(words: Tensor, labels: Tensor, episode: Sequence[Sentence]) -> Tensor:
    """Each half teaches the other. A word that was taught with its label is too easy to count."""
    keys = [word for sentence in episode for word in sentence.words]
    middle = sum(len(sentence.words) for sentence in episode[:PAIRS])
    halves = [
        [at for at in half if labels[at] != UNKNOWN]
        for half in (range(middle), range(middle, len(keys)))
    ]
    total, numbers = words.new_zeros(()), labels.tolist()
    for taught, tried in (halves, halves[::-1]):
        classes = {label: n for n, label in enumerate({numbers[at]: 0 for at in taught})}
        seen = {(keys[at], numbers[at]) for at in taught}
        tried = [
            at for at in tried if numbers[at] in classes and (keys[at], numbers[at]) not in seen
        ]
        if tried:
            answers = torch.tensor([classes[numbers[at]] for at in (*taught, *tried)])
            targets = functional.one_hot(answers[: len(taught)]).float()
            kernel = words[taught] @ words[taught].T + RIDGE * torch.eye(len(taught))
            scores = words[tried] @ words[taught].T @ torch.linalg.solve(kernel, targets)
            total = total + functional.cross_entropy(SHARPNESS * scores, answers[len(taught) :])
    return total / 2


def _contrastive(vectors: Tensor, episode: Sequence[Sentence]) -> Tensor:
    """Sentences of one meaning should be nearest to each other (Khosla et al. 2020)."""
    rows = list({s.words: n for n, s in enumerate(episode) if s.meaning}.values())
    meanings = [episode[n].meaning for n in rows]
    same = torch.tensor([[a == b for a in meanings] for b in meanings]).view(len(rows), len(rows))
    itself = torch.eye(len(rows), dtype=torch.bool)
    same = same.bool() & ~itself
    if not same.any():
        return vectors.new_zeros(())
    logs = (vectors[rows] @ vectors[rows].T / TEMPERATURE).masked_fill(itself, -math.inf)
    return (
        -logs.log_softmax(dim=1).masked_fill(~same, -math.inf)[same.any(dim=1)].logsumexp(1).mean()
    )
