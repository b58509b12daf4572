"""From the frames that the formula grammars give to units.

A slot holds a flat list of symbols and frames. The frames `sub`, `sup` and `accent` attach to
whatever stands before them.
"""

from __future__ import annotations

from deixis.data.errors import InputError
from deixis.data.limits import MAX_FORMULA_DEPTH
from deixis.data.meaning import Frame, singles
from deixis.formulas.symbols import (
    ACCENTS,
    BRACKETS,
    FUNCTIONS,
    OPERATORS,
    RELATIONS,
    SIGNS,
    is_number,
)
from deixis.formulas.units import Row, Unit, core, fenced, scripted, symbol, tidied, too_deep

TIMES = "times"  # a product whose sign is written only where it is needed


def build(frame: Frame, slot: str = "body", depth: int = 0) -> Row:
    if depth > 2 * MAX_FORMULA_DEPTH:  # not every frame is a level of the formula
        raise too_deep()
    units: list[Unit] = []
    for value in singles(frame.slots.get(slot, ())):
        if not isinstance(value, Frame):
            units.append(Unit("symbol", TIMES) if value == TIMES else symbol(str(value)))
        elif value.intent in ("sub", "sup", "accent") and units:
            units.append(_attached(units.pop(), value, depth + 1))
        else:
            units += _made(value, depth + 1)
    return tidied(_with_products(units))


def _attached(base: Unit, frame: Frame, depth: int) -> Unit:
    if frame.intent == "accent" and (mark := str(frame.slots.get("mark"))) in ACCENTS:
        return Unit("accent", mark, ((base,),))
    script = build(frame, "body", depth)
    if not script:
        raise _misshapen(frame)
    return scripted(base, script) if frame.intent == "sub" else scripted(base, (), script)


def _made(frame: Frame, depth: int) -> Row:
    rows = {slot: build(frame, slot, depth) for slot in frame.slots if slot not in ("mark", "in")}
    match frame.intent, rows:
        case "fraction" | "binomial", {"top": top, "bottom": bottom}:
            return (
                Unit("fraction" if frame.intent == "fraction" else "binomial", "", (top, bottom)),
            )
        case "root", {"body": body}:
            index = rows.get("index", ())
            spoken_two = frame.slots.get("mark") != "written" and index == (symbol("2"),)
            return (Unit("root", "", (() if spoken_two else index, body)),)
        case "fence", {"body": body} if (left := str(frame.slots.get("in", "("))) in BRACKETS:
            return (fenced(body, left + BRACKETS[left]),)
        case "group", {"body": body}:
            return body if len(body) == 1 and body[0].kind == "fence" else (fenced(body),)
        case "apply", {"name": name, "body": body}:
            if "index" in rows:
                name = (*name[:-1], scripted(name[-1], rows["index"]))
            # "Sine of two x" is written sin(2x), and "sine two x" sin 2x.
            compound = len(body) > 1 or body[0].kind == "scripts"
            marked = "mark" in frame.slots and compound and core(body[0]).kind != "fence"
            return _applied(name, rows.get("power", ()), (fenced(body),) if marked else body)
        case "derivative", {"by": by}:
            sign, order = rows.get("sign", (symbol("d"),))[0], rows.get("order", ())
            top = (scripted(sign, (), order) if order else sign, *rows.get("of", ()))
            bottom = (sign, *by[:-1], scripted(by[-1], (), order) if order else by[-1])
            body = rows.get("body", ())
            return (
                Unit("fraction", "", (top, bottom)),
                *((fenced(body),) if is_sum(body) else body),
            )
        case "large", {"sign": (sign,)}:
            low, high = rows.get("low", ()), rows.get("high", ())
            return (scripted(sign, low, high) if low or high else sign, *rows.get("body", ()))
    raise _misshapen(frame)


def _misshapen(frame: Frame) -> InputError:
    problem = (
        f"a rule makes {frame.intent!r} with the slots {sorted(frame.slots)}, which is no unit"
    )
    return InputError(problem, "Use the frames that the built-in formula grammar uses")


def is_sum(row: Row) -> bool:
    """Whether the row would fall apart as a factor."""
    return any(unit.text in SIGNS | RELATIONS | {","} for unit in row)


def _applied(name: Row, power: Row, argument: Row) -> Row:
    if power:
        name = (*name[:-1], scripted(name[-1], (), power))
    if len(argument) == 1 and core(argument[0]).kind == "fence" and core(argument[0]).text != "||":
        return name + argument
    named = core(name[0]).text in FUNCTIONS - {"exp", "det", "min", "max", "gcd"}
    nested = core(argument[0]).text in FUNCTIONS or any(u.text in OPERATORS for u in argument)
    bare = named and not nested and not is_sum(argument)
    return name + (argument if bare else (fenced(argument),))


def _with_products(units: list[Unit]) -> list[Unit]:
    """ "Times" is left unwritten, unless that would join two numbers or lengthen an argument."""
    row: list[Unit] = []
    for n, unit in enumerate(units):
        if unit.text != TIMES:
            row.append(unit)
        elif row and n + 1 < len(units):
            left, right = row[-1], core(units[n + 1])
            in_argument = left.kind != "fence" and any(
                core(u).text in FUNCTIONS for u in row[-3:-1]
            )
            numeric = is_number(right.text) or right.kind == "fraction" or right.text in SIGNS
            numeric |= (
                is_number(left.text) and right.kind == "fence" and right.parts[0][0].text in SIGNS
            )
            if numeric or (in_argument and right.text not in FUNCTIONS):
                row.append(symbol("⋅"))
    return row
