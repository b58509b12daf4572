"""The sentence templates of hassil: `(a|b)`, `[optional]`, `(a;b)`, `{list:slot}` and `<rule>`.

A template is made of characters, as in `light[s]`, and a rule of words. So the parts that can
meet within a word are written out, and all others keep their structure.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, permutations, product
from math import factorial, prod
from typing import TypeAlias

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_WORDINGS
from deixis.formats.exports.rewriting import reference
from deixis.formats.imports.rulebook import Body, Rulebook, terminals
from deixis.formats.shapes import quoted
from deixis.grammar.rules import Item, Rule

_TOKEN = re.compile(r"\{[^{}]*}|<[^<>]*>|\s+|(?:\\.|[^][(){}<>|;\\\s])+|.", re.DOTALL)
_CLOSERS = {"(": ")", "[": "]"}
Wording: TypeAlias = tuple[str | Item, ...]


@dataclass(frozen=True, eq=False)
class Template:
    """A leaf, a sequence of parts, or a choice among them."""

    leaf: str | Item | None = None
    parts: Sequence[Template] = ()
    choice: bool = False
    name: str = ""
    empty: bool = False  # it can be nothing at all
    opens: bool = False  # it can start with a letter, and so go on with a word
    closes: bool = False
    depth: int = 0
    body: list[Body] = field(default_factory=list)  # its items, once they are made


def _text(text: str) -> Template:
    return Template(text, opens=not text.isspace(), closes=not text.isspace())


def _sequence(parts: Sequence[Template]) -> Template:
    if len(parts) == 1:
        return parts[0]
    solid = [at for at, part in enumerate(parts) if not part.empty]
    return Template(
        parts=parts,
        empty=not solid,
        opens=any(part.opens for part in (parts[: solid[0] + 1] if solid else parts)),
        closes=any(part.closes for part in (parts[solid[-1] :] if solid else parts)),
        depth=max((part.depth for part in parts), default=0),
    )


def choice(parts: Sequence[Template], name: str = "") -> Template:
    if (depth := 1 + max(part.depth for part in parts)) > MAX_DEPTH:
        raise too_deep()
    empty, opens = any(part.empty for part in parts), any(part.opens for part in parts)
    return Template(None, parts, True, name, empty, opens, any(p.closes for p in parts), depth)


def too_deep() -> InputError:
    return InputError(f"the template nests over {MAX_DEPTH} deep", "Flatten it")


def _too_many() -> InputError:
    problem = f"a word, a list entry or a permutation has over {MAX_WORDINGS:,} wordings"
    return InputError(problem, "Put spaces between its choices, or split the template")


class Parser:
    """`resolve` gives the template of a `{list}` or a `<rule>` that stands at some depth."""

    def __init__(self, text: str, resolve: Callable[[str, int], Template], book: Rulebook) -> None:
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"the template has over {MAX_CHARACTERS:,} characters", "Split it")
        self.tokens, self.resolve, self.book = iter(_TOKEN.findall(text.strip())), resolve, book

    def group(self, closer: str = "", depth: int = 0) -> Template:
        if depth > MAX_DEPTH:
            raise too_deep()
        ways: list[list[Template]] = [[]]
        separators = set()
        while (token := next(self.tokens, "")) != closer:
            if token in ("|", ";"):
                separators.add(token)
                ways.append([])
            else:
                ways[-1].append(self._part(token, closer, depth))
        parts = list(map(_sequence, ways))
        if len(separators) > 1:
            raise InputError('a group has both "|" and ";"', "Put the choices in brackets")
        if ";" in separators:
            parts = list(self._orders(parts))
        parts += [_sequence([])] if closer == "]" else []
        return parts[0] if len(parts) == 1 else choice(parts)

    def _part(self, token: str, closer: str, depth: int) -> Template:
        if token in _CLOSERS:
            return self.group(_CLOSERS[token], depth + 1)
        if not token:
            raise InputError(f"the template lacks a {quoted(closer)}", "Close the bracket")
        if token in ")]{}<>\\":
            fix = "Match the brackets, or put a backslash before it"
            raise InputError(f"the template has a stray {quoted(token)}", fix)
        if token[0] in "{<":
            return self.resolve(token, depth + 1)
        return _text(re.sub(r"\\(.)", r"\1", token))

    def _orders(self, parts: Sequence[Template]) -> Iterator[Template]:
        if factorial(len(parts)) > MAX_WORDINGS:
            raise _too_many()
        self.book.spend(factorial(len(parts)) * len(parts))
        space = _text(" ")
        for order in permutations(parts):
            yield _sequence([space, *(one for part in order for one in (part, space))])


def wordings(template: Template, book: Rulebook) -> list[Wording]:
    if template.leaf is not None:
        return [(template.leaf,)]
    own = [wordings(part, book) for part in template.parts]
    count = sum(map(len, own)) if template.choice else prod(map(len, own))
    if count > MAX_WORDINGS:
        raise _too_many()
    if template.choice:
        book.spend(count)
        return [wording for part in own for wording in part]
    book.spend(count * (1 + sum(max(map(len, part)) for part in own)))
    return [tuple(piece for part in way for piece in part) for way in product(*own)]


def items(template: Template, book: Rulebook, place: Place) -> Body:
    """The items that stand for a template. The rules that they need go into the book."""
    if not template.body:
        template.body.append(_items(template, book, place))
    book.spend(len(template.body[0]))
    return template.body[0]


def _items(template: Template, book: Rulebook, place: Place) -> Body:
    if template.leaf is not None:
        return _joined((template.leaf,))
    if not template.choice:
        body: list[Item] = []
        for run in _runs(template.parts):
            if len(run) == 1:
                body += items(run[0], book, place)
            else:
                body += book.group(map(_joined, wordings(_sequence(run), book)), place)
        return tuple(body)
    bodies = [items(part, book, place) for part in template.parts]
    if not template.name:
        return book.group(bodies, place)
    head = book.head(template.name, place)
    for own in bodies:
        book.add(Rule(head, own))
    return (reference(head),)


def _runs(parts: Sequence[Template]) -> Iterator[Sequence[Template]]:
    """The parts, cut wherever no word can run on."""
    opens = [False]
    for part in reversed(parts):
        opens.append(part.opens or (part.empty and opens[-1]))
    start, closes = 0, False
    for end, part in enumerate(parts, 1):
        closes = part.closes or (part.empty and closes)
        if not (closes and opens[len(parts) - end]):
            yield parts[start:end]
            start = end


def _joined(wording: Wording) -> Body:
    body: list[Item] = []
    for _, group in groupby(wording, type):
        run = list(group)
        body += terminals("".join(piece for piece in run if isinstance(piece, str)))
        body += [piece for piece in run if isinstance(piece, Item)]
    return tuple(body)
