"""The layers of a BERT encoder (Devlin et al. 2019) as an ONNX graph with 8-bit weights."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from deixis.data.arrays import Floats
from deixis.lexicon.graphs import Graph

HEADS = 12
EPSILON = 1e-12


def build_graph(weights: Callable[[str], Floats], depth: int, taps: Sequence[int]) -> bytes:
    """A graph from summed embeddings (1, pieces, width) to the tapped layers, side by side."""
    graph = _Bert(weights)
    norm = [graph.weight(f"embeddings.LayerNorm.{part}") for part in ("weight", "bias")]
    states = [graph.node("LayerNormalization", ["embedded", *norm], epsilon=EPSILON)]
    for layer in range(depth):
        states.append(graph.layer(states[-1], f"encoder.layer.{layer}"))
    output = graph.node("Concat", [states[tap] for tap in taps], axis=2)
    return graph.serialised({"embedded": [1, "pieces", None]}, [output])


class _Bert(Graph):
    def layer(self, state: str, name: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        projected = [self.dense(state, part) for part in parts]
        attended = self.fused("MultiHeadAttention", projected, num_heads=HEADS)
        state = self._residual(attended, state, f"{name}.attention.output")
        inner = self.fused("Gelu", [self.dense(state, f"{name}.intermediate.dense")])
        return self._residual(inner, state, f"{name}.output")

    def _residual(self, inner: str, state: str, name: str) -> str:
        norm = [self.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias")]
        inputs = [self.dense(inner, f"{name}.dense"), state, *norm]
        return self.fused("SkipLayerNormalization", inputs, epsilon=EPSILON)
