"""What the reader of ink has learned, and its form as JSON and arrays."""

from __future__ import annotations

import io
import json
import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from deixis.formulas.ink import offsets, page
from deixis.formulas.ink.network import Layers
from deixis.formulas.symbols import LETTERS, is_symbol

JUNK = ""  # the label of strokes that are no single symbol
SEEN_AS_CLASS = 40.0  # a pair's count is weighed against this many of its classes' pairs


@dataclass(frozen=True, eq=False)
class Hand:
    labels: tuple[str, ...]
    shapes: Layers  # from a group of strokes to its label
    places: Layers  # from two symbols to their relation
    links: Mapping[tuple[str, str], float]  # how often each symbol or offset followed another

    @cached_property
    def _totals(self) -> tuple[Counter[str], Counter[str], Counter[tuple[str, str]], float]:
        firsts: Counter[str] = Counter()
        seconds: Counter[str] = Counter()
        classes: Counter[tuple[str, str]] = Counter()
        for (a, b), count in self.links.items():
            for table, names in ((firsts, {a, _class(a)}), (seconds, {b, _class(b)})):
                table.update(dict.fromkeys(names, round(count)))
            classes[_class(a), _class(b)] += round(count)
        return firsts, seconds, classes, sum(self.links.values())

    def surprise(self, first: str, second: str) -> float:
        """How much less likely `second` is after `first` than anywhere, in nats."""
        firsts, seconds, classes, total = self._totals
        a, b = _class(first), _class(second)
        by_class = (classes[a, b] + 0.5) / (firsts[a] * seconds[b] / total + 0.5)
        share = (seconds[second] + 1) / total
        chance = self.links.get((first, second), 0) + SEEN_AS_CLASS * by_class * share
        return -math.log(chance / (firsts[first] + SEEN_AS_CLASS) / share)

    def members(self) -> dict[str, bytes]:
        links = sorted([*pair, count] for pair, count in self.links.items())
        members = {"hand.json": json.dumps({"labels": self.labels, "links": links}).encode()}
        for name, layers in (("shapes", self.shapes), ("places", self.places)):
            for n, layer in enumerate(layers):
                buffer = io.BytesIO()
                np.save(buffer, layer.astype("<f2"), allow_pickle=False)
                members[f"{name}{n}.npy"] = buffer.getvalue()
        return members


def _class(token: str) -> str:
    return "<letter>" if token in LETTERS else "<digit>" if token.isdigit() else token


def read_hand(members: Mapping[str, bytes]) -> Hand:
    """Raises ValueError, TypeError or LookupError if they are damaged."""
    head = json.loads(members["hand.json"])
    labels = tuple(head["labels"])
    links = {(str(a), str(b)): float(count) for a, b, count in head["links"]}
    counted = links and all(0 < count < 1e12 for count in links.values())
    if not counted or labels[0] != JUNK or not all(is_symbol(t) or t == "√" for t in labels[1:]):
        raise ValueError("not the labels and counts of a hand")
    shapes = _layers(members, "shapes", page.FEATURES, len(labels))
    return Hand(labels, shapes, _layers(members, "places", offsets.FEATURES, 4), links)


def _layers(members: Mapping[str, bytes], name: str, size: int, classes: int) -> Layers:
    layers = []
    for key in sorted(key for key in members if key.startswith(name)):
        layers.append(np.load(io.BytesIO(members[key]), allow_pickle=False).astype(np.float32))
        rows, columns = layers[-1].shape
        if rows != size + 1 or not np.isfinite(layers[-1]).all():
            raise ValueError("a layer of the wrong size")
        size = columns
    if size != classes:
        raise ValueError("a layer is missing")
    return tuple(layers)
