"""The requests that list, show and change languages. Each change names the revision it saw."""

from __future__ import annotations

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from deixis.data.meaning import Json
from deixis.formats.utterances import read_utterance
from deixis.studio import recordings
from deixis.studio.edits import AddExample, Edit
from deixis.studio.library import Opened, Shelf
from deixis.studio.views import language_view, status_view
from deixis.studio.workspace import starting_points

routes = APIRouter(prefix="/api/languages")


class NewLanguage(BaseModel):
    name: str
    code: str = "en"
    example: str | None = None


class Seen(BaseModel):
    revision: str


class Editing(Seen):
    edit: Edit
    accepted: bool = False


@routes.get("")
def listing(library: Shelf) -> Json:
    found = [{"id": own.id, "name": own.name} for own in library.workspace.languages()]
    return {"languages": found, "examples": starting_points()}


@routes.post("")
def create(new: NewLanguage, library: Shelf) -> Json:
    return {"id": library.workspace.create(new.name, new.code, new.example).id}


@routes.get("/{key}")
def show(document: Opened) -> JSONResponse:
    return JSONResponse(language_view(document))


@routes.get("/{key}/status")
def status(document: Opened) -> Json:
    return status_view(document, document.current())


@routes.post("/{key}/delete")
def delete(key: str, seen: Seen, library: Shelf) -> None:
    library.delete(key, seen.revision)


@routes.post("/{key}/restore")
def restore(key: str, library: Shelf) -> None:
    library.workspace.restore(key)


@routes.post("/{key}/edit")
def edit(asked: Editing, document: Opened) -> JSONResponse:
    own = asked.edit
    recording = own.recording if isinstance(own, AddExample) else None
    if recording is not None:
        read_utterance(recording)
    done = document.edit(asked.revision, own, asked.accepted)
    if isinstance(own, AddExample) and recording is not None:
        try:
            example = {"intent": own.intent, "written": own.example}
            recordings.keep(recording, example, document.language.folder)
        except OSError as error:
            done += f", but its recording could not be kept ({error.strerror})"
    return JSONResponse({**language_view(document), "done": done})


@routes.post("/{key}/undo")
def undo(seen: Seen, document: Opened, redo: bool = False) -> JSONResponse:
    done = document.undo(seen.revision, redo)
    return JSONResponse({**language_view(document), "done": done})
