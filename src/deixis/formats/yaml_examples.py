"""The examples of a project file: a phrase, or a mapping of streams, `slots` and `context`."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from pathlib import Path

from deixis.data.errors import InputError
from deixis.data.meaning import Frame
from deixis.data.project import Example, Mark
from deixis.data.utterance import SPEECH, Stream
from deixis.formats.marks import read_marks
from deixis.formats.meanings import read_meaning
from deixis.formats.shapes import ShapeError, quoted
from deixis.formats.utterances import read_utterance
from deixis.formats.yaml_data import Typing
from deixis.formats.yaml_nodes import QUOTE_IT, Fields, Node, Text, follow, placed, text_of

_USUAL_MODALITIES = frozenset({SPEECH, "handwriting", "sketch", "gesture", "pointing", "gaze"})
_RESERVED = (SPEECH, "slots", "context")
_NEAR_MISS = 0.8  # takes "speach", "slot" and "contxt", and leaves "sketch", "speed" and "text"
_JSON_KEYS = frozenset({"inputs", "meaning", "intent"})


def read_examples(
    nodes: Sequence[tuple[str | None, Node]], typing: Typing, base_dir: Path
) -> Iterator[Example]:
    """Each node as an example of its intent, or of what to reject where that is None."""
    modalities = _USUAL_MODALITIES | _modalities(node for _, node in nodes)
    for intent, node in nodes:
        yield _example(_as_fields(node, modalities), intent, typing, base_dir)


def _modalities(nodes: Iterable[Node]) -> set[str]:
    """The keys of those examples that cannot be a phrase with a colon in it."""
    mappings = (node for node in nodes if isinstance(node, Fields))
    return {key for node in mappings if not _may_be_phrase(node) for key in node.keys}


def _may_be_phrase(node: Fields) -> bool:
    values = list(node.values.values())
    return len(values) == 1 and isinstance(values[0], Text) and not values[0].style


def _as_fields(node: Node, modalities: Set[str]) -> Fields:
    if not isinstance(node, Fields) or not node.keys:
        text_of(node, "the example")
        return Fields(node.place, {SPEECH: node}, {SPEECH: Text(node.place, SPEECH)})
    for name, key in node.keys.items():
        near = name not in _RESERVED and difflib.get_close_matches(
            name.lower(), _RESERVED, 1, _NEAR_MISS
        )
        if near:
            fix = f'Write "{near[0]}"; if this is a phrase, quote it'
            raise InputError(f"{quoted(name)} is not a key of an example", fix, key.place)
        if name in _JSON_KEYS:
            fix = 'Write the streams, "slots" and "context" directly in the example'
            raise InputError(f"{quoted(name)} is not a key of an example", fix, key.place)
        if " " in name or (_may_be_phrase(node) and name not in modalities):
            fix = QUOTE_IT if " " in name else f"{QUOTE_IT}; for a modality, quote its words alone"
            problem = f'YAML reads {quoted(name)} as a modality, by the ": " or "{{" beside it'
            raise InputError(problem, fix, key.place)
    return node


def _example(node: Fields, intent: str | None, typing: Typing, base_dir: Path) -> Example:
    given = {key: value for key, value in node.values.items() if key not in ("slots", "context")}
    if not given:
        fix = 'Add "speech: ...", under the same dash'
        raise InputError("the example has no words", fix, node.place)
    data: dict[str, object] = {"inputs": {k: typing.data(v) for k, v in given.items()}}
    if "context" in node.values:
        data["context"] = typing.data(node.values["context"], "context")
    try:
        utterance = read_utterance(data, base_dir, confined=False)
        inputs, marks = _without_marks(utterance.inputs)
    except ShapeError as error:
        trail = error.trail[1:] if error.trail[0] == "inputs" else error.trail
        problem = error.problem.removeprefix("inputs.")
        raise InputError(problem, error.fix, follow(node, trail).place) from None
    if intent is None and (marks or "slots" in node.values):
        fix = "Remove its marks and slots, or move it to an intent"
        raise InputError("an example to reject cannot fill slots", fix, node.place)
    meaning = None if intent is None else _meaning(node, intent, typing)
    return Example(replace(utterance, inputs=inputs), meaning, node.place, tuple(marks))


def _meaning(node: Fields, intent: str, typing: Typing) -> Frame:
    slots = typing.slots(node.values["slots"], intent) if "slots" in node.values else None
    with placed(node, skip=0):
        return read_meaning({"intent": intent, "slots": slots}, ())


def _without_marks(inputs: Mapping[str, Stream]) -> tuple[dict[str, Stream], list[Mark]]:
    streams, marks = dict(inputs), []
    for modality, stream in inputs.items():
        if isinstance(stream, tuple):
            elements = []
            for index, element in enumerate(stream):
                trail = ("inputs", modality, index) if len(stream) > 1 else ("inputs", modality)
                value, found = read_marks(element.value, modality, index, trail)
                elements.append(replace(element, value=value))
                marks += found
            streams[modality] = tuple(elements)
    return streams, marks
