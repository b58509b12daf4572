"""Reads the notation, by recursive descent over one line at a time."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast, get_args

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_DEPTH
from deixis.data.meaning import Scalar
from deixis.data.project import RuleText
from deixis.data.utterance import SPEECH, Cooperation, Role
from deixis.grammar.rules import START, Blank, Grammar, Item, NonTerminal, Rule, Symbol, Terminal
from deixis.grammar.spelling import (
    BARE,
    NAME,
    NO_SLOT,
    NUMBER,
    QUOTED,
    Scanner,
    phrase_words,
    unquoted,
)
from deixis.grammar.validation import check_rule, framing_heads, validate
from deixis.grammar.writing import EVEN_ODDS

_ODDS = rf"(?P<optional>\?(?P<odds>{NUMBER})?)?"
_HEAD = re.compile(rf"(?:({BARE})|<({QUOTED})>)\s*(?:->|→)")
_ITEM = re.compile(
    rf"(?:(?P<slot>{NAME})\s*(?P<many>\+)?=(?!>)\s*)?(?:(?P<mod>{NAME}):)?"
    rf"(?:(?P<group>\()|(?:(?P<phrase>{QUOTED})"
    rf"|\$(?P<blank>{NAME})(?:\{{(?P<among>(?:{QUOTED}|[\s,])*)\}})?"
    rf"|<(?P<odd>{QUOTED})>|(?!(?:within|means)\b)(?P<name>{BARE})){_ODDS})"
)
_GROUP_END = re.compile(rf"\){_ODDS}")
_ENDING = re.compile(r"=>|\[|within\b|means\b")
_ROLES = re.compile(
    rf"\s*({'|'.join(get_args(Role))})(?:\s+({'|'.join(get_args(Cooperation))}))?\s*:"
)
_SHAPE = 'A rule looks like: Call -> "call" $contact => call'
_LONGEST_NAME = 40  # characters of a name made up for a group


def read_grammar(text: str, place: Place) -> Grammar:
    """The grammar that a text spells. Each rule is checked, but not how they fit together."""
    return _Reader([RuleText(text, place)]).grammar()[0]


def read_rules(texts: Sequence[RuleText]) -> Grammar:
    """Hand-written blocks as one validated grammar. An error names the line of the rule."""
    grammar, places = _Reader(texts).grammar()
    if texts:
        validate(grammar, texts[0].place, places)
    return grammar


class _Draft(NamedTuple):
    """A rule whose probability, if it was left out, awaits the other rules of its head."""

    rule: Rule
    weighted: bool
    place: Place


class _Reader:
    def __init__(self, texts: Sequence[RuleText]) -> None:
        self.texts = texts
        self.drafts: list[_Draft] = []
        self.groups: list[_Draft] = []
        self.group_names: dict[tuple[Rule, ...], str] = {}
        self.taken: set[str] = set()
        self.roles: dict[tuple[str, str], tuple[Role, Cooperation]] = {}
        self.known: dict[str, tuple[Item, ...]] = {}  # most items recur, and are built once
        self.words: dict[tuple[str, str | None], Item] = {}
        self.place = Place("")

    def grammar(self) -> tuple[Grammar, list[Place]]:
        lines = [
            (line, Place(block.place.source, number))
            for block in self.texts
            for number, line in enumerate(block.text.split("\n"), block.place.line or 1)
        ]
        head = None
        # Roles come first, so that each terminal is built with its own.
        for line, self.place in sorted(lines, key=lambda line: not _ROLES.match(line[0])):
            try:
                head = self._line(Scanner(line), head)
            except InputError as error:
                raise error.at(self.place) from None
        drafts = [*self.drafts, *self.groups]
        drafts = [*_commands(drafts), *drafts]
        return Grammar(_shared_out(drafts)), [draft.place for draft in drafts]

    def _line(self, scanner: Scanner, head: str | None) -> str | None:
        """Read a line, and return the head that the next line may continue."""
        if scanner.done():
            return head
        if found := scanner.match(_HEAD):
            head = found[1] or unquoted(found[2])
            scanner.take("|")
            if scanner.done():
                return head
        elif found := scanner.match(_ROLES):
            self._roles(scanner, cast(Role, found[1]), cast(Cooperation, found[2] or "none"))
            return head
        elif head is None or not scanner.take("|"):
            raise scanner.error("a name and `->`", _SHAPE)
        self.drafts += self._alternatives(scanner, head, 0)
        if not scanner.done():
            raise scanner.error("`|` or the end of the line", f"Put words in quotes. {_SHAPE}")
        return head

    def _roles(self, scanner: Scanner, role: Role, coop: Cooperation) -> None:
        while not scanner.done():
            found = scanner.match(_ITEM)
            if not found or not found["phrase"]:
                raise InputError(
                    "a line of roles holds something that is not a word in quotes",
                    'Write it like: deictic complementary: "this" "that"',
                )
            for word in phrase_words(found["phrase"]):
                self.roles[unquoted(found["mod"] or SPEECH), word] = role, coop

    def _alternatives(self, scanner: Scanner, head: str, depth: int) -> list[_Draft]:
        drafts: list[_Draft] = []
        while not drafts or scanner.take("|"):
            body: list[Item] = []
            while found := scanner.match(_ITEM):
                if found["group"]:
                    body.append(self._group(scanner, found, depth + 1))
                else:
                    if found[0] not in self.known:
                        self.known[found[0]] = self._items(found)
                    body += self.known[found[0]]
            if not body:
                raise scanner.error('"words", a $slot or a Name', _SHAPE)
            ending = _ending(scanner)
            rule = Rule(head, tuple(body), **ending)
            check_rule(rule)
            drafts.append(_Draft(rule, "probability" in ending, self.place))
        return drafts

    def _items(self, found: re.Match[str]) -> tuple[Item, ...]:
        mod = _mod(found)
        if found["blank"]:
            among = tuple(map(unquoted, re.findall(QUOTED, found["among"] or "")))
            return (_item(Blank(unquoted(found["blank"]), mod, among), found, found),)
        if not found["phrase"]:
            return (_item(NonTerminal(found["name"] or unquoted(found["odd"]), mod), found, found),)
        body = tuple(self._word(word, mod) for word in phrase_words(found["phrase"]))
        if not body:
            raise InputError("a pair of quotes holds no word", "Remove it, or use `?` on an item")
        if not found["slot"] and not found["optional"]:
            return body
        if len(body) == 1:
            return (_item(body[0].symbol, found, found),)
        name = self._named([_Draft(Rule("", body), False, self.place)])
        return (_item(NonTerminal(name), found, found),)

    def _word(self, val: str, mod: str | None) -> Item:
        if (val, mod) not in self.words:
            role = self.roles.get((SPEECH if mod is None else mod, val), ())
            self.words[val, mod] = Item(Terminal(val, mod, *role))
        return self.words[val, mod]

    def _group(self, scanner: Scanner, opening: re.Match[str], depth: int) -> Item:
        if depth > MAX_DEPTH:
            raise InputError(f"groups nest more than {MAX_DEPTH} deep", "Give some a rule each")
        drafts = self._alternatives(scanner, "", depth)
        if not (closing := scanner.match(_GROUP_END)):
            raise scanner.error("`)`", "Close the group on the line that opens it")
        return _item(NonTerminal(self._named(drafts), _mod(opening)), opening, closing)

    def _named(self, drafts: list[_Draft]) -> str:
        """A non-terminal for a group, named after what it holds."""
        rules = tuple(draft.rule for draft in drafts)
        if rules not in self.group_names:
            if not self.taken:
                self.taken = {START, *(w for t in self.texts for w in re.findall(BARE, t.text))}
            stem = "Or".join("".join(_title(i.symbol) for i in rule.body) for rule in rules)
            name = stem = stem[:_LONGEST_NAME] if stem[:1].isalpha() else "Group"
            number = 1
            while name in self.taken:
                number += 1
                name = f"{stem}{number}"
            self.taken.add(name)
            self.group_names[rules] = name
            self.groups += [d._replace(rule=replace(d.rule, head=name)) for d in drafts]
        return self.group_names[rules]


def _title(symbol: Symbol) -> str:
    if isinstance(symbol, NonTerminal):
        return symbol.name
    return re.sub(
        r"\W", "", (symbol.val if isinstance(symbol, Terminal) else symbol.source).title()
    )


def _mod(found: re.Match[str]) -> str | None:
    return unquoted(found["mod"]) if found["mod"] else None


def _item(symbol: Symbol, opening: re.Match[str], closing: re.Match[str]) -> Item:
    slot = symbol.source if isinstance(symbol, Blank) else None
    if opening["slot"]:
        slot = None if opening["slot"] == NO_SLOT else unquoted(opening["slot"])
    optional = float(closing["odds"] or EVEN_ODDS) if closing["optional"] else None
    return Item(symbol, slot, bool(opening["many"]), optional)


def _ending(scanner: Scanner) -> dict[str, Any]:
    """The fields of a rule that are written after its body, in any order."""
    fields: dict[str, Any] = {}
    while found := scanner.match(_ENDING):
        if found[0] == "[":
            fields["probability"] = float(scanner.number())
            scanner.expect("]")
        elif found[0] == "within":
            fields["within"] = float(scanner.number())
            scanner.expect("s")
        elif found[0] == "means":
            fields["value"] = scanner.single()
            if not isinstance(fields["value"], Scalar):
                raise InputError("`means` takes text, a number, true or false", "Use one of those")
        else:
            fields["intent"] = scanner.name()
            if scanner.take("("):
                fields["sets"] = scanner.slots()
            elif fields["intent"] is None:
                raise scanner.error("an intent after `=>`", _SHAPE)
    return fields


def _commands(drafts: list[_Draft]) -> list[_Draft]:
    """Start rules for the heads that give a frame and that no other head uses."""
    used = {START}
    for rule, _, _ in drafts:
        for item in rule.body:
            if isinstance(item.symbol, NonTerminal) and item.symbol.name != rule.head:
                used.add(item.symbol.name)
    unused = {d.rule.head: d.place for d in drafts if d.rule.head not in used}
    framing = framing_heads([draft.rule for draft in drafts]) if unused else set()
    return [
        _Draft(Rule(START, (Item(NonTerminal(head)),)), False, place)
        for head, place in unused.items()
        if head in framing
    ]


def _shared_out(drafts: list[_Draft]) -> tuple[Rule, ...]:
    """Rules with no probability share what the others of their head leave.

    Where they leave nothing, each is as likely as an average rule of that head, so that a line
    added to a printed grammar takes effect.
    """
    given: dict[str, list[float]] = {}
    counts: dict[str, int] = {}
    for rule, weighted, _ in drafts:
        counts[rule.head] = counts.get(rule.head, 0) + 1
        given.setdefault(rule.head, []).extend([rule.probability] if weighted else [])
    shares = {}
    for head, count in counts.items():
        if count > len(given[head]):
            left = round(1 - sum(given[head]), 2)  # printed probabilities are rounded
            exact = (1 - sum(given[head])) / (count - len(given[head]))
            shares[head] = exact if left > 0 else 1 / count
    return tuple(
        rule if weighted or counts[rule.head] == 1 else replace(rule, probability=shares[rule.head])
        for rule, weighted, _ in drafts
    )
