"""A first guess at the span model's heads, by ridge regression on single words.

Ten examples are easy to separate, so the likelihood of their spans soon stops teaching anything.
Least squares goes on learning from every word, and what it finds holds better in new sentences.
It is fitted to all the intents together by slots' names, and then to what is left of each.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats

RIDGE = 4.0
PLACES = 5
INSIDE, FIRST, LAST, BEFORE, AFTER = range(PLACES)  # where a word can stand to a span
# In nats, what a word's fit to each place (the columns) adds to each head of the span model (the
# rows): for a value of that slot, and for one of any. A value does not go on past its ends.
OWN = np.array(
    [
        [0.5, 0, 0, 0, 0],
        [1.6, 0, 0, 0, 0],
        [0, 0.8, 0, 0, 0],
        [0, 0, 0.8, 0, 0],
        [-2.0, 0, 0, 0.8, 0],
        [-3.0, 0, 0, 0, 1.6],
    ],
    np.float32,
)
ANY = np.array(
    [
        [0.6, 0, 0, 0, 0],
        [1.2, 0, 0, 0, 0],
        [0, 0.3, 0, 0, 0],
        [0, 0, 1.0, 0, 0],
        [-0.5, 0, 0, 0, 0],
        [-0.5, 0, 0, 0, 0],
    ],
    np.float32,
)


class Words(NamedTuple):
    """All those of one intent's examples."""

    features: Floats
    weights: Floats
    places: Floats  # (words, slots, PLACES): 1 where the word stands so to a value of that slot
    slots: Sequence[str]


def word_heads(intents: Sequence[Words]) -> list[dict[str, Floats]]:
    """For each slot of each intent: (HEADS, features of a word)."""
    names = list(dict.fromkeys(slot for own in intents for slot in own.slots))
    width = intents[0].features.shape[1]
    gram = RIDGE * np.eye(width)
    products, problems = np.zeros((width, len(names) + 1, PLACES), np.float32), []
    for own in intents:
        roots, columns = np.sqrt(own.weights)[:, None], [*map(names.index, own.slots), len(names)]
        places = np.concatenate([own.places, own.places.sum(axis=1, keepdims=True)], axis=1)
        rows, wanted = own.features * roots, places.reshape(len(roots), -1) * roots
        gram += rows.T @ rows
        products[:, columns] += (rows.T @ wanted).reshape(width, -1, PLACES)
        problems.append((rows, wanted, columns))
    shared = np.linalg.solve(gram, products.reshape(width, -1)).reshape(products.shape)
    found = []
    for own, (rows, wanted, columns) in zip(intents, problems, strict=True):
        fitted = shared[:, columns].reshape(width, -1).astype(np.float32)
        fitted += _ridge(rows, wanted - rows @ fitted)
        by_slot = fitted.reshape(width, -1, PLACES).transpose(1, 2, 0)
        found.append(dict(zip(own.slots, OWN @ by_slot[:-1] + ANY @ by_slot[-1], strict=True)))
    return found


def _ridge(rows: Floats, wanted: Floats) -> Floats:
    """In whichever of its two forms has the smaller system to solve."""
    ridge = RIDGE * np.eye(min(rows.shape), dtype=np.float32)
    if len(rows) < rows.shape[1]:
        return rows.T @ np.linalg.solve(rows @ rows.T + ridge, wanted).astype(np.float32)
    return np.linalg.solve(rows.T @ rows + ridge, rows.T @ wanted).astype(np.float32)
