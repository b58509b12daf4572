"""The known values of slots, looked up by key or by the beginning of one."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deixis.data.meaning import Scalar
from deixis.data.utterance import ListValue
from deixis.lexicon.keys import phrase_keys
from deixis.lexicon.language import Language


class Entry(NamedTuple):
    """One way to say one value."""

    slot: str
    value: Scalar
    name: str
    listed: bool = False  # in a list, and not only in an example


@dataclass(frozen=True, slots=True)
class Catalogue:
    """Columns in the order of `keys`. They load as they are stored, however long the lists."""

    keys: Sequence[str] = ()
    slots: Sequence[str] = ()
    values: Sequence[Scalar] = ()
    names: Sequence[str] = ()
    listed: Sequence[bool] = ()
    words: Sequence[str] = ()  # every word of every name, once

    @staticmethod
    def of(entries: Iterable[Entry], language: Language) -> Catalogue:
        rows: dict[tuple[str, str, str, str], tuple[str, str, Scalar, str, bool]] = {}
        words: set[str] = set()
        for entry in entries:
            words.update(language.normaliser.words(entry.name))
            for key in phrase_keys(entry.name, language):
                rows.setdefault((key, entry.slot, repr(entry.value), entry.name), (key, *entry))
        ordered = sorted(rows.values(), key=lambda row: row[0])
        keys, slots, values, names, listed = zip(*ordered, strict=True) if rows else [()] * 5
        return Catalogue(keys, slots, values, names, listed, sorted(words))

    def look_up(self, key: str) -> tuple[list[Entry], bool]:
        """The entries with this key, and whether a longer key begins with it."""
        keys, found = self.keys, []
        at = bisect_left(keys, key)
        while at < len(keys) and keys[at] == key:
            found.append(Entry(self.slots[at], self.values[at], self.names[at], self.listed[at]))
            at += 1
        return found, at < len(keys) and keys[at].startswith(key)

    def __iter__(self) -> Iterator[Entry]:
        return map(Entry, self.slots, self.values, self.names, self.listed)


def list_entries(lists: Mapping[str, Sequence[ListValue]]) -> Iterator[Entry]:
    for slot, values in lists.items():
        for entry in values:
            own = () if isinstance(entry.value, bool) else (str(entry.value),)
            for name in (*own, *entry.names):
                yield Entry(slot, entry.value, name, listed=True)
