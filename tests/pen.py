"""A pen for tests: it draws shapes and prints words, with the tremor of a hand.

Every function returns ink. The same arguments give the same ink, and `seed` gives another hand.
"""

from __future__ import annotations

import cmath
import math
import random
import unicodedata
from itertools import pairwise

from deixis.data.ink import Ink

Line = list[complex]


def _ring(count: int, step: int = 1, start: float = -0.25) -> Line:
    turns = (start + step * k / count for k in range(count + 1))
    return [0.5 + 0.5j + cmath.rect(0.5, math.tau * turn) for turn in turns]


# Each in a unit square, with its usual height as a share of its width.
_SHAPES: dict[str, tuple[float, list[Line]]] = {
    "rectangle": (0.6, [[0, 1, 1 + 1j, 1j, 0]]),
    "square": (1, [[0, 1, 1 + 1j, 1j, 0]]),
    "rhombus": (0.8, [_ring(4)]),
    "parallelogram": (0.45, [[0.25, 1, 0.75 + 1j, 1j, 0.25]]),
    "trapezium": (0.5, [[0.25, 0.75, 1 + 1j, 1j, 0.25]]),
    "circle": (1, [_ring(40)]),
    "ellipse": (0.45, [_ring(40)]),
    "triangle": (0.9, [[0.5, 1 + 1j, 1j, 0.5]]),
    "hexagon": (1, [_ring(6, start=0)]),
    "star": (1, [_ring(5, step=2)]),
    "line": (0, [[0, 1]]),
    "arrow": (0.3, [[0.5j, 1 + 0.5j], [0.8, 1 + 0.5j, 0.8 + 1j]]),
    "cross": (1, [[0, 1 + 1j], [1, 1j]]),
    "plus": (1, [[0.5, 0.5 + 1j], [0.5j, 1 + 0.5j]]),
    "tick": (0.9, [[0.65j, 0.3 + 1j, 1]]),
}
SHAPES = tuple(_SHAPES)

# A point is two digits, x then y. Capitals start at y = 0, small letters at 3; all stand on 7.
# "~" rounds a stroke's corners.
_BOWL = "~44 33 13 04 06 17 37 46"
_BELLY = "~04 13 33 44 46 37 17 06"
_ROUND = "~20 10 02 05 17 47 55 52 40 20"
_LETTERS = {
    "a": f"{_BOWL},43 47", "b": f"00 07,{_BELLY}", "c": _BOWL, "d": f"{_BOWL},40 47",
    "e": "~05 45 45 44 33 13 04 06 17 37 46", "f": "~30 20 11 17,03 33",
    "g": f"{_BOWL},~43 48 39 19 08", "h": "00 07,~04 13 33 44 47", "i": "03 07,01 01",
    "j": "~23 28 19 09,21 21", "k": "00 07,33 05 37", "l": "00 07",
    "m": "03 07,~04 13 23 34 37,~34 43 53 64 67", "n": "03 07,~04 13 33 44 47",
    "o": "~23 13 04 06 17 37 46 44 33 23", "p": f"03 09,{_BELLY}", "q": f"{_BOWL},43 49",
    "r": "03 07,~05 13 33", "s": "~33 13 04 15 25 36 27 07", "t": "~11 16 27 37,03 33",
    "u": "~03 06 17 37 46,43 47", "v": "03 27 43", "w": "03 17 34 57 63", "x": "03 47,43 07",
    "y": "03 27,43 19", "z": "03 43 07 47",
    "A": "07 30 67,15 55", "B": "00 07,~00 30 41 42 33 03,~03 33 54 56 37 07",
    "C": "~51 40 10 02 05 17 47 56", "D": "00 07,~00 30 52 55 37 07", "E": "40 00 07 47,03 33",
    "F": "40 00 07,03 33", "G": "~51 40 10 02 05 17 47 56 54,34 54", "H": "00 07,50 57,03 53",
    "I": "10 17,00 20,07 27", "J": "~40 46 37 17 05", "K": "00 07,40 04,13 47", "L": "00 07 47",
    "M": "07 00 35 60 67", "N": "07 00 57 50", "O": _ROUND, "P": "00 07,~00 30 41 43 34 04",
    "Q": f"{_ROUND},35 58", "R": "00 07,~00 30 41 43 34 04,24 47",
    "S": "~41 30 10 01 02 13 34 45 46 37 17 06", "T": "00 60,30 37", "U": "~00 05 17 47 55 50",
    "V": "00 37 60", "W": "00 27 42 67 80", "X": "00 57,50 07", "Y": "00 34 60,34 37",
    "Z": "00 50 07 57",
    "0": "~20 10 02 05 17 37 45 42 30 20", "1": "02 20 27", "2": "~01 10 30 41 43 07 07 47",
    "3": "~01 10 30 41 42 23 23 44 46 37 17 06", "4": "30 05 55,30 37",
    "5": "~40 00 00 03 03 33 44 46 37 07", "6": "~30 10 03 06 17 37 46 44 33 13 05",
    "7": "00 40 17", "8": "~20 00 02 44 47 07 04 42 40 20",
    "9": "~42 30 10 01 03 14 34 42 46 37 17",
    "-": "04 34", "'": "00 02", ".": "07 07",
}  # fmt: skip
_ACCENTS = {"\u0301": "22 31", "\u0300": "11 22", "\u0302": "12 21 32", "\u0308": "11 11,31 31"}


