"""A bundle: a folder with a model file, and the pretrained files that the model would download."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from deixis.data.errors import ModelError, Place
from deixis.formats.model_file import BUNDLED_NAME, save_model
from deixis.lexicon.downloads import FILES, Pretrained
from deixis.understanding.knowledge import Knowledge


def check_unused(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ModelError("this exists already", "Name a new or empty folder", Place(str(folder)))


def write_bundle(
    folder: Path, knowledge: Knowledge, downloads: Mapping[Pretrained, Sequence[Path]]
) -> None:
    """The folder appears whole or not at all."""
    try:
        target = folder.resolve()
        with tempfile.TemporaryDirectory(prefix=".bundle", dir=target.parent) as scratch:
            draft = Path(scratch, "bundle")
            draft.mkdir()
            save_model(knowledge, draft / BUNDLED_NAME)
            for model, paths in downloads.items():
                model.folder(draft).mkdir(parents=True)
                for name, path in zip(FILES, paths, strict=True):
                    shutil.copyfile(path, model.folder(draft) / name)
            if target.is_dir():
                target.rmdir()
            draft.rename(target)
    except OSError as error:
        problem = f"the bundle cannot be written ({error.strerror})"
        fix = "Name a new folder within one that can be written to"
        raise ModelError(problem, fix, Place(str(folder))) from None
