"""Finds the files of a pretrained model: in a bundle, in the cache, or else on the hub.

None is handed out unless it has its known checksum.
"""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from deixis.data.errors import DeixisError, Place
from deixis.lexicon.checksums import KNOWN, checksum

FILES = ("model.safetensors", "tokenizer.json")


class Pretrained(NamedTuple):
    repository: str
    revision: str

    def folder(self, bundle: Path) -> Path:
        return bundle / self.repository.replace("/", "--") / self.revision


def fetch(
    model: Pretrained, bundle: Path | None, otherwise: str, error: type[DeixisError] = DeixisError
) -> list[Path]:
    """The paths of `FILES`. `otherwise` tells the user how to do without them."""
    paths = _found(model, bundle, otherwise, error)
    for name, path in zip(FILES, paths, strict=True):
        _check(model, name, path, bundle, error)
    return paths


def check_present(model: Pretrained, bundle: Path | None) -> None:
    """Raises if a file that is here already is damaged. It downloads nothing."""
    for name in FILES:
        path = model.folder(bundle) / name if bundle else _cached(model, name)
        if path and path.is_file():
            _check(model, name, path, bundle, DeixisError)


def _check(
    model: Pretrained, name: str, path: Path, bundle: Path | None, error: type[DeixisError]
) -> None:
    if model.revision not in KNOWN:
        return
    try:
        if checksum(path) == KNOWN[model.revision][name]:
            return
        fault = "is damaged (its checksum is wrong)"
    except OSError as cause:
        fault = f"cannot be read ({cause.strerror})"
    again = f"hf download {model.repository} {name} --revision {model.revision} --force-download"
    fix = f"Fetch it again with `{again}`"
    if bundle:
        fix = "Copy the bundle again, or make it again with `deixis bundle`"
    raise error(f"{name} of {model.repository} {fault}", fix, Place(str(path)))


def _found(
    model: Pretrained, bundle: Path | None, otherwise: str, error: type[DeixisError]
) -> list[Path]:
    if bundle is not None:
        paths = [model.folder(bundle) / name for name in FILES]
        if not all(path.is_file() for path in paths):
            fix = "Make it again with `deixis bundle`"
            raise error(f"the bundle lacks {model.repository}", fix, Place(str(bundle)))
        return paths
    try:
        return [_download(model, name) for name in FILES]
    except Exception as cause:  # the hub raises the errors of whichever HTTP library it uses
        raise error(
            f"{model.repository} is not in the cache and could not be downloaded "
            f"({type(cause).__name__})",
            f"Run once with a network and without HF_HUB_OFFLINE, or {otherwise}",
        ) from cause


def _download(model: Pretrained, name: str) -> Path:
    """The hub's client shows its progress on standard error."""
    from huggingface_hub import hf_hub_download

    cached = _cached(model, name)
    return cached or Path(hf_hub_download(model.repository, name, revision=model.revision))


def _cached(model: Pretrained, name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(model.repository, name, revision=model.revision)
    return Path(cached) if isinstance(cached, str) else None
