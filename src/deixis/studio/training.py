"""Trains the whole model behind the page, which meanwhile has the grammar alone.

It runs `deixis learn` in a process of its own. A thread could not be stopped, and would take turns
with the next edit, whose grammar would come twice as late.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from deixis.api.model import Model, load
from deixis.data.errors import DeixisError
from deixis.data.meaning import Json
from deixis.studio.workspace import Language

REST = 1.0  # seconds to wait after an edit, since another often follows
NICENESS = 10


class Training:
    """Of the language's files as they are when it starts. It gives a `model` or a `failure`."""

    def __init__(self, language: Language) -> None:
        self.model: Model | None = None
        self.failure: str | None = None
        self._language, self._stopped = language, threading.Event()
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def status(self) -> Json:
        if self.failure:
            return {"state": "failed", "text": self.failure}
        return {"state": "ready" if self.model else "training"}

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            if self._process:
                self._process.kill()
        self._thread.join()

    def _run(self) -> None:
        if self._stopped.wait(REST):
            return
        try:
            with tempfile.TemporaryDirectory(prefix="deixis-") as folder:
                self._learn(Path(folder, "model.deixis"))
        except (DeixisError, OSError) as error:
            self.failure = str(error)

    def _learn(self, output: Path) -> None:
        language = self._language
        # With -P, no file in the working folder is taken for a module.
        command = [
            sys.executable,
            "-P",
            "-m",
            "deixis",
            "learn",
            *map(str, sorted(language.files())),
        ]
        command += ["-o", str(output), *(("--language", language.code) if language.code else ())]
        with self._lock:
            if self._stopped.is_set():
                return
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            )
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, NICENESS)
        said = self._process.communicate()[1].decode(errors="replace").strip().splitlines()
        if self._process.returncode == 0:
            self.model = load(output)
        elif not self._stopped.is_set():
            self.failure = f"Training failed: {''.join(said[-1:]).removeprefix('deixis: ')}"
