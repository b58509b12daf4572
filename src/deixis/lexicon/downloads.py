"""Finds the files of a pretrained model: in a bundle, in the cache, or else on the hub."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from deixis.data.errors import DeixisError, Place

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
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(model.repository, name, revision=model.revision)
    if isinstance(cached, str):
        return Path(cached)
    return Path(hf_hub_download(model.repository, name, revision=model.revision))
