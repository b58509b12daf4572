"""The languages that are open, shared by every tab."""

from __future__ import annotations

import threading
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from deixis.studio.document import Document
from deixis.studio.workspace import Workspace


class Library:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._open: dict[str, Document] = {}
        self._lock = threading.Lock()

    def document(self, key: str) -> Document:
        with self._lock:
            if key not in self._open:
                known = {language.id: language for language in self.workspace.languages()}
                if key not in known:
                    raise HTTPException(404, "That language is no longer there.")
                self._open[key] = Document(known[key])
            return self._open[key]

    def close(self) -> None:
        for document in self._open.values():
            document.stop_training()

    def delete(self, key: str, revision: str) -> None:
        document = self.document(key)
        with self._lock, document.unchanged(revision):
            self.workspace.delete(document.language)
            document.stop_training()
            del self._open[key]


def _library(request: Request) -> Library:
    library: Library = request.app.state.library
    return library


def _document(key: str, request: Request) -> Document:
    return _library(request).document(key)


Shelf = Annotated[Library, Depends(_library)]
Opened = Annotated[Document, Depends(_document)]
