"""Builds the frame that a decoding stands for, reading each span's value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from deixis.data.lattice import spelled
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
    tree: Tree


def build_frame(decoded: Open, line: Passage, lead: str, habits: Mapping[str, Habit]) -> Built:
    schema, words = line.stream.vocabulary.schema, line.words
    fillings, repairs, done = list[Filling](), list[Repair](), 0

    def built(frame: Open) -> tuple[Frame, Tree]:
        nonlocal done
        [(slot, intent)], children = frame.hops, list[Tree]()
        values, slots = dict[str, list[Single]](), schema.intents[intent].slots
        for part in frame.parts:
            if isinstance(part, Open):
                inner, tree = built(part)
                values.setdefault(str(tree.slot), []).append(inner)
                children.append(tree)
                continue
            part = part if part.head else _described(part, slots[part.label.slot], line)
            until = part.end if part.head else part.start
            children += [Tree(word.text, mod=lead) for word in words[done:until]]
            name, said, done = part.label.slot, words[part.start : part.end], part.end
            if not part.head:
                value, kind, mended = _value(part, slots[name], line, lead)
                if kind != "unknown":
                    values.setdefault(name, []).append(value)
                children.append(Tree(spelled(said), slot=name, mod=lead))
                fillings.append(Filling(name, said, kind, part.start))
                repairs.extend(mended)
        if not slot:
            children += [Tree(word.text, mod=lead) for word in words[done:]]
        given = {name: tuple(own) if slots[name].many else own[0] for name, own in values.items()}
        usual = habits[intent].usual if slot and intent in habits else {}
        return Frame(intent, {**usual, **given}), Tree(intent, tuple(children), slot or None)

    frame, tree = built(decoded)
    return Built(frame, tuple(fillings), tuple(repairs), tree)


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
