"""Whisper's encoder and decoder (Radford et al. 2023) as ONNX graphs.

The encoder takes a window of any length. The decoder has no batch: all hypotheses of a search
share one growing sequence, and a mask shows each token only its own ancestors.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from deixis.data.arrays import Floats
from deixis.lexicon.graphs import Graph

MELS = 80
LAYERS, HEADS, HEAD_WIDTH = 6, 8, 64  # of the base model
WIDTH = HEADS * HEAD_WIDTH
# The (layer, head) pairs whose attention follows the audio, from its generation_config.json.
ALIGNMENT_HEADS = ((3, 1), (4, 2), (4, 3), (4, 7), (5, 1), (5, 2), (5, 4), (5, 6))
HEARD = tuple(f"heard{n}" for n in range(2 * LAYERS))  # each layer's keys and values of the audio
PAST = tuple(f"past{n}" for n in range(2 * LAYERS))  # and of the tokens so far
_KEYS, _VALUES = (1, 2, 0), (1, 0, 2)  # from (position, head, width), ready to be multiplied


def encoder_graph(weights: Callable[[str], Floats]) -> bytes:
    """From `mels` and `positions` to the tensors of `HEARD`."""
    graph, state = _Transformer(weights), "mels"
    for stride in (1, 2):
        kernel = [graph.weight(f"encoder.conv{stride}.{part}") for part in ("weight", "bias")]
        state = graph.node("Conv", [state, *kernel], pads=[1, 1], strides=[stride])
        state = graph.fused("Gelu", [state])
    state = graph.node("Transpose", [graph.reshaped(state, WIDTH, -1)])
    state = graph.node("Add", [state, "positions"])
    for layer in range(LAYERS):
        name = f"encoder.layers.{layer}.self_attn"
        normed = graph.normed(state, f"{name}_layer_norm")
        state, _ = graph.attended(state, normed, name, graph.memory(normed, name))
        state = graph.fed_forward(state, f"encoder.layers.{layer}")
    state = graph.normed(state, "encoder.layer_norm")
    heard = [graph.memory(state, f"decoder.layers.{n}.encoder_attn") for n in range(LAYERS)]
    inputs = {"mels": [1, MELS, None], "positions": [None, WIDTH]}
    return graph.serialised(inputs, [tensor for pair in heard for tensor in pair])


def decoder_graph(weights: Callable[[str], Floats]) -> bytes:
    """From new tokens to their states, their attention to the audio, and the grown `PAST`."""
    graph, state = _Transformer(weights), "embedded"
    past: list[str] = []
    aligned = []
    for layer in range(LAYERS):
        name, own = f"decoder.layers.{layer}", slice(2 * layer, 2 * layer + 2)
        normed = graph.normed(state, f"{name}.self_attn_layer_norm")
        fresh = graph.memory(normed, f"{name}.self_attn")
        for old, new, axis in zip(PAST[own], fresh, (2, 1), strict=True):
            past.append(graph.node("Concat", [old, new], axis=axis))
        state, _ = graph.attended(state, normed, f"{name}.self_attn", past[own], "mask")
        normed = graph.normed(state, f"{name}.encoder_attn_layer_norm")
        state, attention = graph.attended(state, normed, f"{name}.encoder_attn", HEARD[own])
        if heads := [head for at, head in ALIGNMENT_HEADS if at == layer]:
            aligned.append(graph.node("Gather", [attention, graph.constant(np.array(heads))]))
        state = graph.fed_forward(state, name)
    outputs = [graph.normed(state, "decoder.layer_norm"), graph.node("Concat", aligned, axis=0)]
    inputs: dict[str, list[int | None]] = {"embedded": [None, WIDTH], "mask": [None, None]}
    inputs |= {name: [HEADS, None, None] for name in HEARD + PAST}
    return graph.serialised(inputs, outputs + past)


def output_graph(weights: Callable[[str], Floats]) -> bytes:
    """From `states` to log probabilities. It is apart, since a prompt's tokens need none."""
    graph = Graph(weights)
    logits = graph.dense("states", "decoder.embed_tokens", biased=False)
    return graph.serialised({"states": [None, WIDTH]}, [graph.node("LogSoftmax", [logits])])


class _Transformer(Graph):
    def reshaped(self, state: str, *shape: int) -> str:
        return self.node("Reshape", [state, self.constant(np.array(shape))])

    def normed(self, state: str, name: str) -> str:
        norm = [self.weight(f"{name}.{part}") for part in ("weight", "bias")]
        return self.node("LayerNormalization", [state, *norm])

    def memory(self, state: str, name: str) -> list[str]:
        keys = self.dense(state, f"{name}.k_proj", biased=False)
        return [self._heads(keys, _KEYS), self._heads(self.dense(state, f"{name}.v_proj"), _VALUES)]

    def attended(
        self, state: str, normed: str, name: str, memory: Sequence[str], mask: str | None = None
    ) -> tuple[str, str]:
        """The new state, and the attention of each head."""
        queries = self._heads(self.dense(normed, f"{name}.q_proj"), _VALUES)
        scores = self.fused("FusedMatMul", [queries, memory[0]], alpha=HEAD_WIDTH**-0.5)
        attention = self.node("Softmax", [self.node("Add", [scores, mask]) if mask else scores])
        mixed = self.node("Transpose", [self.node("MatMul", [attention, memory[1]])], perm=_VALUES)
        change = self.dense(self.reshaped(mixed, -1, WIDTH), f"{name}.out_proj")
        return self.node("Add", [state, change]), attention

    def fed_forward(self, state: str, name: str) -> str:
        inner = self.dense(self.normed(state, f"{name}.final_layer_norm"), f"{name}.fc1")
        return self.node("Add", [state, self.dense(self.fused("Gelu", [inner]), f"{name}.fc2")])

    def _heads(self, state: str, order: tuple[int, ...]) -> str:
        return self.node("Transpose", [self.reshaped(state, -1, HEADS, HEAD_WIDTH)], perm=order)
