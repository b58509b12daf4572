"""LaTeX, written from units and read back into them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from types import MappingProxyType

from deixis.data.errors import InputError
from deixis.data.limits import MAX_CHARACTERS, MAX_FORMULA_DEPTH
from deixis.formulas.symbols import ACCENTS, COMMANDS, FUNCTIONS, OPERATORS, RELATIONS, is_symbol
from deixis.formulas.units import Row, Unit, checked, core, scripted, symbol, tidied, too_deep, walk

_NOT_BUILT_IN = frozenset({"sech", "csch"})
_TOKEN = re.compile(r"\\math(?:cal|bb)\{[A-Z]\}|\\[a-zA-Z]+|\\.|[^\s\\]", re.DOTALL)
_SILENT = frozenset(
    {"$", "~"}
    | {f"\\{mark}" for mark in ",;!:()[] \n"}
    | {r"\left", r"\right", r"\limits", r"\nolimits", r"\displaystyle", r"\textstyle", r"\rm"}
    | {r"\quad", r"\qquad"}
    | {f"\\{size}{side}" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r")}
)
_FONTS = frozenset(
    {f"\\math{font}" for font in ("rm", "bf", "it", "sf", "tt", "cal", "bb", "frak", "op", "rel")}
    | {r"\boldsymbol", r"\operatorname", r"\text", r"\textbf", r"\mbox"}
)
_MEANINGS = MappingProxyType(
    {f"\\{name}": text for text, name in COMMANDS.items()}
    | {f"\\{name}": name for name in (*FUNCTIONS, "lim")}
    | {r"\le": "≤", r"\ge": "≥", r"\ne": "≠", r"\lt": "<", r"\gt": ">", r"\rightarrow": "→"}
    | {r"\cdots": "…", r"\dots": "…", r"\hdots": "…", r"\prime": "'", "*": "∗", "−": "-"}
    | dict.fromkeys((r"\vert", r"\mid", r"\lvert", r"\rvert"), "|")
    | {r"\lbrack": "[", r"\rbrack": "]"}
)
_PAIRS = MappingProxyType({r"\frac": True, r"\dfrac": True, r"\tfrac": True, r"\binom": False})


def to_latex(row: Row) -> str:
    pieces = []
    for n, unit in enumerate(row):
        before = row[n - 1].text if n and row[n - 1].kind == "symbol" else ""
        infix = n and unit.kind == "symbol" and unit.text in RELATIONS | OPERATORS - {"/"}
        spaced = infix and before not in RELATIONS | OPERATORS
        if n and core(unit).text == "'" and row[n - 1].kind == "scripts":
            # TeX allows one script of each kind, and a prime is a superscript.
            pieces.append("{}" * bool(row[n - 1].parts[2] or unit.parts))
        pieces.append(f" {_written(unit)} " if spaced else _written(unit))
    return _joined(pieces).strip()


def _joined(pieces: Iterable[str]) -> str:
    text = ""
    for piece in pieces:
        runs_on = piece[:1].isalnum() and re.search(r"\\[a-zA-Z]+$", text[-20:])
        text += f" {piece}" if runs_on else piece
    return text


def _command(text: str) -> str:
    if text in FUNCTIONS or text == "lim":
        return rf"\operatorname{{{text}}}" if text in _NOT_BUILT_IN else f"\\{text}"
    return f"\\{COMMANDS[text]}" if text in COMMANDS else text


def _written(unit: Unit) -> str:
    parts = [to_latex(part) for part in unit.parts]
    match unit.kind:
        case "symbol":
            return _command(unit.text)
        case "fraction" | "binomial":
            return rf"\{'frac' if unit.kind == 'fraction' else 'binom'}{{{parts[0]}}}{{{parts[1]}}}"
        case "root":
            index = f"{{{parts[0]}}}" if "]" in parts[0] else parts[0]
            return rf"\sqrt{f'[{index}]' if index else ''}{{{parts[1]}}}"
        case "accent":
            return rf"\{unit.text}{{{parts[0]}}}"
        case "fence":
            tall = any(inner.kind == "fraction" for inner in walk(unit.parts[0]))
            left, right = (r"\left", r"\right") if tall else ("", "")
            return _joined(
                (left + _command(unit.text[0]), parts[0], right + _command(unit.text[1]))
            )
    below, above = (
        f"{mark}{{{part}}}" if part else "" for mark, part in zip("_^", parts[1:], strict=True)
    )
    # TeX sets a prime as a superscript, so a power must follow it at once.
    return parts[0] + (above + below if parts[0] == "'" else below + above)


def read_symbol(name: str) -> str | None:
    """The symbol that a LaTeX token stands for."""
    text = _MEANINGS.get(name, name)
    return text if is_symbol(text) else None


def read_latex(text: str) -> Row:
    """Spacing and fonts are dropped. Nothing is expanded or run."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the LaTeX has over {MAX_CHARACTERS:,} characters", "Split it")
    text = re.sub(r"\\(?:left|right)\s*\.", "", text)
    tokens = [t for t in _TOKEN.findall(text) if t not in _SILENT]
    row = _Reader(tokens).row("", 0)
    if not row:
        raise InputError("the LaTeX holds no formula", r"Write one such as \frac{a}{b}")
    return checked(row)


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self._rest = ["", *reversed(tokens)]

    def row(self, closer: str, depth: int) -> Row:
        units: list[Unit] = []
        while (token := self._rest[-1]) != closer:
            if token in ("", "}"):
                raise InputError("the LaTeX's braces do not match", "Close each one that opens")
            if token == r"\over":
                self._rest.pop()
                parts = (tidied(units), self.row(closer, self._deeper(depth)))
                return (Unit("fraction", "", (_filled(parts[0]), _filled(parts[1]))),)
            if token in ("^", "_"):
                self._rest.pop()
                self._attach(units, token, self._argument(depth))
            else:
                units += self._atom(depth)
        self._rest.pop()
        return tidied(units)

    @staticmethod
    def _attach(units: list[Unit], mark: str, script: Row) -> None:
        if not units:
            raise InputError(f"nothing stands before {mark} in the LaTeX", "Give it a base")
        if mark == "^" and all(unit.text == "'" for unit in script):
            units += script
        else:
            units.append(scripted(units.pop(), *((script, ()) if mark == "_" else ((), script))))

    @staticmethod
    def _deeper(depth: int) -> int:
        if depth > 4 * MAX_FORMULA_DEPTH:  # braces that only group are no level of the formula
            raise too_deep()
        return depth + 1

    def _argument(self, depth: int) -> Row:
        return _filled(() if self._rest[-1] in ("", "}") else self._atom(self._deeper(depth)))

    def _atom(self, depth: int) -> Row:
        token = self._rest.pop()
        if token == "{":
            return self.row("}", self._deeper(depth))
        if token in _PAIRS:
            parts = (self._argument(depth), self._argument(depth))
            return (Unit("fraction" if _PAIRS[token] else "binomial", "", parts),)
        if token == r"\sqrt":
            indexed = self._rest[-1] == "[" and self._rest.pop()
            index = self.row("]", self._deeper(depth)) if indexed else ()
            return (Unit("root", "", (index, self._argument(depth))),)
        if (accent := token.replace("overline", "bar")[1:]) in ACCENTS:
            return (Unit("accent", accent, (self._argument(depth),)),)
        if token in _FONTS:
            body = self._argument(depth)
            name = "".join(unit.text or " " for unit in body)
            return (symbol(name),) if name in FUNCTIONS else body
        if text := read_symbol(
            token[-2]
            if token[1:5] == "math" and token[-1] == "}" and token not in _MEANINGS
            else token
        ):
            return (symbol(text),)
        raise InputError(f"the LaTeX {token!r} is not supported", "See the symbols in the manual")


def _filled(row: Row) -> Row:
    if not row:
        raise InputError("a command in the LaTeX lacks its argument", "Fill in its braces")
    return row
