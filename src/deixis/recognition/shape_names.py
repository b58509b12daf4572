"""What the built-in shapes are called."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path

from deixis.lexicon.text import fold


@cache
def shape_names(language: str) -> dict[str, tuple[str, ...]]:
    """Each shape's names, the usual one first. Empty for an unknown language."""
    text = Path(__file__).with_name("shape_names.toml").read_text(encoding="utf-8")
    return {label: tuple(names) for label, names in tomllib.loads(text).get(language, {}).items()}


@cache
def shape_keys(language: str) -> dict[str, str]:
    """The shape of each name's key. English names count in every language, as values often are."""
    tables = (shape_names("en"), shape_names(language))
    return {
        fold(name): label for table in tables for label, names in table.items() for name in names
    }
