"""Results and schemas, as a person reads them in a terminal."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence

from deixis.data.meaning import SEQUENCE, shown
from deixis.data.result import Phrase, Repair, Result, Tree
from deixis.data.schema import Schema, Slot, Source
from deixis.data.utterance import SPEECH

WIDEST_PHRASE = 32  # characters; a longer one pushes only its own role aside
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Users' text cannot move the cursor or recolour the terminal."""
    return _CONTROL.sub(lambda match: repr(match[0])[1:-1], text)


def print_json(data: object) -> None:
    text = json.dumps(data, ensure_ascii=False)
    # Some readers of lines also end them at these.
    print(re.sub("[\x7f-\x9f\u2028\u2029]", lambda m: f"\\u{ord(m[0]):04x}", text), flush=True)


def result_lines(result: Result) -> Iterator[str]:
    if result.meaning:
        yield str(result.meaning)
        yield f"{result.match} match, confidence {result.confidence:.2f}"
    elif result.reason:
        yield f"No meaning ({result.reason.code}). {result.reason.text}"
    if result.reason and result.reason.code == "unsure":
        yield f"Likeliest: {result.partial}, confidence {result.confidence:.2f}"
        yield from (f"Or: {other.meaning}" for other in result.alternatives)
    elif result.partial:
        yield f"So far: {result.partial}"
    if result.question:
        choices = ", ".join(choice.text for choice in result.question.choices)
        yield f"Question: {result.question.text}" + (f" [{choices}]" if choices else "")
    if result.repairs:
        yield f"Repairs: {'; '.join(map(_repair, result.repairs))}"
    if result.account:
        yield ""
        yield from _account_lines(result.account)
    if result.tree:
        yield ""
        yield from _tree_lines(result.tree, "", "")


def _account_lines(account: Sequence[Phrase]) -> Iterator[str]:
    """A line for each phrase, with a question mark before those that nothing explains."""
    width = min(WIDEST_PHRASE, max(len(phrase.words) for phrase in account))
    for words, role, explained, by in account:
        note = f"{role}: {by}" if by else role
        if explained:
            yield f"  {words:<{width}}  {note}"
        else:
            yield f"? {words:<{width}}  {note}, unexplained"


def _repair(repair: Repair) -> str:
    kind, heard, read = repair
    if kind == "join":
        return "split into commands"
    if heard and read:
        return f"read {heard!r} as {read!r} ({kind})"
    return f"skipped {heard!r} ({kind})" if heard else f"supplied {read!r}"


def _tree_lines(tree: Tree, branch: str, stem: str) -> Iterator[str]:
    label = tree.label if tree.children else f'"{tree.label}"'
    mod = f" ({tree.mod})" if tree.mod not in (None, SPEECH) else ""
    yield f"{branch}{f'{tree.slot} = ' if tree.slot else ''}{label}{mod}"
    for n, child in enumerate(tree.children, 1):
        own, below = ("└─ ", "   ") if n == len(tree.children) else ("├─ ", "│  ")
        yield from _tree_lines(child, stem + own, stem + below)


def schema_lines(schema: Schema) -> Iterator[str]:
    for intent, signature in schema.intents.items():
        if intent != SEQUENCE:
            flags = {
                "confirm": signature.confirm,
                "confirm if inexact": signature.confirm_inexact,
                f"min confidence {signature.min_confidence}": signature.min_confidence is not None,
                "exact": signature.exact,
                "nested": not signature.command,
            }
            notes = ", ".join(name for name, given in flags.items() if given)
            yield f"{intent} ({notes})" if notes else intent
            for name, slot in signature.slots.items():
                yield f"  {name}: {', '.join(_traits(slot, schema.sources[name]))}"


def _traits(slot: Slot, source: Source) -> Iterator[str]:
    text = "closed" if source.closed else "dictated text" if source.dictated else "open text"
    names = {"text": text, "frame": f"frame {' or '.join(slot.frames)}"}
    if source.unit:
        names["number"] = f"number in {source.unit}"
    yield " or ".join(names.get(kind, kind) for kind in slot.types)
    yield from ["list"] * slot.many + ["implied"] * slot.implied
    yield from (
        f"{n} {v:g}" for n, v in (("min", slot.minimum), ("max", slot.maximum)) if v is not None
    )
    yield (
        f"default {shown(slot.default)}"
        if slot.default is not None
        else "required"
        if slot.required
        else "optional"
    )
    if set(slot.mods) - {SPEECH}:
        yield f"by {' or '.join(slot.mods)}"
