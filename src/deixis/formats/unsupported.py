"""Input that the formats define and this version cannot use yet. It is refused by name."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal

from deixis.formats.shapes import Trail, fault

_UNSUPPORTED = (("stream", "audio"),)


def refuse_unsupported(
    part: Literal["element", "stream", "slot"], names: Collection[str], trail: Trail
) -> None:
    """Raise if one of the names, the keys or types of this part, is not supported."""
    for where, name in _UNSUPPORTED:
        if where == part and name in names:
            problem = f'uses "{name}", a kind of {part} that is not supported by this version'
            raise fault(trail, problem, "Give recognised words instead")
