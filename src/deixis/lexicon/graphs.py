"""Builds ONNX graphs from a transformer's named weights."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from deixis.data.arrays import Floats

# Seven bits, since x86 processors without VNNI overflow on products of full 8-bit weights.
LEVELS = 63


class Graph:
    """Each method adds a node or a constant, and returns the name of its value."""

    def __init__(self, weights: Callable[[str], Floats]) -> None:
        self.weights = weights
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def node(self, kind: str, inputs: list[str], domain: str = "", **more: Any) -> str:
        output = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [output], domain=domain, **more))
        return output

    def fused(self, kind: str, inputs: list[str], **more: Any) -> str:
        """One of onnxruntime's own operators."""
        return self.node(kind, inputs, "com.microsoft", **more)

    def constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"c{len(self._constants)}"))
        return self._constants[-1].name

    def weight(self, name: str) -> str:
        return self.constant(self.weights(name))

    def dense(self, state: str, name: str, biased: bool = True) -> str:
        """A linear layer in 8-bit arithmetic."""
        matrix = self.weights(f"{name}.weight")
        scale = np.abs(matrix).max(axis=1) / LEVELS
        rounded = np.rint(matrix / scale[:, None]).astype(np.int8).T
        inputs = [state, self.constant(rounded), self.constant(scale)]
        bias = ["", self.weight(f"{name}.bias")] if biased else []
        return self.fused("DynamicQuantizeMatMul", inputs + bias)

    def serialised(
        self, inputs: Mapping[str, Sequence[int | str | None]], outputs: Sequence[str]
    ) -> bytes:
        """`inputs` gives the shape of each."""
        graph = helper.make_graph(
            self._nodes,
            "graph",
            [helper.make_tensor_value_info(n, TensorProto.FLOAT, s) for n, s in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        return bytes(model.SerializeToString())
