"""BERT (Devlin et al. 2019) in PyTorch: the published encoder, and the small one made from it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from deixis.lexicon.encoder import Edges

WIDTH, HEADS, EPSILON = 384, 12, 1e-12
POOLER_WIDTH = 768

Weights = Mapping[str, Tensor]  # by their names in the published file


class Batch(NamedTuple):
    """The pieces of several sentences in one row, so that only attention sees any padding."""

    embedded: Tensor  # (pieces, WIDTH)
    present: Tensor  # (sentences, most pieces)
    sentence_of: Tensor  # for each piece
    word_of: Tensor  # for each piece; the two that open and close a sentence are in word 0


class Outputs(NamedTuple):
    sentences: Tensor  # unit vectors
    words: Tensor  # likewise


class Layer(nn.Module):
    def __init__(self, weights: Weights, number: int) -> None:
        super().__init__()
        prefix = f"encoder.layer.{number}"
        parts = [f"{prefix}.attention.self.{part}" for part in ("query", "key", "value")]
        self.projected = _linear(weights, *parts)
        self.attended = _linear(weights, f"{prefix}.attention.output.dense")
        self.attended_norm = _norm(weights, f"{prefix}.attention.output.LayerNorm")
        self.inner = _linear(weights, f"{prefix}.intermediate.dense")
        self.output = _linear(weights, f"{prefix}.output.dense")
        self.output_norm = _norm(weights, f"{prefix}.output.LayerNorm")

    @torch.no_grad()
    def narrow(self, activations: Tensor, count: int) -> None:
        """Keeps the inner units that add most. The others' usual output moves into the bias."""
        worth = activations.std(dim=0) * self.output.weight.norm(dim=0)
        kept, dropped = worth.argsort(descending=True).tensor_split([count])
        self.output.bias += self.output.weight[:, dropped] @ activations.mean(dim=0)[dropped]
        self.output.weight = nn.Parameter(self.output.weight[:, kept])
        self.inner.weight = nn.Parameter(self.inner.weight[kept])
        self.inner.bias = nn.Parameter(self.inner.bias[kept])

    def forward(self, state: Tensor, present: Tensor) -> Tensor:
        projected = self.projected(state)
        padded = projected.new_zeros(present.numel(), 3 * WIDTH)
        rows = present.flatten().nonzero()[:, 0]
        padded = padded.index_copy(0, rows, projected).view(*present.shape, 3, HEADS, -1)
        with torch.autocast("cpu", enabled=False):
            query, key, value = padded.float().permute(2, 0, 3, 1, 4)
            mixed = functional.scaled_dot_product_attention(
                query, key, value, present[:, None, None]
            )
        mixed = mixed.transpose(1, 2).reshape(-1, WIDTH).index_select(0, rows)
        state = self.attended_norm(state + self.attended(mixed))
        return self.output_norm(state + self.output(functional.gelu(self.inner(state))))


class Transformer(nn.Module):
    """Has the published encoder's `layers`. Its word vectors come from after the first `tap`."""

    def __init__(self, weights: Weights, layers: Sequence[int], tap: int) -> None:
        super().__init__()
        self._tap = tap
        positions = weights["embeddings.position_embeddings.weight"]
        self.positions = positions + weights["embeddings.token_type_embeddings.weight"][0]
        self.norm = _norm(weights, "embeddings.LayerNorm").requires_grad_(False)
        self.layers = nn.ModuleList(Layer(weights, number) for number in layers)

    def forward(self, batch: Batch) -> Outputs:
        states = [self.norm(batch.embedded + self.positions[batch.present.nonzero()[:, 1]])]
        with torch.autocast("cpu", torch.bfloat16):
            for layer in self.layers:
                states.append(layer(states[-1], batch.present))
            last = self.pooled(states[-1])
        words = _summed(states[self._tap], batch.word_of)[1:]
        return Outputs(_summed(last, batch.sentence_of), words)

    def pooled(self, state: Tensor) -> Tensor:
        """What each piece adds to its sentence's vector."""
        return state


class Student(Transformer):
    """A small network stands in for the layers that it lacks, and two heads read its words."""

    def __init__(self, weights: Weights, layers: Sequence[int]) -> None:
        super().__init__(weights, layers, len(layers))
        self.pooler_in = nn.Linear(WIDTH, POOLER_WIDTH)
        self.pooler_out = nn.Linear(POOLER_WIDTH, WIDTH)
        nn.init.zeros_(self.pooler_out.weight), nn.init.zeros_(self.pooler_out.bias)
        self.edges = nn.Linear(WIDTH, len(Edges._fields))
        self.names = nn.Linear(WIDTH, WIDTH, bias=False)

    @torch.no_grad()
    def narrow(self, batch: Batch, count: int) -> None:
        seen: list[Tensor] = []
        hooks = [
            layer.output.register_forward_pre_hook(lambda _, given: seen.append(given[0].float()))
            for layer in self.layers
        ]
        self(batch)
        for layer, hook, activations in zip(self.layers, hooks, seen, strict=True):
            hook.remove()
            layer.narrow(activations, count)

    def pooled(self, state: Tensor) -> Tensor:
        return state + self.pooler_out(functional.gelu(self.pooler_in(state)))


def _summed(rows: Tensor, owners: Tensor) -> Tensor:
    totals = rows.new_zeros(int(owners.max()) + 1, *rows.shape[1:]).index_add(0, owners, rows)
    return functional.normalize(totals, dim=-1)


def _linear(weights: Weights, *names: str) -> nn.Linear:
    state = {p: torch.cat([weights[f"{name}.{p}"] for name in names]) for p in ("weight", "bias")}
    linear = nn.Linear(*state["weight"].shape[::-1])
    linear.load_state_dict(state)
    return linear


def _norm(weights: Weights, name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(WIDTH, EPSILON)
    norm.load_state_dict({part: weights[f"{name}.{part}"] for part in ("weight", "bias")})
    return norm
