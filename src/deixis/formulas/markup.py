"""Presentation MathML, and the Office Math Markup (OMML) of Word, from ECMA-376 part 1, 22.1."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from itertools import count

from deixis.formulas import symbols
from deixis.formulas.units import Row, Unit, core

MATHML = "http://www.w3.org/1998/Math/MathML"
OMML = "http://schemas.openxmlformats.org/officeDocument/2006/math"
_TYPOGRAPHY = str.maketrans("-'", "−′")
_SPACING_ACCENTS = str.maketrans("\u0302\u0305\u20d7\u0307\u0303", "^¯→˙~")


def to_mathml(row: Row, numbered: bool = False) -> str:
    """If `numbered`, each unit's element has its number as `data-unit`, for pointing at it."""
    body = _mathml_row(row, count() if numbered else None)
    return f'<math xmlns="{MATHML}" display="block">{body}</math>'


def _mathml_row(row: Row, numbers: Iterator[int] | None) -> str:
    elements = []
    for n, unit in enumerate(row):
        elements.append(_mathml(unit, numbers))
        if core(unit).text in symbols.FUNCTIONS and n + 1 < len(row):
            space = "" if core(row[n + 1]).kind == "fence" else ' rspace="0.17em"'
            elements.append(f"<mo{space}>&#x2061;</mo>")  # function application
    return elements[0] if len(elements) == 1 else f"<mrow>{''.join(elements)}</mrow>"


def _mathml(unit: Unit, numbers: Iterator[int] | None) -> str:
    mark = f' data-unit="{next(numbers)}"' if numbers else ""
    parts = [_mathml_row(part, numbers) if part else "" for part in unit.parts]
    tag, body = "mrow", "".join(parts)
    match unit.kind:
        case "symbol":
            named = unit.text in symbols.LETTERS | symbols.FUNCTIONS | {"∞"}
            tag, body = (
                "mn" if symbols.is_number(unit.text) else "mi" if named else "mo",
                _text(unit),
            )
        case "fraction":
            tag = "mfrac"
        case "binomial":
            body = f'<mo>(</mo><mfrac linethickness="0">{body}</mfrac><mo>)</mo>'
        case "root":
            tag, body = "mroot" if parts[0] else "msqrt", parts[1] + parts[0]
        case "fence":
            body = f"<mo>{unit.text[0]}</mo>{body}<mo>{unit.text[1]}</mo>"
        case "accent":
            accent = symbols.ACCENTS[unit.text].translate(_SPACING_ACCENTS)
            tag, mark, body = "mover", f'{mark} accent="true"', f"{body}<mo>{accent}</mo>"
        case "scripts":
            low, high = ("under", "over") if core(unit).text in symbols.STACKED else ("sub", "sup")
            tag = "m" + low * bool(parts[1]) + high * bool(parts[2])
    return f"<{tag}{mark}>{body}</{tag}>"


def _text(unit: Unit) -> str:
    return escape(unit.text.translate(_TYPOGRAPHY))


def to_omml(row: Row) -> str:
    return f'<m:oMath xmlns:m="{OMML}">{_omml_row(row)}</m:oMath>'


def _element(tag: str, *children: str) -> str:
    return f"<m:{tag}>{''.join(children)}</m:{tag}>"


def _settings(tag: str, **values: str) -> str:
    return _element(f"{tag}Pr", *(f'<m:{name} m:val="{v}"/>' for name, v in values.items()))


def _omml_row(row: Row) -> str:
    elements, at = [], 0
    while at < len(row):
        unit, at = row[at], at + 1
        if core(unit).text not in symbols.LARGE - {"lim"}:
            elements.append(_omml(unit))
            continue
        # Word wants the operand inside a sum or an integral, and shows an empty box otherwise.
        ends = symbols.RELATIONS | symbols.SIGNS | symbols.LARGE
        end = next((n for n in range(at + 1, len(row)) if core(row[n]).text in ends), len(row))
        elements.append(_nary(unit, row[at:end]))
        at = end
    return "".join(elements)


def _nary(unit: Unit, operand: Row) -> str:
    sign, (low, high) = core(unit).text, unit.parts[1:] or ((), ())
    settings = _settings(
        "nary",
        chr=sign,
        limLoc="undOvr" if sign in symbols.STACKED else "subSup",
        subHide=str(int(not low)),
        supHide=str(int(not high)),
    )
    parts = (("sub", low), ("sup", high), ("e", operand))
    return _element("nary", settings, *(_element(tag, _omml_row(part)) for tag, part in parts))


def _omml(unit: Unit) -> str:
    parts = [_omml_row(part) for part in unit.parts]
    match unit.kind:
        case "symbol":
            upright = _settings("r", sty="p") if unit.text in symbols.FUNCTIONS | {"lim"} else ""
            return _element("r", upright, _element("t", _text(unit)))
        case "fraction":
            return _element("f", _element("num", parts[0]), _element("den", parts[1]))
        case "binomial":
            stack = _element("num", parts[0]), _element("den", parts[1])
            return _element("d", _element("e", _element("f", _settings("f", type="noBar"), *stack)))
        case "root":
            hidden = "" if parts[0] else _settings("rad", degHide="1")
            return _element("rad", hidden, _element("deg", parts[0]), _element("e", parts[1]))
        case "fence":
            brackets = _settings("d", begChr=unit.text[0], endChr=unit.text[1])
            return _element("d", brackets, _element("e", parts[0]))
        case "accent":
            accent = _settings("acc", chr=symbols.ACCENTS[unit.text])
            return _element("acc", accent, _element("e", parts[0]))
    base, low, high = parts
    if core(unit).text == "lim" and not high:
        return _element("limLow", _element("e", base), _element("lim", low))
    scripts = (_element(tag, part) for tag, part in (("sub", low), ("sup", high)) if part)
    return _element("s" + "Sub" * bool(low) + "Sup" * bool(high), _element("e", base), *scripts)
