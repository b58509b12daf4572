"""Random formulas of school mathematics, from which the reader of ink learns what is usual."""

from __future__ import annotations

import random

from deixis.formulas.latex import read_latex
from deixis.formulas.units import Row

_COMMON, _OTHER = "xxxxxyyyaaabbcnntz", "abcdefghijklmnopqrstuvwxyzkmpr"
_RARE = "ABCDEFGHIJKLMNPQRSTUVWXYZABCFααββγδϵθθλμππππρστϕωΔ"
# Each key is replaced by one of its patterns, the first ones being those that do not nest.
_PATTERNS = {
    "@f": "@s|@s|@s=@s|@s=@s|@v=@s|@v=@s|@s@r@s|@s=@n|@g(@v)=@s|@t|@v@r@v@r@n|@v,@v|@v∈@v",
    "@s": "@t|@t|@t|@t+@t|@t-@t|-@t|@t+@t|@t@o@t|@t@o@s|@t+@s",
    "@t": r"@n|@p|@n@p|@n|@p|@n@p|@p@p|@n×@n|@p⋅@p|\frac{@s}{@s}|\frac{@n}{@n}|\frac{@t}{@t}@p|"
    r"\sqrt{@s}|@n\sqrt{@t}|(@s)|@a(@s)|(@s)^{@e}|(@s)(@s)|@w @a|@w(@s)|@g(@a)|@u",
    "@p": "@v|@v|@v|@v|@v^{2}|@v^{@e}|@v_{@i}|@v|@v^{@e}|@v_{@i}|@n^{@e}|@v_{@i}^{@e}",
    "@e": r"2|3|@d|@v|n|-@a|@v@o@d|@d@v|\frac{@d}{@d}|@p",
    "@i": "0|1|2|@d|n|i|@v|@v@v|@v@o1",
    "@a": "@v|@v|@n",
    "@u": r"@v!|@v'|\vert @s\vert |[@s]|\{@s\}|\sqrt[@d]{@t}|@n÷@n|@a/@a|∫@t d@v|∫_{@a}^{@a}@t d@v|"
    r"∑_{@v=@d}^{@b}@t|∑@t|∑_{@v}@t|\lim_{@v→@b}@t|\log_{@a}@a|@w^{2}@v|@t+…+@t|@g(@v,@v)|@d.@n",
    "@b": "∞|n|0|@v",
    "@n": "@d|@d|@d|@d|@d@d|1|2|2",
    "@d": "0|1|1|2|2|3|3|4|5|6|7|8|9",
    "@o": "+|+|+|-|-|-|-|±",
    "@r": "<|>|≤|≥|≠",
    "@g": "f|f|g|h|F|@v",
    "@w": r"\sin |\cos |\tan |\log |\sin |\cos |\ln ",
}
_FLAT, _DEEPEST = 3, 5  # past this depth only the first few patterns are drawn, so that it ends
_LONGEST = 60  # characters of LaTeX


def exercise(rng: random.Random) -> Row:
    pools = rng.choices((_COMMON, _OTHER, _RARE), (4, 3, 2), k=4)
    letters = [rng.choice(pool) for pool in pools]

    def expand(pattern: str, depth: int) -> str:
        first, *rest = pattern.split("@")
        for piece in rest:
            options = letters if piece[0] == "v" else _PATTERNS[f"@{piece[0]}"].split("|")
            shallow = depth >= _DEEPEST and piece[0] in "stp"
            first += (
                expand(rng.choice(options[:_FLAT] if shallow else options), depth + 1) + piece[1:]
            )
        return first

    while len(text := expand("@f", 0)) > _LONGEST:
        pass
    return read_latex(text)
