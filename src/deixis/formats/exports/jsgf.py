"""The JSpeech Grammar Format 1.0 (W3C Note, 5 June 2000)."""

from __future__ import annotations

import re
from collections.abc import Mapping

from deixis.formats.exports.rewriting import flattened, name_of, nesting, used
from deixis.formats.exports.spoken import Export, Spoken, rule_names, weights
from deixis.grammar.rules import START, Grammar, Item, Terminal

_SPECIAL = re.compile(r'[;=|*+<>()\[\]{}/"\\]')


def write_jsgf(spoken: Spoken) -> Export:
    rules, notes = spoken.rules, list(spoken.notes)
    for group in nesting(rules):
        rules = used(flattened(rules, group), [START])
        name = group[0].partition("\0")[0]
        notes.append(f"{name} nests, which JSGF cannot do, so it takes some more sentences here")
    names = rule_names(rules, "_")
    lines = [f"#JSGF V1.0 UTF-8 {spoken.language};", "grammar deixis;", ""]
    for head, own in Grammar(tuple(rules)).by_head().items():
        bodies = [
            (f"/{weight}/ " if weight else "") + " ".join(_item(i, names) for i in rule.body)
            for rule, weight in zip(own, weights(own), strict=True)
        ]
        joint = "\n    | " if any(len(rule.body) > 1 for rule in own) else " | "
        lines.append(f"{'public ' * (head == START)}<{names[head]}> = {joint.join(bodies)};")
    return Export("\n".join(lines) + "\n", tuple(notes))


def _item(item: Item, names: Mapping[str, str]) -> str:
    if not isinstance(item.symbol, Terminal):
        text = f"<{names[name_of(item) or '']}>"
    elif _SPECIAL.search(text := item.symbol.val):
        text = '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return f"[{text}]" if item.optional else text
