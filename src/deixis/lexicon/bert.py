"""The layers of a BERT encoder (Devlin et al. 2019) as an ONNX graph with 8-bit weights."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from deixis.data.arrays import Floats

HEADS = 12
EPSILON = 1e-12
# Seven bits, since x86 processors without VNNI overflow on products of full 8-bit weights.
LEVELS = 63


def build_graph(weights: Callable[[str], Floats], depth: int, taps: Sequence[int]) -> bytes:
    """A graph from summed embeddings (1, pieces, width) to the tapped layers, side by side."""
    graph = _Graph(weights)
    norm = [graph.weight(f"embeddings.LayerNorm.{part}") for part in ("weight", "bias")]
    states = [graph.node("LayerNormalization", ["embedded", *norm], "", epsilon=EPSILON)]
    for layer in range(depth):
        states.append(graph.layer(states[-1], f"encoder.layer.{layer}"))
    output = graph.node("Concat", [states[tap] for tap in taps], "", axis=2)
    ends = [
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "pieces", None])]
        for name in ("embedded", output)
    ]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "encoder", ends[0], ends[1], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )
    return bytes(model.SerializeToString())


class _Graph:
    def __init__(self, weights: Callable[[str], Floats]) -> None:
        self._weights = weights
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def layer(self, state: str, name: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        projected = [self._dense(state, part) for part in parts]
        attended = self.node("MultiHeadAttention", projected, num_heads=HEADS)
        state = self._residual(attended, state, f"{name}.attention.output")
        inner = self.node("Gelu", [self._dense(state, f"{name}.intermediate.dense")])
        return self._residual(inner, state, f"{name}.output")

    def node(self, kind: str, inputs: list[str], domain: str = "com.microsoft", **more: Any) -> str:
        output = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], domain=domain, **more))
        return output

    def weight(self, name: str) -> str:
        return self._constant(self._weights(name))

    def _constant(self, array: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def _dense(self, state: str, name: str) -> str:
        matrix = self._weights(f"{name}.weight")
        scale = np.abs(matrix).max(axis=1) / LEVELS
        rounded = np.rint(matrix / scale[:, None]).astype(np.int8).T
        inputs = [state, self._constant(rounded), self._constant(scale), ""]
        return self.node("DynamicQuantizeMatMul", [*inputs, self.weight(f"{name}.bias")])

    def _residual(self, inner: str, state: str, name: str) -> str:
        norm = [self.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias")]
        inputs = [self._dense(inner, f"{name}.dense"), state, *norm]
        return self.node("SkipLayerNormalization", inputs, epsilon=EPSILON)
