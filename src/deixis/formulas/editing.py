"""Edits of a formula: "replace this with y", "square this", "delete that"."""

from __future__ import annotations

from collections.abc import Callable, Set

from deixis.data.errors import InputError
from deixis.formulas.building import is_sum
from deixis.formulas.symbols import FUNCTIONS, OPERATORS, RELATIONS, SIGNS, is_number
from deixis.formulas.units import Row, Unit, checked, core, fenced, scripted, symbol, walk

_INFIX = OPERATORS | RELATIONS | {","}


def edited(row: Row, chosen: Set[int], action: str, given: Row) -> Row:
    """Acts on the shortest run of neighbours that holds all the chosen units, given by number."""
    size = sum(1 for _ in walk(row))
    if not chosen or not all(0 <= number < size for number in chosen):
        raise InputError("the formula has no such part", f"Name units from 0 to {size - 1}")
    return checked(_within(row, 0, chosen, lambda *runs: _acted(action, given, *runs)))


def _within(row: Row, first: int, chosen: Set[int], act: Callable[[Row, Row, Row], Row]) -> Row:
    touched = []
    for at, unit in enumerate(row):
        end = first + sum(1 for _ in walk((unit,)))
        if any(first <= number < end for number in chosen):
            touched.append((at, first))
        first = end
    (start, number), (last, _) = touched[0], touched[-1]
    number += 1
    for n, part in enumerate(row[start].parts):
        end = number + sum(1 for _ in walk(part))
        if number <= min(chosen) and max(chosen) < end:
            changed = _with_part(row[start], n, _within(part, number, chosen, act))
            return _spliced(row[:start], changed, row[start + 1 :])
        number = end
    return act(row[:start], row[start : last + 1], row[last + 1 :])


def _with_part(unit: Unit, n: int, part: Row) -> Row:
    """A construction that has lost what it needs gives way to what is left of it."""
    parts = (*unit.parts[:n], part, *unit.parts[n + 1 :])
    if unit.kind == "scripts":
        base, below, above = parts
        if not base or not (below or above):
            return base
        return (scripted(_one(base), below, above),)
    if part or (unit.kind == "root" and n == 0):
        return (unit._replace(parts=parts),)
    return parts[1 - n] if unit.kind in ("fraction", "binomial") else ()


def _one(row: Row) -> Unit:
    return row[0] if len(row) == 1 else fenced(row)


def _acted(action: str, given: Row, before: Row, run: Row, after: Row) -> Row:
    match action:
        case "replace":
            return _spliced(before, given, after)
        case "delete":
            return _spliced(before, (), after, run)
        case "raise":
            return _spliced(before, (scripted(_one(run), (), given),), after)
        case "root":
            return _spliced(before, (Unit("root", "", ((), run)),), after)
        case "divide":
            return _spliced(before, (Unit("fraction", "", (run, given)),), after)
        case "bracket":
            return (*before, fenced(run), *after)
        case "negate":
            return _spliced(before, (symbol("-"), *((fenced(run),) if is_sum(run) else run)), after)
        case "append":
            return before + run + given + after
        case "prepend":
            return before + given + run + after
    raise InputError(f"a rule makes the edit {action!r}, which does not exist", "See the manual")


def _spliced(before: Row, new: Row, after: Row, gone: Row = ()) -> Row:
    """Joined so that the new part keeps its value, and so that no operator is left dangling."""
    left, right = (before[-1].text if before else "="), (after[0].text if after else "=")
    if not new:
        if len(gone) == 1 and gone[0].text in _INFIX:
            return before + after
        if left in _INFIX and right in _INFIX:
            if before and (left in OPERATORS or not after) and right not in OPERATORS - SIGNS:
                return before[:-1] + after
            return before + (after if right == "-" else after[1:])
        return before + after
    if len(new) == 1 and new[0].text in _INFIX:
        return before + new + after
    loose = left in RELATIONS | {","} or (left == "+" and new[0].text not in SIGNS)
    argument = bool(before) and core(before[-1]).text in FUNCTIONS and len(new) > 1
    if argument or (is_sum(new) and not (loose and right in RELATIONS | SIGNS | {","})):
        new = (fenced(new),)
    return _times(_times(before, new), after)


def _times(left: Row, right: Row) -> Row:
    """A number after a factor would run into it."""
    factor = bool(left) and left[-1].text not in _INFIX and core(left[-1]).text not in FUNCTIONS
    numeric = bool(right) and is_number(core(right[0]).text)
    return (*left, symbol("⋅"), *right) if factor and numeric else left + right
