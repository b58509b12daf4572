"""Writes a grammar in the notation."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from deixis.grammar.rules import Blank, Grammar, Item, Rule, Terminal
from deixis.grammar.spelling import NO_SLOT, name_text, phrase_text, quoted, slots_text, value_text

WIDTH = 100  # columns, past which alternatives take a line each
EVEN_ODDS = 0.5  # what a bare `?` means


def write_grammar(grammar: Grammar) -> str:
    """The rules in their order, and below them the terminals' roles and cooperation."""
    by_head = grammar.by_head()
    uneven = {h for h, rs in by_head.items() if any(r.probability != 1 / len(rs) for r in rs)}
    lines = []
    for head, run in groupby(grammar.rules, lambda rule: rule.head):
        bodies = [_alternative(rule, head in uneven) for rule in run]
        line = f"{_head(head)} -> {' | '.join(bodies)}"
        if len(line) > WIDTH and len(bodies) > 1:
            line = f"{_head(head)} ->\n" + "\n".join(f"  | {body}" for body in bodies)
        lines.append(line)
    if roles := list(_roles(grammar)):
        lines += ["", *roles]
    return "".join(f"{line}\n" for line in lines)


def _head(name: str) -> str:
    text = name_text(name)
    return text if text == name else f"<{text}>"


def _alternative(rule: Rule, weighted: bool) -> str:
    parts = []
    for plain, run in groupby(rule.body, _is_plain_word):
        if plain:
            parts.append(phrase_text([i.symbol.val for i in run if isinstance(i.symbol, Terminal)]))
        else:
            parts += map(_item, run)
    if rule.within is not None:
        parts.append(f"within {rule.within!r}".removesuffix(".0") + "s")
    if rule.intent is not None or rule.sets:
        intent = "" if rule.intent is None else name_text(rule.intent)
        parts.append(f"=> {intent}{slots_text(rule.sets) if rule.sets else ''}")
    if rule.value is not None:
        parts.append(f"means {value_text(rule.value)}")
    if weighted:
        parts.append(f"[{rule.probability!r}]")
    return " ".join(parts)


def _is_plain_word(item: Item) -> bool:
    marks = (item.symbol.mod, item.slot, item.optional)
    return isinstance(item.symbol, Terminal) and marks == (None, None, None)


def _item(item: Item) -> str:
    symbol = item.symbol
    slot = "" if item.slot is None else name_text(item.slot) + ("+=" if item.many else "=")
    if isinstance(symbol, Terminal):
        text = phrase_text([symbol.val])
    elif isinstance(symbol, Blank):
        among = f"{{{', '.join(map(quoted, symbol.among))}}}" if symbol.among else ""
        text = f"${name_text(symbol.source)}{among}"
        if item.slot is None:
            slot = f"{NO_SLOT}="
        elif item.slot == symbol.source and not item.many:
            slot = ""
    else:
        text = _head(symbol.name)
    mod = "" if symbol.mod is None else f"{name_text(symbol.mod)}:"
    odds = {None: "", EVEN_ODDS: "?"}.get(item.optional, f"?{item.optional!r}")
    return f"{slot}{mod}{text}{odds}"


def _roles(grammar: Grammar) -> Iterator[str]:
    symbols = (item.symbol for rule in grammar.rules for item in rule.body)
    groups: dict[str, list[str]] = {}
    usual = Terminal("")
    for word in dict.fromkeys(s for s in symbols if isinstance(s, Terminal)):
        if (word.synrole, word.coop) != (usual.synrole, usual.coop):
            label = word.synrole if word.coop == usual.coop else f"{word.synrole} {word.coop}"
            groups.setdefault(label, []).append(_item(Item(word)))
    for label, words in sorted(groups.items()):
        line = f"{label}:"
        for text in sorted(words):
            if len(line) + len(text) >= WIDTH and line != f"{label}:":
                yield line
                line = f"{label}:"
            line += f" {text}"
        yield line
