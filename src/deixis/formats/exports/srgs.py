"""The XML form of the Speech Recognition Grammar Specification 1.0 (W3C, 16 March 2004)."""

from __future__ import annotations

from collections.abc import Mapping
from xml.sax.saxutils import escape

from deixis.formats.exports.rewriting import cycles, uses
from deixis.formats.exports.spoken import Export, Spoken, rule_names, weights
from deixis.grammar.rules import START, Grammar, Item, NonTerminal, Terminal

NAMESPACE = "http://www.w3.org/2001/06/grammar"


def write_srgs(spoken: Spoken) -> Export:
    names, notes = rule_names(spoken.rules, "_"), list(spoken.notes)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<grammar xmlns="{NAMESPACE}" version="1.0" xml:lang="{spoken.language}" mode="voice"'
        ' root="root">',
    ]
    for head, own in Grammar(tuple(spoken.rules)).by_head().items():
        scope = ' scope="public"' * (head == START)
        lines += [f'  <rule id="{names[head]}"{scope}>', "    <one-of>"]
        for rule, weight in zip(own, weights(own), strict=True):
            opening = f'<item weight="{weight}">' if weight else "<item>"
            lines.append(f"      {opening}{' '.join(_item(i, names) for i in rule.body)}</item>")
        lines += ["    </one-of>", "  </rule>"]
    if any('special="GARBAGE"' in line for line in lines):
        notes.append("new values of open slots are GARBAGE, whose words a recogniser may not give")
    if cycles(uses(spoken.rules)):
        notes.append("the grammar is recursive, which SRGS lets a recogniser refuse")
    return Export("\n".join([*lines, "</grammar>", ""]), tuple(notes))


def _item(item: Item, names: Mapping[str, str]) -> str:
    if isinstance(item.symbol, NonTerminal):
        text = f'<ruleref uri="#{names[item.symbol.name]}"/>'
    elif isinstance(item.symbol, Terminal):
        text = escape(item.symbol.val)
        text = f"<token>{text}</token>" if '"' in text else text  # a bare quote opens a token
    else:
        text = '<ruleref special="GARBAGE"/>'
    if item.optional:
        return f'<item repeat="0-1" repeat-prob="{item.optional:.3f}">{text}</item>'
    return text
