"""A small feed-forward classifier, trained by Adam (Kingma and Ba 2015) with dropout."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from deixis.data.arrays import Floats, Ints, stored

Layers: TypeAlias = tuple[Floats, ...]  # each is a matrix whose last row is the bias
BATCH, RATE = 256, 2e-3
SMOOTHING = 0.02  # of the labels, since a rival reading must keep a chance for other evidence


def untrained(sizes: Sequence[int]) -> Layers:
    rng = np.random.default_rng(0)
    shapes = ((a + 1, b) for a, b in pairwise(sizes))
    return tuple(rng.normal(0, math.sqrt(1 / s[0]), s).astype(np.float32) for s in shapes)


def costs(layers: Layers, inputs: Floats) -> Floats:
    """For each row of inputs, the negative log probability of each class."""
    for layer in layers[:-1]:
        inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0)
    return _normalised(inputs @ layers[-1][:-1] + layers[-1][-1])


def _normalised(scores: Floats) -> Floats:
    behind = np.minimum(scores.max(axis=1, keepdims=True) - scores, 40)  # exp stays a normal float
    result: Floats = behind + np.log(np.exp(-behind).sum(axis=1, keepdims=True))
    return result


def trained(
    start: Layers, inputs: Floats, targets: Ints, epochs: int, dropout: float, rate: float = RATE
) -> Layers:
    rng, layers = np.random.default_rng(0), [layer.copy() for layer in start]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    order = np.concatenate([rng.permutation(len(targets)) for _ in range(epochs)])
    steps = math.ceil(len(order) / BATCH)
    # Drawing a mask for each batch would cost as much as the products do.
    masks = [
        (rng.random((8 * BATCH, len(layer) - 1)) > dropout).astype(np.float32) / (1 - dropout)
        for layer in layers
    ]
    for step in range(steps):
        batch, at = order[step * BATCH : (step + 1) * BATCH], rng.integers(7 * BATCH)
        kept = [mask[at : at + len(batch)] for mask in masks]
        pace = rate * min((step + 1) / 20, 1) * (1 - step / steps)
        pace *= math.sqrt(1 - 0.99 ** (step + 1))
        for n, gradient in enumerate(_gradients(layers, inputs[batch], targets[batch], kept)):
            gradient += 1e-12  # keeps the moments of idle units out of the slow subnormal range
            means[n] += 0.1 * (gradient - means[n])
            squares[n] += 0.01 * (gradient * gradient - squares[n])
            layers[n] -= pace * means[n] / (np.sqrt(squares[n]) + 1e-7)
    return tuple(map(stored, layers))


def _gradients(
    layers: list[Floats], inputs: Floats, targets: Ints, kept: list[Floats]
) -> list[Floats]:
    seen = [inputs * kept[0]]
    for layer, mask in zip(layers[:-1], kept[1:], strict=True):
        seen.append(np.maximum(seen[-1] @ layer[:-1] + layer[-1], 0) * mask)
    error = np.exp(-_normalised(seen[-1] @ layers[-1][:-1] + layers[-1][-1]))
    error -= SMOOTHING / error.shape[1]
    error[np.arange(len(targets)), targets] -= 1 - SMOOTHING
    error /= len(targets)
    gradients = []
    for n in reversed(range(len(layers))):
        gradients.append(np.vstack([seen[n].T @ error, error.sum(axis=0)]))
        if n:
            error = (error @ layers[n][:-1].T) * (seen[n] > 0) * kept[n]
    return gradients[::-1]
