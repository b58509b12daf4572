"""Builds the frame that a decoding stands for, reading each span's value."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import Frame, Single
from deixis.data.result import Repair, Tree
from deixis.data.schema import Slot
from deixis.fusion.mentions import Mention
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.analysis.values import only_points
from deixis.understanding.candidate import Filling
from deixis.understanding.tagging.habits import Habit
from deixis.understanding.tagging.nesting import Open, Picked


class Built(NamedTuple):
    frame: Frame
    fillings: tuple[Filling, ...]
    repairs: tuple[Repair, ...]
    tree: Callable[[], Tree]


class _Node(NamedTuple):
    """A frame of the tree, with its spans and the frames in it."""

    intent: str
    slot: str
    parts: list[Picked | _Node]


def build_frame(decoded: Open, line: Passage, lead: str, habits: Mapping[str, Habit]) -> Built:
    builder = _Builder(line, lead, habits)
    frame, node = builder.built(decoded)
    tree = partial(_tree, node, line.words, lead)
    return Built(frame, tuple(builder.fillings), tuple(builder.repairs), tree)


class _Builder:
    def __init__(self, line: Passage, lead: str, habits: Mapping[str, Habit]) -> None:
        self._line, self._lead, self._habits = line, lead, habits
        self.fillings: list[Filling] = []
        self.repairs: list[Repair] = []

    def built(self, frame: Open) -> tuple[Frame, _Node]:
        [(slot, intent)], line = frame.hops, self._line
        node, slots = _Node(intent, slot, []), line.stream.vocabulary.schema.intents[intent].slots
        values: dict[str, list[Single]] = {}
        for part in frame.parts:
            if isinstance(part, Open):
                inner, below = self.built(part)
                values.setdefault(below.slot, []).append(inner)
                node.parts.append(below)
                continue
            if not part.head:
                name = part.label.slot
                part = _described(part, slots[name], line)
                value, kind, mended = _value(part, slots[name], line, self._lead)
                if kind != "unknown":
                    values.setdefault(name, []).append(value)
                said = line.words[part.start : part.end]
                self.fillings.append(Filling(name, said, kind, part.start))
                self.repairs += mended
            node.parts.append(part)
        given = {name: tuple(own) if slots[name].many else own[0] for name, own in values.items()}
        usual = self._habits[intent].usual if slot and intent in self._habits else {}
        return Frame(intent, {**usual, **given}), node


def _tree(root: _Node, words: Sequence[Word], lead: str) -> Tree:
    done = 0

    def drawn(node: _Node) -> Tree:
        nonlocal done
        children = []
        for part in node.parts:
            if isinstance(part, _Node):
                children.append(drawn(part))
                continue
            until = part.end if part.head else part.start
            children += [Tree(word.text, mod=lead) for word in words[done:until]]
            done = part.end
            if not part.head:
                said = spelled(words[part.start : part.end])
                children.append(Tree(said, slot=part.label.slot, mod=lead))
        if node is root:
            children += [Tree(word.text, mod=lead) for word in words[done:]]
        return Tree(node.intent, tuple(children), node.slot or None)

    return drawn(root)


def _described(span: Picked, slot: Slot, line: Passage) -> Picked:
    """Where a thing of the scene will do, "the white radio" is the radio, and no new name. The
    words before it are left for the account to explain."""
    for start in range(span.start, span.end) if "entity" in slot.types else ():
        for match in line.stream.matches[start]:
            if match.target == span.end and isinstance(match.value, Mention) and match.value.fits:
                return span._replace(start=start)
        if start > span.start and line.language.roles.get(line.keys[start]) == "preposition":
            break
    return span


def _value(
    span: Picked, slot: Slot, line: Passage, lead: str
) -> tuple[Single, Literal["known", "free", "unknown"], tuple[Repair, ...]]:
    schema, name = line.stream.vocabulary.schema, span.label.slot
    source = schema.sources[name]
    words = line.words[span.start : span.end]
    own = (
        source if source.closed or source.types == slot.types else replace(source, types=slot.types)
    )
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


def _owns(span: Picked, line: Passage) -> bool:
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
