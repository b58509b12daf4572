"""Trains the scorers behind the page, which meanwhile has the grammar alone."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from deixis.api.model import Model
from deixis.data.errors import DeixisError
from deixis.data.meaning import Json
from deixis.data.project import Project
from deixis.learning import learner

REST = 1.0  # seconds to wait after an edit, since another often follows


class _SupersededError(Exception):
    pass


@dataclass
class _Run:
    stage: str = "Waiting"
    model: Model | None = None
    failure: str | None = None


class Trainer:
    def __init__(self) -> None:
        self._run: _Run | None = None
        self._timer: threading.Timer | None = None
        self._free = threading.Event()
        self._free.set()

    @property
    def model(self) -> Model | None:
        return run.model if (run := self._run) else None

    def status(self) -> Json:
        if (run := self._run) is None:
            return {"state": "idle"}
        if run.failure:
            return {"state": "failed", "text": run.failure}
        return {"state": "ready"} if run.model else {"state": "training", "text": run.stage}

    def begin(self, project: Project | None) -> None:
        """Gives up any earlier run."""
        self._run = None if project is None else _Run()
        if self._timer:
            self._timer.cancel()
        if project is not None:
            self._timer = threading.Timer(REST, self._train, (project, self._run))
            self._timer.daemon = True
            self._timer.start()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Threads take turns in Python, so training would double the wait for a grammar."""
        self._free.clear()
        try:
            yield
        finally:
            self._free.set()

    def _train(self, project: Project, run: _Run) -> None:
        def progress(stage: str, share: float) -> None:
            self._free.wait()
            if self._run is not run:
                raise _SupersededError
            run.stage = stage

        try:
            progress("Starting", 0)
            run.model = Model(learner.learn(project, progress))
        except _SupersededError:
            pass
        except Exception as error:  # the page must not say "training" for ever
            known = isinstance(error, DeixisError)
            run.failure = str(error) if known else f"Training failed ({type(error).__name__})."
