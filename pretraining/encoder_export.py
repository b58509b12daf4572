"""Writes a trained encoder as the files that `deixis/lexicon/encoder.py` runs."""

from __future__ import annotations

import shutil
from pathlib import Path

import numpy as np
from safetensors.numpy import save

from deixis.lexicon.downloads import FILES
from deixis.lexicon.encoder import GRAPH, NAMES, TABLE
from deixis.lexicon.graphs import Graph
from pretraining.encoder_training import HEAD_SCALE, Published
from pretraining.transformer import EPSILON, HEADS, WIDTH, Student

STEP = 0.004  # of a shipped table's 8-bit numbers; a value past 127 steps is clipped


def write_encoder(student: Student, published: Published, folder: Path, whole: bool) -> None:
    """`whole` adds what would otherwise be downloaded."""
    write_graph(student, folder / GRAPH, whole)
    if whole:
        write_table(published, folder)


def write_table(published: Published, folder: Path) -> None:
    """The table of pieces and the tokenizer, for an encoder that needs no download."""
    table = np.rint(published.table.numpy() / STEP).clip(-127, 127).astype(np.int8)
    (folder / FILES[0]).write_bytes(save({TABLE: table}))
    shutil.copyfile(published.tokenizer_file, folder / FILES[1])


def write_graph(student: Student, path: Path, shipped_table: bool) -> None:
    weights = {name: own.numpy() for name, own in student.state_dict().items()}
    graph = _Encoder(weights.__getitem__)
    step = graph.constant(np.array(STEP if shipped_table else 1.0, np.float32))
    count = graph.node("Shape", ["pieces"], start=1, end=2)
    places = [graph.constant(student.positions.numpy()), graph.numbers(0), count]
    summed = graph.node("Add", [graph.node("Mul", ["pieces", step]), graph.node("Slice", places)])
    norm = [graph.weight(f"norm.{part}") for part in ("weight", "bias")]
    states = [graph.node("LayerNormalization", [summed, *norm], epsilon=EPSILON)]
    for number in range(len(student.layers)):
        states.append(graph.layer(states[-1], f"layers.{number}"))
    inner = graph.fused("Gelu", [graph.dense(states[-1], "pooler_in")])
    pooled = graph.node("Add", [states[-1], graph.dense(inner, "pooler_out")])
    sentence = graph.unit(graph.node("ReduceSum", [pooled, graph.numbers(0, 1)], keepdims=0))
    shares = graph.node("MatMul", ["owners", pooled])
    by_word = graph.unit(graph.node("MatMul", ["owners", states[-1]]))
    words = graph.node("Squeeze", [by_word, graph.numbers(0)])
    scaled = graph.constant(HEAD_SCALE * weights["edges.weight"].T)
    edges = graph.node(
        "LogSoftmax", [graph.node("Gemm", [words, scaled, graph.weight("edges.bias")])]
    )
    inputs = {"pieces": [1, "count", WIDTH], "owners": ["words", "count"]}
    path.write_bytes(graph.serialised(inputs, [sentence, shares, words, edges]))
    np.save(path.with_name(NAMES), (HEAD_SCALE * weights["names.weight"].T).astype(np.float16))


class _Encoder(Graph):
    def numbers(self, *numbers: int) -> str:
        return self.constant(np.array(numbers, np.int64))

    def unit(self, vectors: str) -> str:
        return self.node("LpNormalization", [vectors])

    def layer(self, state: str, name: str) -> str:
        projected = self.dense(state, f"{name}.projected")
        thirds = [
            self.node("Slice", [projected, *map(self.numbers, (at, at + WIDTH, 2))])
            for at in range(0, 3 * WIDTH, WIDTH)
        ]
        attended = self.fused("MultiHeadAttention", thirds, num_heads=HEADS)
        state = self._residual(attended, state, f"{name}.attended")
        inner = self.fused("Gelu", [self.dense(state, f"{name}.inner")])
        return self._residual(inner, state, f"{name}.output")

    def _residual(self, inner: str, state: str, name: str) -> str:
        norm = [self.weight(f"{name}_norm.{part}") for part in ("weight", "bias")]
        summed = self.node("Add", [self.dense(inner, name), state])
        return self.node("LayerNormalization", [summed, *norm], epsilon=EPSILON)
