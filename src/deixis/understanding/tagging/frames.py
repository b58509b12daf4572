"""Builds the frame that a decoding stands for, reading each span's value."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from deixis.data.lattice import spelled
from deixis.data.meaning import Frame, Single, Value
from deixis.data.result import Repair, Tree
from deixis.data.schema import Schema
from deixis.fusion.mentions import Mention
from deixis.understanding.analysis.values import only_points
from deixis.understanding.candidate import Filling
from deixis.understanding.tagging.decoder import Picked
from deixis.understanding.tagging.features import Features


class Built(NamedTuple):
    frame: Frame
    fillings: tuple[Filling, ...]
    repairs: tuple[Repair, ...]
    tree: Tree


@dataclass(slots=True)
class _Open:
    intent: str
    slots: dict[str, list[Single | _Open]] = field(default_factory=dict)
    children: list[Tree | tuple[str, _Open]] = field(default_factory=list)


def build_frame(
    intent: str,
    spans: Sequence[Picked],
    line: Features,
    lead: str,
    usual: Mapping[str, Mapping[str, Value]],
) -> Built:
    stack, at = [_Open(intent)], 0
    fillings: list[Filling] = []
    repairs: list[Repair] = []
    for span in spans:
        del stack[span.kept + 1 :]
        stack[-1].children += [Tree(word.text, mod=lead) for word in line.words[at : span.start]]
        for slot, inner in span.label.path[span.kept :]:
            stack.append(_Open(inner))
            stack[-2].slots.setdefault(slot, []).append(stack[-1])
            stack[-2].children.append((slot, stack[-1]))
        value, kind, mended = _value(span, line, lead)
        words, at = line.words[span.start : span.end], span.end
        if kind != "unknown":
            stack[-1].slots.setdefault(span.label.slot, []).append(value)
        stack[-1].children.append(Tree(spelled(words), slot=span.label.slot, mod=lead))
        fillings.append(Filling(span.label.slot, words, kind, span.start))
        repairs += mended
    stack[0].children += [Tree(word.text, mod=lead) for word in line.words[at:]]
    frame = _closed(stack[0], line.stream.vocabulary.schema, usual)
    return Built(frame, tuple(fillings), tuple(repairs), _tree(stack[0], None))


def _value(
    span: Picked, line: Features, lead: str
) -> tuple[Single, Literal["known", "free", "unknown"], tuple[Repair, ...]]:
    schema, name = line.stream.vocabulary.schema, span.label.slot
    slot, source = schema.intents[span.label.intent].slots[name], schema.sources[name]
    words = line.words[span.start : span.end]
    own = source if source.closed else replace(source, types=slot.types)
    matches = [
        s for s in line.stream.matches[span.start] if s.target == span.end and s.suits(name, own)
    ]
    if matches:
        best = min(matches, key=lambda s: (s.cost, s.origin != "mention", s.origin != "context"))
        return best.value, "known", best.repairs
    if any(mod != lead for mod in slot.mods) and only_points(words, line.language):
        return Mention("", words, deictic=True, at=span.start), "known", ()
    if own.open:
        text = spelled(words)
        if not source.dictated and _owns(span, line):
            text = text[: -len(line.language.possessives[0])]
        return text, "free", ()
    return spelled(words), "unknown", ()


def _owns(span: Picked, line: Features) -> bool:
    """As in "Ann's number". In "a Wendy's restaurant" or "Wendy's at six", it is the name's own."""
    language, last = line.language, line.words[span.end - 1]
    before, after = line.keys[: span.start][-1:], line.keys[span.end :][:1]
    return (
        last.text.lower().endswith(language.possessives)
        and not last.trail
        and language.articles.isdisjoint(before)
        and any(word not in language.roles for word in after)
        and not any(match.origin == "quantity" for match in line.stream.matches[span.end])
    )


def _closed(frame: _Open, schema: Schema, usual: Mapping[str, Mapping[str, Value]]) -> Frame:
    slots: dict[str, Value] = {}
    for name, values in frame.slots.items():
        done = tuple(_closed(v, schema, usual) if isinstance(v, _Open) else v for v in values)
        slots[name] = done if schema.intents[frame.intent].slots[name].many else done[0]
    return Frame(frame.intent, {**usual.get(frame.intent, {}), **slots})


def _tree(frame: _Open, slot: str | None) -> Tree:
    children = (c if isinstance(c, Tree) else _tree(c[1], c[0]) for c in frame.children)
    return Tree(frame.intent, tuple(children), slot)
