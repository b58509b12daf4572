"""Parses symbols and offsets into units, with the chart and the grammar of written formulas."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from types import MappingProxyType

from deixis.data.errors import Place
from deixis.data.utterance import SPEECH
from deixis.formulas.building import build
from deixis.formulas.ink.spelling import OFFSETS
from deixis.formulas.spoken import grammar_text
from deixis.formulas.symbols import OPERATORS, RELATIONS, SIGNS
from deixis.formulas.units import Row, checked
from deixis.grammar.chart import parse
from deixis.grammar.moves import Step
from deixis.grammar.network import Key, Network
from deixis.grammar.notation import read_grammar

_CLASSES = MappingProxyType(
    dict.fromkeys(OPERATORS, "operator")
    | dict.fromkeys(SIGNS, "sign")
    | dict.fromkeys(RELATIONS, "relation")
    | {",": "comma", ".": "point", "'": "postfix", "!": "postfix", "|": "bar"}
    | {
        "(": "round",
        ")": "endround",
        "[": "square",
        "]": "endsquare",
        "{": "curly",
        "}": "endcurly",
    }
)
_ONE_OF_MANY = 0.01  # so that letters which spell a function's name are cheaper as that name


@cache
def _network() -> Network:
    return Network(read_grammar(grammar_text("written"), Place("the grammar of written formulas")))


def parsed(tokens: Sequence[str]) -> tuple[Row, float] | None:
    """The units, and how unusual their syntax is."""
    found = parse(_network(), _Tokens(tokens))
    return (checked(build(found[0].meaning)), found[0].cost) if found else None


class _Tokens:
    def __init__(self, tokens: Sequence[str]) -> None:
        self._tokens = tokens

    def words(self, position: int) -> Mapping[Key, Sequence[Step]]:
        return {
            (SPEECH, token): (Step(position + 1),)
            for token in self._tokens[position : position + 1]
        }

    def fills(self, blank: Key, position: int) -> Sequence[Step]:
        if position == len(self._tokens) or (token := self._tokens[position]) in OFFSETS:
            return ()
        fits = blank[1] in ("any", _CLASSES.get(token, "operand")) or (
            blank[1] == "digit" and token.isdigit()
        )
        return (Step(position + 1, _ONE_OF_MANY, value=token),) if fits else ()

    def joins(self, position: int) -> Sequence[Step]:
        return ()

    def finish(self, position: int) -> Step | None:
        return Step(position) if position == len(self._tokens) else None
