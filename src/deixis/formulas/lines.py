"""A formula's input and label, from their JSON form."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from deixis.data.errors import InputError
from deixis.data.ink import Ink
from deixis.data.utterance import HANDWRITING, SPEECH, Element, Raw, Stream, Track, Utterance
from deixis.formats.ink import read_strokes
from deixis.formats.shapes import as_list, as_mapping, as_text, fault
from deixis.formats.utterances import read_utterance
from deixis.formulas.ink.spelling import Mark, label_of
from deixis.formulas.latex import read_latex, read_symbol
from deixis.formulas.units import Row

GESTURE = "gesture"


class Turn(NamedTuple):
    """An utterance, sorted into what was said, written and pointed at."""

    speech: Stream | None
    ink: Ink
    gestures: tuple[Element, ...]
    id: str | int | None


class Labelled(NamedTuple):
    turn: Turn
    row: Row
    marks: tuple[Mark, ...]


def read_turn(data: object, base_dir: Path | None = None, confined: bool = True) -> Turn:
    """From a string, an utterance or its mapping, or a mapping with bare `strokes`."""
    bare: Ink = ()
    if isinstance(data, Mapping) and "strokes" in data:
        bare = read_strokes(data["strokes"], ("strokes",))
        data = {**data, "inputs": data.get("inputs") or {HANDWRITING: []}}
    utterance = (
        data if isinstance(data, Utterance) else read_utterance(data, base_dir, confined=confined)
    )
    listed = {name: own for name, own in utterance.inputs.items() if isinstance(own, tuple)}
    gestures = listed.pop(GESTURE, ())
    gestures += tuple(e for own in listed.values() for e in own if e.point or e.entity is not None)
    ink = bare + tuple(s for own in listed.values() for e in own for s in e.strokes if s)
    speech = utterance.inputs.get(SPEECH)
    if isinstance(speech, Track | Raw):
        raise fault(("inputs", SPEECH), "holds no words", "Give text, hypotheses or audio")
    return Turn(speech, ink, gestures, utterance.id)


def read_labelled(data: object, base_dir: Path | None = None, confined: bool = True) -> Labelled:
    """An input with its `latex` or `label`, and perhaps the strokes of its `symbols`."""
    record = as_mapping(data, ())
    key = "latex" if record.get("latex") is not None else "label"
    if record.get(key) is None:
        raise InputError('the example has no "latex"', "Add the formula that it stands for")
    turn = read_turn(data, base_dir, confined)
    listed = enumerate(as_list(record.get("symbols") or [], ("symbols",)))
    marks = [_mark(entry, n, len(turn.ink)) for n, entry in listed]
    try:
        row = read_latex(as_text(record[key], (key,)))
    except InputError as error:
        raise UnreadLabel(error.problem, error.fix) from None
    return Labelled(turn, row, tuple(mark for mark in marks if mark))


class UnreadLabel(InputError):
    """The line is sound, but its LaTeX is beyond what Deixis reads."""


def _mark(data: object, n: int, strokes: int) -> Mark | None:
    entry, trail = as_mapping(data, ("symbols", n)), ("symbols", n, "strokes")
    name = as_text(entry.get("label"), ("symbols", n, "label"))
    own = [
        at
        for at in as_list(entry.get("strokes"), trail)
        if isinstance(at, int) and 0 <= at < strokes
    ]
    if not own or own != entry["strokes"]:
        raise fault(trail, "does not name strokes of the line", f"List some of 0 to {strokes - 1}")
    text = "√" if name == r"\sqrt" else read_symbol(name)
    label = text and label_of(text)
    return Mark(label, tuple(sorted(set(own)))) if label else None
