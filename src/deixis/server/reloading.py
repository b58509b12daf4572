"""The served model, which follows its file."""

from __future__ import annotations

import asyncio
import hashlib
from collections.abc import Callable
from pathlib import Path

from deixis.api.model import Model
from deixis.data.errors import DeixisError
from deixis.formats.model_file import BUNDLED_NAME
from deixis.server.faults import LOG, log_failure

POLL = 0.5  # seconds between looks at the file
DIGEST_LENGTH = 12  # hex digits; enough to tell one version from the next
# No grammar derives this, so it loads the encoder and the arrays that a model leaves until needed.
_PARAPHRASE = "quickly fetch seven purple lanterns"


class Served:
    """A new model takes over only once it has answered. Requests under way keep the old one."""

    def __init__(self, path: Path, load: Callable[[Path], Model]) -> None:
        self._path, self._load = path, load
        self._seen, self.reload_failed = self._stamp(), False
        self.model, self.digest = self._tried()

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(POLL)
            if (stamp := self._stamp()) != self._seen:
                self._seen = stamp
                await asyncio.to_thread(self._reload)

    def _reload(self) -> None:
        try:
            self.model, self.digest = self._tried()
        except DeixisError as error:
            LOG.warning("%s The earlier model is still served.", error)
        except Exception as error:
            log_failure(error)
        else:
            self.reload_failed = False
            LOG.info("now serving model %s", self.digest)
            return
        self.reload_failed = True

    def _tried(self) -> tuple[Model, str]:
        model = self._load(self._path)
        with self._file().open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()[:DIGEST_LENGTH]
        model.interpret(_PARAPHRASE)
        return model, digest

    def _file(self) -> Path:
        return self._path / BUNDLED_NAME if self._path.is_dir() else self._path

    def _stamp(self) -> tuple[int, ...] | None:
        try:
            status = self._file().stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
