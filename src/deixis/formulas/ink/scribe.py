"""Writes formulas by program, each in a new and unsteady hand, to train the reader on."""

from __future__ import annotations

import random
from typing import NamedTuple

import numpy as np

from deixis.formulas.ink.glyphs import Font, Glyph
from deixis.formulas.ink.spelling import Mark, Written
from deixis.formulas.symbols import FUNCTIONS, OPERATORS, RELATIONS, STACKED, is_number
from deixis.formulas.units import Row, Unit, core
from deixis.recognition.strokes import Path, box_of, resampled

AXIS = -0.7  # the height of a minus sign and of a fraction's bar, in x-heights
JOINED, REVERSED = 0.12, 0.05  # how often the pen stays down between strokes, or runs backwards


class _Block(NamedTuple):
    """Marks around a baseline at y = 0, starting at x = 0."""

    marks: list[tuple[str, list[Path]]]

    def moved(self, by: complex, scale: float = 1.0) -> _Block:
        return _Block([(label, [p * scale + by for p in paths]) for label, paths in self.marks])

    def box(self) -> tuple[float, float, float, float]:
        return box_of([path for _, paths in self.marks for path in paths])


def write(row: Row, font: Font, rng: random.Random) -> Written:
    """The row may hold any symbols of the font, but no accent or binomial."""
    slant, tilt = rng.gauss(-0.08, 0.14), np.exp(1j * rng.gauss(0, 0.025))
    strokes: list[tuple[tuple[float, float], ...]] = []
    marks = []
    for label, paths in _Hand(font, rng).row(row).marks:
        marks.append(Mark(label, tuple(range(len(strokes), len(strokes) + len(paths)))))
        for path in paths:
            line = 40 * (path + slant * np.clip(path.imag, -2, 1)) * tilt
            strokes.append(tuple(zip(line.real.tolist(), line.imag.tolist(), strict=True)))
    return Written(tuple(strokes), row, tuple(marks))


