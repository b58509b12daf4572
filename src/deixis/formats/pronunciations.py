"""A project's `pronunciations`: words, each with one or several strings of ARPAbet phones."""

from __future__ import annotations

from collections.abc import Iterator

from deixis.data.audio import PHONES
from deixis.data.errors import InputError
from deixis.formats.shapes import quoted
from deixis.formats.yaml_nodes import Items, Node, fields_of, text_of


def read_pronunciations(node: Node) -> Iterator[tuple[str, tuple[str, ...]]]:
    for word, own in fields_of(node, '"pronunciations"').items():
        if len(word.split()) != 1:
            raise InputError(f"{quoted(word)} is not one word", "Give each word a line", own.place)
        ways = own.items if isinstance(own, Items) and own.items else [own]
        yield word, tuple(_phones(way, word) for way in ways)


def _phones(node: Node, word: str) -> str:
    written = text_of(node, f"the pronunciation of {quoted(word)}").upper().split()
    phones = [phone.rstrip("012") for phone in written]  # the CMU dictionary's marks of stress
    for phone in phones or [""]:
        if phone not in PHONES:
            fix = f"Write these, with spaces between them: {' '.join(PHONES)}"
            raise InputError(f"{quoted(phone)} is not a phone", fix, node.place)
    return " ".join(phones)
