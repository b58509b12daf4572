"""The requests that ask something of a language. They change nothing, and nothing is kept."""

from __future__ import annotations

import io
from dataclasses import replace

from fastapi import APIRouter
from pydantic import BaseModel

from deixis.api.dictation import read_ink, transcribe
from deixis.api.proposal import propose
from deixis.api.trials import cross_validate, try_examples
from deixis.data.audio import Audio
from deixis.data.errors import InputError, Place
from deixis.data.meaning import Json
from deixis.data.project import Example, RuleText
from deixis.data.utterance import Element
from deixis.formats.jsonl import read_example, read_lines
from deixis.formats.project import open_project_file
from deixis.formats.utterances import read_utterance
from deixis.formats.yaml_data import Typing
from deixis.formats.yaml_writing import block
from deixis.grammar.notation import read_rules
from deixis.studio.edits import Name, check_streams
from deixis.studio.library import Opened
from deixis.studio.views import evaluation_view, generated_view

routes = APIRouter(prefix="/api/languages/{key}")


class Draft(BaseModel):
    intent: Name
    example: str | Json


class Text(BaseModel):
    text: str


@routes.post("/recognise")
def recognise(recording: Json, document: Opened) -> Json:
    """Each stream of sound or ink, as elements for the author to correct."""
    learned, found = document.current(), {}
    for mod, stream in read_utterance(recording).inputs.items():
        elements: list[Element] = []
        if isinstance(stream, Audio):
            elements = transcribe(stream, learned.project, learned.knowledge)
        elif isinstance(stream, tuple) and (ink := tuple(s for e in stream for s in e.strokes)):
            elements = read_ink(mod, ink, learned.project, learned.knowledge)
        found[mod] = [
            {
                "value": e.value,
                "start": e.start,
                "end": e.end,
                "alternatives": [other.value for other in e.alternatives[:3]],
            }
            for e in elements
        ]
    return found


@routes.post("/propose")
def proposal(draft: Draft, document: Opened) -> Json:
    """`guess` is what the grammar already makes of the words."""
    check_streams(draft.example)
    learned = document.current()
    text = "\n".join(block({"intents": {draft.intent: [draft.example]}}))
    try:
        (example,) = open_project_file(text, "", document.language.folder).examples(Typing())
        proposed = propose(replace(example, place=Place("")), learned.project)
        result = learned.model and learned.model.interpret(example.utterance)
    except InputError as error:
        raise InputError(error.problem, error.fix) from None
    guess = result and (result.meaning or result.partial)
    return {**proposed.to_dict(), "guess": guess and guess.to_dict()}


@routes.post("/rules")
def check_rules(rules: Text) -> None:
    read_rules([RuleText(rules.text, Place("The rules", 1))])


@routes.post("/interpret")
def interpret(utterance: Json, document: Opened) -> Json:
    result = document.model().interpret(utterance)
    return {**result.to_dict(), "tree": (tree := result.tree) and tree.to_dict()}


@routes.get("/generate")
def generate(document: Opened, seed: int = 0) -> list[Json]:
    return generated_view(document.model(), document.current().project, seed)


@routes.post("/evaluate")
def evaluate(lines: Text, document: Opened) -> Json:
    examples: list[Example] = []
    for place, data in read_lines(io.BytesIO(lines.text.encode(errors="replace")), "The file"):
        if isinstance(data, InputError):
            raise data
        examples.append(read_example(data, place))
    if not examples:
        raise InputError("the file has no examples", "Write one, with its meaning, on each line")
    return evaluation_view(examples, try_examples(document.model(), examples))


@routes.post("/cross-validate")
def held_out(document: Opened) -> Json:
    document.model()  # which says so if there is nothing to learn from
    return evaluation_view(*cross_validate(document.current().project))
