"""The JSpeech Grammar Format 1.0. A public rule is an intent, and a tag names a slot."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_DEPTH
from deixis.formats.exports.rewriting import name_of, reached, reference, uses
from deixis.formats.imports.draft import Draft
from deixis.formats.imports.rulebook import Body, terminals
from deixis.formats.shapes import quoted
from deixis.grammar.rules import Rule

_TOKEN = re.compile(
    r"""(?P<skip>\s+|//[^\n]*|/\*.*?\*/) | (?P<header>\#JSGF[^;\n]*;) | (?P<rule><[^<>\s]+>)
    | (?P<tag>\{(?:\\.|[^\\}])*+}) | (?P<weight>/\s*(?:\d+\.?|\.\d)\d*+(?:[eE][-+]?\d{1,2})?f?\s*/)
    | (?P<quoted>"(?:\\.|[^\\"])*+") | (?P<word>[^][\s;=|*+<>(){}/"]+) | (?P<sign>[][;=|*+()])
    | (?P<stray>.)""",
    re.VERBOSE | re.DOTALL,
)
_TAG = re.compile(
    r"""\s*(?:out\.)?(\w+)\s*(?:[:=]\s*(?:"([^"]+)"|'([^']+)'|(\w[\w .-]*)))?[\s;]*+"""
)
Way = tuple[Body, float | None]  # an alternative, and its weight


class _Token(NamedTuple):
    kind: str
    text: str
    place: Place


def _tokens(text: str, name: str) -> Iterator[_Token]:
    line = 1
    for found in _TOKEN.finditer(text):
        place, kind = Place(name, line), found.lastgroup or ""
        if kind == "stray":
            fix = "Close it, or put the word in double quotes"
            raise InputError(f"{quoted(found[0])} is stray or never closed", fix, place)
        if kind != "skip":
            yield _Token(found[0] if kind == "sign" else kind, found[0], place)
        line += found[0].count("\n")
    while True:
        yield _Token("end", "the end", Place(name, line))


def read_jsgf(texts: Mapping[str, str], draft: Draft) -> None:
    """The files may import each other's rules."""
    files = [_File(text, name, draft) for name, text in texts.items()]
    for file in files:
        file.read()
    links = {head: target for file in files for head, target in file.links(files)}
    book = draft.rulebook
    for head, target in links.items():
        book.add(Rule(head, (reference(target),)))
    for file in files:
        file.add_commands(set(links.values()))
    edges = uses(book.rules)
    repeated = set(reached([head for file in files for head in file.repeats], edges))
    for at, rule in enumerate(book.rules):
        if rule.head in repeated:
            body = tuple(replace(item, many=item.slot is not None) for item in rule.body)
            book.rules[at] = replace(rule, body=body)
    needed = set(reached(book.commands.values(), edges))
    for file in files:
        for name, head in file.defined.items():
            if head not in needed and name not in file.public:
                draft.note(book.places[head], f"no public rule uses <{name}>; left out")


