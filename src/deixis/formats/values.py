"""Value lists, from their JSON form."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import repeat
from os import fspath

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_CHARACTERS, MAX_VALUES
from deixis.data.utterance import ListValue
from deixis.formats.files import FileName, read_text
from deixis.formats.json_text import parse_json
from deixis.formats.shapes import (
    ShapeError,
    Trail,
    as_list,
    as_mapping,
    as_record,
    as_scalar,
    as_texts,
    is_unicode,
)

_ENTRY_KEYS = frozenset({"value", "names"})


def read_values(data: object, trail: Trail = ("values",)) -> dict[str, tuple[ListValue, ...]]:
    """Each slot's list."""
    lists = as_mapping(data, trail)
    return {slot: read_value_list(entries, (*trail, slot)) for slot, entries in lists.items()}


def read_values_file(path: FileName) -> dict[str, tuple[ListValue, ...]]:
    name, text = fspath(path), read_text(path)
    try:
        return read_values(parse_json(text, name))
    except ShapeError as error:
        raise error.at(_place(text, name, error.trail[1:])) from None


def read_value_list(data: object, trail: Trail) -> tuple[ListValue, ...]:
    """One list. Blank strings, which an exported table tends to have, are left out."""
    entries = as_list(data, trail, MAX_VALUES)
    if _all_text(entries):
        return _plain_entries(list(filter(str.strip, entries)))
    return tuple(
        _entry(entry, (*trail, index))
        for index, entry in enumerate(entries)
        if not isinstance(entry, str) or entry.strip()
    )


def _all_text(entries: Sequence[str]) -> bool:
    """Check a whole list at once, as a context may bring tens of thousands of names."""
    try:
        joined = "".join(entries)
    except TypeError:
        return False
    return is_unicode(joined) and max(map(len, entries), default=0) <= MAX_CHARACTERS


def _plain_entries(texts: Sequence[str]) -> tuple[ListValue, ...]:
    """`ListValue(text)` for each, filled in by C loops: a frozen record's `__init__` is slow."""
    entries = tuple(map(object.__new__, repeat(ListValue, len(texts))))
    for name, column in (("value", texts), ("names", repeat(()))):
        deque(map(getattr(ListValue, name).__set__, entries, column), maxlen=0)
    return entries


def _entry(data: object, trail: Trail) -> ListValue:
    if type(data) is not dict and (isinstance(data, str) or not isinstance(data, Mapping)):
        return ListValue(as_scalar(data, trail))
    record = as_record(data, trail, _ENTRY_KEYS)
    names = record.get("names")
    return ListValue(
        as_scalar(record.get("value"), (*trail, "value")),
        () if names is None else as_texts(names, (*trail, "names")),
    )


def _place(text: str, name: str, trail: Trail) -> Place:
    """The JSON parser keeps no lines, but the YAML one does, and reads nearly all JSON."""
    from deixis.formats.yaml_nodes import compose, follow

    try:
        return follow(compose(text.replace("\t", " "), name), trail).place
    except InputError:
        return Place(name)
