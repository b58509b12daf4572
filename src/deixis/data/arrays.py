"""Names for the kinds of array in use. Importing this loads numpy, which exact matches avoid."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

LEAST_LENGTH = np.float32(1e-9)


def unit(vectors: Floats) -> Floats:
    """The vectors along the last axis, at length 1. A zero vector stays zero."""
    if vectors.ndim == 1:  # scalars are much quicker than arrays of one
        length: np.float32 = np.sqrt(np.add.reduce(vectors * vectors))
        return vectors / (length if length > LEAST_LENGTH else LEAST_LENGTH)
    lengths = np.sqrt(np.square(vectors).sum(axis=-1, keepdims=True))
    scaled: Floats = vectors / np.maximum(lengths, LEAST_LENGTH)
    return scaled


def stored(array: NDArray[Any]) -> Floats:
    """Rounded as a model file holds it, so that a model answers alike before and after saving."""
    return array.astype(np.float16).astype(np.float32)
