"""Digital ink: the path of a pen, in the application's own coordinates."""

from __future__ import annotations

from typing import TypeAlias

# Points are (x, y) or (x, y, t), with y pointing down and t in seconds.
Stroke: TypeAlias = tuple[tuple[float, ...], ...]
Ink: TypeAlias = tuple[Stroke, ...]