class _File:
    def __init__(self, text: str, name: str, draft: Draft) -> None:
        self.draft, self.book, self.tokens = draft, draft.rulebook, _tokens(text, name)
        self.next, self.grammar = next(self.tokens), ""
        self.heads: dict[str, str] = {}
        self.defined: dict[str, str] = {}
        self.public: dict[str, Sequence[Way]] = {}
        self.repeats: list[str] = []

    def take(self, kind: str | None = None, wanted: str = "") -> _Token:
        token, self.next = self.next, next(self.tokens)
        if kind and token.kind != kind:
            fix = f"Put {wanted or quoted(kind)} before it"
            raise InputError(f"{quoted(token.text)} is not expected here", fix, token.place)
        return token

    def read(self) -> None:
        if self.next.kind == "header":
            header = self.take()
            for tag in header.text.rstrip(";").split()[3:4]:
                self.draft.speaks(tag, header.place)
        while self.next.kind != "end":
            word = self.take().text if self.next.text in ("grammar", "import", "public") else ""
            if word == "grammar":
                self.grammar = self.take("word", "a name").text
            elif word == "import":
                self.take("rule", "a <rule>")
            else:
                self._definition(word == "public")
            self.take(";")

    def _head(self, name: str, place: Place) -> str:
        if name not in self.heads:
            self.heads[name] = self.book.head(name, place)
        return self.heads[name]

    def _definition(self, public: bool) -> None:
        token = self.take("rule", "a <rule>")
        if (name := token.text[1:-1]) in self.defined:
            raise InputError(f"{quoted(token.text)} is defined twice", "Join the two", token.place)
        head = self.defined[name] = self._head(name, token.place)
        self.book.places[head] = token.place
        self.take("=")
        self._add(head, ways := self._ways(0))
        if public:
            self.public[name] = ways

    def _add(self, head: str, ways: Sequence[Way]) -> None:
        for body, weight in ways:
            if weight is not None:
                self.book.weighted.add(head)
            if weight != 0:
                self.book.add(Rule(head, body, weight or 1.0))

    def _ways(self, depth: int) -> list[Way]:
        if depth > MAX_DEPTH:
            raise InputError(f"groups nest over {MAX_DEPTH} deep", "Flatten them", self.next.place)
        ways: list[Way] = []
        while not ways or (self.next.kind == "|" and self.take()):
            weight = None
            if self.next.kind == "weight":
                weight = min(float(self.take().text.strip("/").strip().rstrip("f")), 1e100)
            body = list(self._unit(depth))
            while self.next.kind in ("word", "quoted", "rule", "(", "["):
                body += self._unit(depth)
            ways.append((tuple(body), weight))
        return ways

    def _unit(self, depth: int) -> Body:
        body = self._atom(depth)
        while self.next.kind in ("*", "+", "tag"):
            token = self.take()
            if token.kind == "tag":
                body = self._tagged(body, token)
            elif body:
                once = self.book.named((body,), token.place) if len(body) > 1 else body[0]
                head = self.book.head(f"more {name_of(once) or ''}", token.place)
                self.book.add(Rule(head, (replace(once, optional=None), reference(head, True))))
                self.repeats.append(head)
                body = (reference(head, token.kind == "*" or bool(once.optional)),)
        return body

    def _atom(self, depth: int) -> Body:
        if self.next.kind == "quoted":
            return terminals(re.sub(r"\\(.)", r"\1", self.take().text[1:-1]))
        if self.next.kind == "rule":
            _, text, place = self.take()
            return () if text == "<NULL>" else (reference(self._head(text[1:-1], place)),)
        if self.next.kind not in ("(", "["):
            return terminals(self.take("word", "a word").text)
        opener = self.take()
        ways, optional = self._ways(depth + 1), opener.kind == "["
        self.take("]" if optional else ")")
        if all(weight is None for _, weight in ways):
            return self.book.group([body for body, _ in ways] + [()] * optional, opener.place)
        self._add(head := self.book.head("choice", opener.place), ways)
        return (reference(head, optional),)

    def _tagged(self, body: Body, token: _Token) -> Body:
        found = _TAG.fullmatch(token.text[1:-1])
        if not token.text[1:-1].strip():
            return body
        if found is None or not body:
            note = f"the sentences with the tag {quoted(token.text)} are left out"
            self.draft.note(token.place, note)
            self.draft.incomplete = True
            return (reference(self._head("VOID", token.place)),)
        value = (found[2] or found[3] or found[4] or "").strip()
        optional = body[0].optional if len(body) == 1 else None
        body = (replace(body[0], optional=None),) if optional else body
        if value:
            item = reference(head := self.book.head(f"{found[1]} {value}", token.place))
            number = re.fullmatch(r"0|[1-9]\d{0,14}", found[4] or "")
            self.book.add(Rule(head, body, value=int(value) if number else value))
        elif len(body) == 1 and body[0].slot is None and name_of(body[0]):
            item = body[0]
        else:
            item = self.book.named((body,), token.place)
        return (replace(item, slot=found[1], optional=optional),)

    def links(self, files: Sequence[_File]) -> Iterator[tuple[str, str]]:
        """The head of each name that is used here and defined elsewhere, and its head there."""
        for name, head in self.heads.items():
            if name in self.defined or name == "VOID":
                continue
            grammar, _, own = name.rpartition(".")
            homes = (f for f in files if own in (f.defined if f is self else f.public))
            home = next((f for f in homes if grammar in ("", f.grammar, _last(f.grammar))), None)
            if home is None:
                fix = "Define it, or also import the grammar in which it is public"
                raise InputError(f"no rule defines {quoted(name)}", fix, self.book.places[head])
            yield head, home.defined[own]

    def add_commands(self, imported: set[str]) -> None:
        """A lone public rule that only chooses among rules is a list of the intents."""
        names = {head: name for name, head in self.heads.items()}
        intents = [name for name in self.public if self.defined[name] not in imported]
        if len(intents) == 1:
            bodies = [body for body, _ in self.public[intents[0]]]
            chosen = [name_of(b[0]) for b in bodies if len(b) == 1 and not b[0].slot]
            if 1 < len(bodies) == len(chosen) and all(head in names for head in chosen):
                intents = [names[head or ""] for head in chosen]
        for name in intents:
            head = self.heads[name]
            command = self.book.command(_last(name), self.book.places[head])
            self.book.add(Rule(command, (reference(head),), intent=_last(name)))


def _last(name: str) -> str:
    return name.rpartition(".")[2] or name