class _Hand:
    def __init__(self, font: Font, rng: random.Random) -> None:
        self._font, self._rng = font, rng
        self._gap, self._wide = rng.uniform(0.15, 0.7), rng.uniform(0.8, 1.3)
        self._tall, self._shake = rng.uniform(0.5, 1.3), rng.uniform(0.4, 1.5)
        self._forms: dict[str, Glyph] = {}

    def row(self, row: Row) -> _Block:
        marks, x = [], 0.0
        for unit in row:
            room = self._gap * (0.5 if unit.text in OPERATORS | RELATIONS else 0.0)
            block = self._unit(unit)
            block = block.moved(complex(x + room - block.box()[0], self._rng.gauss(0, 0.11)))
            x = block.box()[2] + room + self._gap * self._rng.uniform(0.3, 1.4)
            marks += block.marks
        return _Block(marks)

    def _unit(self, unit: Unit) -> _Block:
        match unit.kind:
            case "fraction":
                return self._fraction(*map(self.row, unit.parts))
            case "root":
                return self._root(*unit.parts)
            case "scripts":
                return self._scripts(unit)
            case "fence":
                return self._fence(unit)
        if unit.text in FUNCTIONS or unit.text == "lim":
            return self._word(unit.text)
        if len(unit.text) > 1 and is_number(unit.text):
            return self.row(tuple(Unit("symbol", digit) for digit in unit.text))
        label = unit.text.replace("⋅", ".")
        return _Block([(label, self._glyph(label))]).moved(1j * AXIS * (label != unit.text))

    def _glyph(self, label: str) -> list[Path]:
        rng = self._rng
        glyph = self._forms.setdefault(label, rng.choice(self._font[label]))
        shear, turn = rng.gauss(0, 0.09), np.exp(1j * rng.gauss(0, 0.06))
        size, wide = rng.lognormvariate(0, 0.13), self._wide * rng.lognormvariate(0, 0.15)
        # A smooth warp of the whole symbol, as three waves across it.
        waves = np.array([complex(rng.gauss(0, 2), rng.gauss(0, 2)) for _ in range(3)])[:, None]
        sways = np.array([complex(rng.gauss(0, 1), rng.gauss(0, 1)) for _ in range(3)])
        phases = np.array([rng.uniform(0, 6.3) for _ in range(3)])[:, None]
        paths: list[Path] = []
        for stroke in glyph.strokes:
            path = resampled(stroke, 0.1)
            path = path + 0.05 * self._shake * (sways @ np.sin((waves * path).real + phases))
            beyond = path.imag - np.clip(path.imag, -1, 0)
            path = (
                path.real * wide + shear * path.imag + 1j * (path.imag + beyond * (self._tall - 1))
            )
            path = (path - 1j * AXIS) * turn * size + 1j * AXIS
            path = self._roughened(path)
            if paths and len(path) > 3 and label not in "=÷…!" and rng.random() < JOINED:
                paths[-1] = np.concatenate([paths[-1], path])
            else:
                paths.append(path)
        return paths[::-1] if rng.random() < 2 * REVERSED else paths

    def _roughened(self, path: Path) -> Path:
        """Misplaced a little, and perhaps cut short, hooked at an end or drawn backwards."""
        rng = self._rng
        path = path + complex(rng.gauss(0, 0.05), rng.gauss(0, 0.05)) * self._shake
        if len(path) > 12:
            path = path[rng.randrange(2) : len(path) - rng.randrange(3)]
        for _ in range(2):
            if len(path) > 5 and rng.random() < 0.25:
                path = np.append(path, path[-1] + complex(rng.gauss(0, 0.1), rng.gauss(0, 0.1)))
            path = path[::-1]
        return path[::-1] if rng.random() < REVERSED else path

    def _word(self, name: str) -> _Block:
        paths: list[Path] = []
        dots: list[Path] = []
        x, cursive = 0.0, self._rng.random()
        for letter in name:
            body, *rest = own = [path + x for path in self._glyph(letter)]
            x = box_of(own)[2] + self._rng.uniform(0, 0.25)
            if letter == "i":
                body, *rest = sorted(own, key=len, reverse=True)
                dots, rest = rest * (self._rng.random() < 0.8), []
            if paths and self._rng.random() < cursive:
                paths[-1] = np.concatenate([paths[-1], body])
            else:
                paths.append(body)
            paths += rest
            if self._rng.random() > cursive:
                paths, dots = paths + dots, []
        return _Block([(name, paths + dots)])

    def _line(self, start: complex, end: complex) -> Path:
        along = np.linspace(0, 1, 9)
        bow = self._rng.gauss(0, 0.06) * np.sin(np.pi * along) + self._rng.gauss(0, 0.1) * along
        line: Path = start + (end - start) * along + 1j * bow
        return line

    def _fraction(self, top: _Block, bottom: _Block) -> _Block:
        rng, scale = self._rng, self._rng.uniform(0.75, 1.0)
        top, bottom = top.moved(0, scale), bottom.moved(0, scale)
        high, low = top.box(), bottom.box()
        width = max(high[2], low[2]) + rng.uniform(0.1, 1.0)
        lifts = (AXIS - high[3] - rng.uniform(0.2, 0.6), AXIS - low[1] + rng.uniform(0.2, 0.6))
        top = top.moved(complex((width - high[2]) * rng.uniform(0.25, 0.75), lifts[0]))
        bottom = bottom.moved(complex((width - low[2]) * rng.uniform(0.25, 0.75), lifts[1]))
        bar = ("-", [self._line(1j * AXIS, width + 1j * AXIS)])
        return _Block([*top.marks, bar, *bottom.marks])

    def _root(self, index: Row, row: Row) -> _Block:
        rng, lead = self._rng, self._rng.uniform(0.6, 1.3)
        body = self.row(row).moved(lead + rng.uniform(0.1, 0.5))
        _, top, right, bottom = body.box()
        top, bottom = min(top, -1.3) - rng.uniform(0.2, 0.6), bottom + rng.uniform(-0.2, 0.3)
        tick = rng.choice(self._font["√"]).strokes[0]
        tick = tick.real * lead + 1j * (top + (tick.imag + 2) / 2.1 * (bottom - top))
        roof = self._line(tick[-1], complex(right + rng.uniform(-0.2, 0.5), top))
        if rng.random() < 0.25:
            roof = np.append(roof, roof[-1] + 0.35j)
        sign = [tick, roof] if rng.random() < 0.15 else [np.concatenate([tick, roof])]
        small = self.row(index).moved(complex(0, top + 0.6), 0.5).marks if index else []
        return _Block([*small, ("√", sign), *body.marks])

    def _fence(self, unit: Unit) -> _Block:
        body = self.row(unit.parts[0])
        _, top, right, bottom = body.box()
        top, bottom = min(top, -1.4) - 0.2, bottom + 0.25
        ends = []
        for label, x in zip(
            unit.text, (-0.6 - self._gap / 2, right + self._gap * 0.7), strict=True
        ):
            paths = self._glyph(label)
            _, high, _, low = box_of(paths)
            stretch = (bottom - top) / (low - high) * self._rng.uniform(0.85, 1.15)
            ends.append(
                (label, [x + p.real + 1j * (top + (p.imag - high) * stretch) for p in paths])
            )
        return _Block([ends[0], *body.marks, ends[1]])

    def _scripts(self, unit: Unit) -> _Block:
        rng, base = self._rng, self._unit(core(unit))
        left, top, right, bottom = base.box()
        marks = list(base.marks)
        for row, is_above in zip(unit.parts[1:], (False, True), strict=True):
            if not row:
                continue
            script = self.row(row).moved(0, rng.uniform(0.45, 0.8))
            _, high, width, low = script.box()
            if core(unit).text in STACKED:
                gap = rng.uniform(0.15, 0.5)
                at = complex(
                    (left + right - width) / 2, top - gap - low if is_above else bottom + gap - high
                )
            elif is_above:
                at = complex(right + rng.uniform(-0.05, 0.4), top - low + rng.uniform(-0.25, 0.55))
            else:
                floor = bottom if core(unit).text == "∫" else min(bottom, 0.3)
                at = complex(right + rng.uniform(-0.05, 0.3), floor - high - rng.uniform(0, 0.55))
            marks += script.moved(at).marks
        return _Block(marks)
