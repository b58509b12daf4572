"""The text of an InkML trace: points of values, each given outright or as a difference."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deixis.data.errors import InputError, Place

# A sign or a prefix also parts two values: '23'43 and 3-5 are two each.
_VALUE = re.compile(
    r"""([!'"]?)\s*+((?:[-+]\s*+)?(?:(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?|#[\dA-Fa-f]++)|[TF*?])"""
    r"|(\S+)",
    re.ASCII,
)
_PLAIN = re.compile(r"[-\d.,\s]*", re.ASCII)
_SPARE = 3  # undeclared values, such as pressure and tilt; with more, commas are missing
_FIX = "Give a number for each channel, with a comma between points"


class Channel(NamedTuple):
    name: str
    factor: float = 1.0  # to seconds, or to the usual direction of the axis
    local: bool = False  # of time: counted from the start of its trace


@dataclass(slots=True)
class _Decoder:
    """One channel's state. A prefix holds until the next: ! outright, ' first and " second."""

    order: str = "!"
    value: float = math.nan
    step: float = math.nan
    change: float = 0.0

    def take(self, prefix: str, text: str) -> float:
        self.order = prefix or self.order
        last = {"!": self.value, "'": self.step, '"': self.change}[self.order]
        given = last if text == "*" else _number(text)
        if self.order == "!":
            self.step, self.value = given - self.value, given
            return given
        if self.order == '"':
            self.change, given = given, self.step + given
        self.step, self.value = given, self.value + given
        return self.value


def _number(text: str) -> float:
    text = "".join(text.split())
    try:
        return float(int(text.replace("#", ""), 16) if "#" in text else text)
    except (ValueError, OverflowError):
        return math.nan


def _plain_points(rows: Sequence[str], channels: Sequence[Channel]) -> list[tuple[float, ...]]:
    """The usual trace, of outright numbers for every channel, read quickly. Empty for any other."""
    if any(len(row.split()) != len(channels) for row in rows):
        return []
    try:
        values = list(map(float, " ".join(rows).split()))
    except ValueError:
        return []
    names = [channel.name for channel in channels]
    wanted = [names.index(name) for name in "XYT" if name in names]
    columns = [[value * channels[k].factor for value in values[k :: len(names)]] for k in wanted]
    return list(zip(*columns, strict=True)) if all(map(math.isfinite, values)) else []


def read_trace(text: str, channels: Sequence[Channel], place: Place) -> list[tuple[float, ...]]:
    """Points as (x, y) or (x, y, t). Other channels, such as pressure, are passed over."""
    names = [channel.name for channel in channels]
    wanted = [(names.index(name), _Decoder()) for name in "XYT" if name in names]
    # Real files declare a pressure that they leave out, and the reverse, so only these are needed.
    needed = max(index for index, _ in wanted) + 1
    rows = text.strip().removesuffix(",").split(",") if text.strip() else []
    if plain := _plain_points(rows, channels) if _PLAIN.fullmatch(text) else None:
        return plain
    points = []
    for number, row in enumerate(rows, 1):
        values = _VALUE.findall(row)
        if stray := next((other for _, _, other in values if other), None):
            raise InputError(f"point {number} of the trace has {stray[:20]!r}", _FIX, place)
        if len(values) < needed:
            problem = f"point {number} of the trace lacks its {names[len(values)] or 'next'} value"
            raise InputError(problem, _FIX, place)
        if len(values) > len(names) + _SPARE:
            problem = f"point {number} of the trace has {len(values)} values"
            raise InputError(problem, _FIX, place)
        point = tuple(each.take(*values[k][:2]) * channels[k].factor for k, each in wanted)
        if not all(map(math.isfinite, point)):
            problem = f"point {number} of the trace has no finite position or time"
            raise InputError(problem, "Give finite numbers, and no difference first", place)
        points.append(point)
    return points