def draw(
    shape: str,
    at: tuple[float, float] = (0, 0),
    size: float = 100,
    *,
    height: float | None = None,
    turn: float = 0,
    sides: bool = False,
    jitter: float = 0.012,
    seed: int = 0,
) -> Ink:
    """One of SHAPES, `size` wide with its top left corner `at`, then turned by degrees clockwise.

    With `sides`, each straight side is a stroke of its own.
    """
    aspect, lines = _SHAPES[shape]
    tall = size * aspect if height is None else height
    centre, spin = complex(size, tall) / 2, cmath.rect(1, math.radians(turn))
    lines = [[complex(p.real * size, p.imag * tall) - centre for p in line] for line in lines]
    lines = [[complex(*at) + centre + p * spin for p in line] for line in lines]
    if sides:
        lines = [list(side) for line in lines for side in pairwise(line)]
    return _by_hand(lines, size, jitter, seed)


def write(
    text: str,
    at: tuple[float, float] = (0, 0),
    size: float = 30,
    *,
    jitter: float = 0.012,
    seed: int = 0,
) -> Ink:
    """Printed letters and digits, on one line or several. Capitals are `size` tall."""
    lines: list[Line] = []
    for row, words in enumerate(unicodedata.normalize("NFD", text).split("\n")):
        left = last = 0.0
        for letter in words:
            if letter in _ACCENTS:
                lines += [
                    [p + complex(last, 13 * row) for p in s] for s in _glyph(_ACCENTS[letter])
                ]
            elif letter == " ":
                left += 4
            else:
                glyph = _glyph(_LETTERS[letter])
                lines += [[p + complex(left, 13 * row) for p in stroke] for stroke in glyph]
                last, left = left, left + max(p.real for stroke in glyph for p in stroke) + 1.6
    placed = [[complex(*at) + p * size / 7 for p in line] for line in lines]
    return _by_hand(placed, size, jitter, seed)


def tap(at: tuple[float, float]) -> Ink:
    return ((at,),)


def scribble(at: tuple[float, float] = (0, 0), size: float = 100, *, seed: int = 0) -> Ink:
    """A tangle that is neither a shape nor a word."""
    rng = random.Random(seed)
    line = [complex(*at) + size * complex(rng.random(), rng.random()) for _ in range(30)]
    return _by_hand([_rounded(line)], size, 0.01, seed)


def timed(ink: Ink, start: float = 0, *, each: float = 0.3, pause: float = 0.15) -> Ink:
    """With times: `each` seconds for a stroke, and a `pause` before the next."""
    return tuple(
        tuple(
            (p[0], p[1], start + n * (each + pause) + each * k / max(len(stroke) - 1, 1))
            for k, p in enumerate(stroke)
        )
        for n, stroke in enumerate(ink)
    )


def as_json(ink: Ink) -> list[list[list[float]]]:
    """The `strokes` of an element."""
    return [[list(point) for point in stroke] for stroke in ink]


def _glyph(code: str) -> list[Line]:
    strokes = []
    for stroke in code.split(","):
        line = [complex(int(x), int(y)) for x, y in stroke.lstrip("~").split()]
        strokes.append(_rounded(line) if stroke.startswith("~") else line)
    return strokes


def _rounded(line: Line) -> Line:
    for _ in range(2):
        cuts = [a + (b - a) * share for a, b in pairwise(line) for share in (0.25, 0.75)]
        line = [line[0], *cuts, line[-1]]
    return line


def _by_hand(lines: list[Line], size: float, jitter: float, seed: int) -> Ink:
    """Fill in the points, and let each stroke drift slowly off its course."""
    rng, strokes = random.Random(seed), []
    for line in lines:
        points = [line[0]]
        for a, b in pairwise(line):
            steps = max(1, round(abs(b - a) / size * 25))
            points += [a + (b - a) * k / steps for k in range(1, steps + 1)]
        waves = [(rng.uniform(0.05, 0.25), rng.uniform(0, math.tau)) for _ in range(2)]
        drift = ([math.sin(pace * k + phase) for pace, phase in waves] for k in range(len(points)))
        moved = (p + complex(*off) * jitter * size for p, off in zip(points, drift, strict=True))
        strokes.append(tuple((p.real, p.imag) for p in moved))
    return tuple(strokes)
