"""L-BFGS (Nocedal 1980) in single precision. SciPy's spends longer on its own bookkeeping, with
this many weights, than the losses here take."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

import numpy as np

from deixis.data.arrays import Floats, stored

MEMORY = 6
TOLERANCE = 1e-3  # the relative gain of a step below which accuracy no longer moves


def minimise(
    loss: Callable[[Floats], tuple[float, Floats]], start: Floats, decay: float, steps: int
) -> Floats:
    """Minimises the loss plus `decay` times half the squared distance from `start`."""

    def penalised(point: Floats) -> tuple[float, Floats]:
        value, gradient = loss(point)
        moved = point - start
        return value + decay * float(moved @ moved) / 2, gradient + np.float32(decay) * moved

    point, (value, gradient) = start, penalised(start)
    history: deque[tuple[Floats, Floats, float]] = deque(maxlen=MEMORY)
    for _ in range(steps):
        direction, size = _direction(gradient, history), 1.0
        slope = float(direction @ gradient)
        while slope < 0 and size > 1e-6:
            step = np.float32(size) * direction
            new_value, new_gradient = penalised(point + step)
            if new_value <= value + 1e-4 * size * slope:
                break
            size /= 4
        else:
            break
        change = new_gradient - gradient
        if (curvature := float(step @ change)) > 0:
            history.append((step, change, curvature))
        settled = value - new_value < TOLERANCE * abs(value) and len(history) == MEMORY
        point, value, gradient = point + step, new_value, new_gradient
        if settled:
            break
    return stored(point)


def _direction(gradient: Floats, history: deque[tuple[Floats, Floats, float]]) -> Floats:
    if not history:
        return -gradient / np.float32(max(float(np.linalg.norm(gradient)), 1e-9))
    direction, shares = -gradient, []
    for step, change, curvature in reversed(history):
        shares.append(float(step @ direction) / curvature)
        direction -= np.float32(shares[-1]) * change
    _, change, curvature = history[-1]
    direction *= np.float32(curvature / float(change @ change))
    for (step, change, curvature), share in zip(history, reversed(shares), strict=True):
        direction += np.float32(share - float(change @ direction) / curvature) * step
    return direction
