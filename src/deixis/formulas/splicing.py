"""Puts a new part between its neighbours, with the brackets and dots that keep its value."""

from __future__ import annotations

from deixis.formulas.building import is_sum
from deixis.formulas.symbols import CALLED, FUNCTIONS, LARGE, OPERATORS, RELATIONS, SIGNS, is_number
from deixis.formulas.units import Row, Unit, core, fenced, is_vulgar, symbol

INFIX = OPERATORS | RELATIONS | {","}
_BREAKS = RELATIONS | {","}
_PRODUCTS = frozenset("⋅×")
_TIGHT = OPERATORS - SIGNS - _PRODUCTS  # beside these, a product is not one operand
_POSTFIX = frozenset("!%'")


def spliced(before: Row, old: Row, new: Row, after: Row) -> Row:
    """The row in which `new` stands for `old`, as one operand."""
    if not new:
        return _closed_up(before, old, after)
    if len(new) == 1 and (new[0].text in INFIX or _is_function(new[0])):
        return before + new + after
    if _splits_mixed_number(before, old):
        if len(new) == 1 and is_vulgar(new[0]):
            return before + new + after
        mixed = spliced((before[-1], symbol("+")), (), new, ())
        return spliced(before[:-1], before[-1:] + old, mixed, after)
    if _splits_mixed_number(old, after) and not (len(new) == 1 and new[0].text.isdigit()):
        return spliced(before, old + after[:1], (*new, symbol("+"), after[0]), after[1:])
    if (start := _argument_start(before, old)) is None:
        return _operand(before, old, new, after)
    whole = start == len(before) and _is_bracket(old[0]) and len(old) == 1
    end = 0 if whole else next((n for n, u in enumerate(after) if _ends_argument(u)), len(after))
    argument = _operand(before[start:], old, new, after[:end])
    plain = len(new) == 1 and not whole and not _is_bracket(argument[0])
    plain &= not any(map(_ends_argument, argument))
    closed = len(argument) == 1 and argument[0].text == "()"
    return before[:start] + (argument if plain or closed else (fenced(argument),)) + after[end:]


def _closed_up(before: Row, old: Row, after: Row) -> Row:
    """With no operator left dangling."""
    left, right = (before[-1].text if before else "="), (after[0].text if after else "=")
    if len(old) == 1 and old[0].text in INFIX:
        return before + after
    if left in INFIX and right in INFIX:
        if before and (left in OPERATORS or not after) and right not in OPERATORS - SIGNS:
            return before[:-1] + after
        return before + (after if right == "-" else after[1:])
    return _times(before, after)


def _is_function(unit: Unit) -> bool:
    return core(unit).text in FUNCTIONS


def _is_bracket(unit: Unit) -> bool:
    return core(unit).text == "()"


def _splits_mixed_number(left: Row, right: Row) -> bool:
    return bool(left and right) and left[-1].text.isdigit() and is_vulgar(right[0])


def _ends_argument(unit: Unit) -> bool:
    return unit.text in INFIX or _is_function(unit)


def _argument_start(before: Row, old: Row) -> int | None:
    """Where the argument of a function starts, if the old part is in it, as x is in sin 2x."""
    for at in reversed(range(len(before))):
        if _is_function(before[at]):
            closed = at + 1 < len(before) and _is_bracket(before[at + 1])
            return None if closed or not old else at + 1
        if before[at].text in INFIX:
            break
    return None


def _is_open_ended(row: Row) -> bool:
    """Whether it would take in a factor that follows, as sin x, a sum over k or d/dx would."""
    for unit, following in zip(row, (*row[1:], None), strict=True):
        if core(unit).text in LARGE:
            return True
        if _is_function(unit) and not (following and _is_bracket(following)):
            return True
        if following and unit.kind == "fraction" and core(unit.parts[0][0]).text in ("d", "∂"):
            return True
    return False


def _operand(before: Row, old: Row, new: Row, after: Row) -> Row:
    left, right = (before[-1].text if before else "="), (after[0].text if after else "=")
    free_right = right in _BREAKS | SIGNS
    if is_sum(new):
        bracket = not (
            free_right and (left in _BREAKS or (left == "+" and new[0].text not in SIGNS))
        )
    elif len(new) == 1:
        bracket = right in _POSTFIX and new[0].kind in ("fraction", "scripts") and right != "'"
    else:
        tight = any(unit.text in _TIGHT for unit in new)
        bracket = (
            left in _TIGHT
            or right in _POSTFIX | (_TIGHT - {"/", "÷"})
            or (tight and not (free_right and left in _BREAKS | SIGNS))
            or (not free_right and _is_open_ended(new))
        )
    new = (fenced(new),) if bracket else new
    was_call = bool(old) and _is_bracket(old[0])
    row = _times(before, new, not was_call)
    return _times(row, after, len(new) > 1)


def _times(left: Row, right: Row, no_call: bool = False) -> Row:
    """With a dot where two factors would read as one number, a mixed number or a call."""
    if not left or not right or left[-1].text in INFIX:
        return left + right
    last = core(left[-1]).text
    if last in FUNCTIONS | LARGE:
        return left + right
    call = no_call and (last in CALLED or last == "'") and _is_bracket(right[0])
    if call or is_number(core(right[0]).text) or _splits_mixed_number(left, right):
        return (*left, symbol("⋅"), *right)
    return left + right
