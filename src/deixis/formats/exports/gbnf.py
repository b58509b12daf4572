"""GBNF, the grammar notation of llama.cpp and whisper.cpp."""

from __future__ import annotations

import json
from collections.abc import Mapping, Set

from deixis.formats.exports.rewriting import cycles, heads_where, name_of, uses
from deixis.formats.exports.spoken import FREE, Export, Spoken, rule_names
from deixis.grammar.rules import Grammar, Item, NonTerminal, Rule, Terminal


def write_gbnf(spoken: Spoken) -> Export:
    rules, names = spoken.rules, rule_names(spoken.rules, "-")
    elided = heads_where(rules, _can_end_elided)
    lines = []
    for head, own in Grammar(tuple(rules)).by_head().items():
        joint = " |\n    " if any(len(rule.body) > 1 for rule in own) else " | "
        lines.append(f"{names[head]} ::= {joint.join(_body(r, names, elided) for r in own)}")
    if any(item.symbol == FREE for rule in rules for item in rule.body):
        lines += ["free ::= word (sp word)*", r"word ::= [^ \t\r\n]+"]
    # llguidance makes one greedy lexeme of whatever is not recursive. Where that is only a part
    # of the grammar, it would swallow the space before the next part, unless the space recurs.
    lines.append('sp ::= " " sp?' if cycles(uses(rules)) else 'sp ::= " "')
    notes = (*spoken.notes, "the rules' probabilities are left out, since GBNF has none")
    return Export("\n".join(lines) + "\n", notes)


def _is_elided(item: Item, heads: Set[str]) -> bool:
    """Whether the next word may follow with no space, as after the French "l'"."""
    symbol = item.symbol
    return symbol.val.endswith("'") if isinstance(symbol, Terminal) else name_of(item) in heads


def _can_end_elided(rule: Rule, heads: Set[str]) -> bool:
    last = max(at for at, item in enumerate(rule.body) if not item.optional)
    return any(_is_elided(item, heads) for item in rule.body[last:])


def _body(rule: Rule, names: Mapping[str, str], elided: Set[str]) -> str:
    parts, started, loose = [], False, False
    for item in rule.body:
        text, own = _symbol(item, names), _is_elided(item, elided)
        if started:
            text = f"{'sp?' if loose else 'sp'} {text}"
        elif item.optional:
            text = f"{text} {'sp?' if own else 'sp'}"
        parts.append(f"({text})?" if item.optional else text)
        started, loose = started or not item.optional, own or (loose and bool(item.optional))
    return " ".join(parts)


def _symbol(item: Item, names: Mapping[str, str]) -> str:
    if isinstance(item.symbol, Terminal):
        return json.dumps(item.symbol.val, ensure_ascii=False)
    return names[item.symbol.name] if isinstance(item.symbol, NonTerminal) else "free"
