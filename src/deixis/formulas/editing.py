"""Edits of a formula: "replace this with y", "square this", "delete that"."""

from __future__ import annotations

from collections.abc import Callable, Set

from deixis.data.errors import InputError
from deixis.formulas.building import is_sum
from deixis.formulas.splicing import spliced
from deixis.formulas.units import Row, Unit, checked, core, fenced, scripted, symbol, walk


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
            before, old, after = row[:start], row[start : start + 1], row[start + 1 :]
            if _is_alike(row[start], changed):
                return before + changed + after
            return spliced(before, old, changed, after)
        number = end
    return act(row[:start], row[start : last + 1], row[last + 1 :])


def _is_alike(old: Unit, new: Row) -> bool:
    """Whether only the inside changed, so that the neighbours take it as they did before."""
    if len(new) != 1 or old.kind == "fraction":  # a fraction may join a mixed number
        return False
    return old.kind == new[0].kind and core(old)[:2] == core(new[0])[:2]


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
            return spliced(before, run, given, after)
        case "delete":
            return spliced(before, run, (), after)
        case "raise":
            return spliced(before, run, (scripted(_one(run), (), given),), after)
        case "root":
            return spliced(before, run, (Unit("root", "", ((), run)),), after)
        case "divide":
            return spliced(before, run, (Unit("fraction", "", (run, given)),), after)
        case "bracket":
            return spliced(before, run, (fenced(run),), after)
        case "negate":
            return spliced(
                before, run, (symbol("-"), *((fenced(run),) if is_sum(run) else run)), after
            )
        case "append":
            return before + run + given + after
        case "prepend":
            return before + given + run + after
    raise InputError(f"a rule makes the edit {action!r}, which does not exist", "See the manual")
