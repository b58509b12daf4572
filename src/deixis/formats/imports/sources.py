"""Hands each file to the reader of its format, which its name and its keys tell."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_IMPORT_BYTES
from deixis.formats.files import read_text, unreadable
from deixis.formats.imports.documents import read_json, read_yaml
from deixis.formats.imports.draft import Draft
from deixis.formats.imports.hassil import read_hassil
from deixis.formats.imports.jsgf import read_jsgf
from deixis.formats.imports.rasa import read_rasa
from deixis.formats.imports.snips import read_snips
from deixis.formats.imports.tables import read_csv, read_workbook
from deixis.formats.imports.writing import Imported, write_project
from deixis.formats.project import read_language
from deixis.formats.yaml_nodes import Fields, Node
from deixis.lexicon.language import load_language

Reader = Callable[[Sequence[Node], Draft], None]
_SUFFIXES = (".yaml", ".yml", ".json", ".jsgf", ".gram", ".jsg", ".csv", ".tsv", ".xlsx")


def import_project(sources: Sequence[str], language: str | None = None) -> Imported:
    """One project from files and folders. Files of one format may refer to each other."""
    draft = Draft()
    documents: dict[Reader, list[Node]] = {}
    grammars: dict[str, str] = {}
    for name in dict.fromkeys(name for source in sources for name in _files(source, draft)):
        suffix = Path(name).suffix.lower()
        if suffix == ".xlsx":
            read_workbook(name, draft)
            continue
        text = read_text(name, limit=MAX_IMPORT_BYTES)
        if suffix in (".csv", ".tsv"):
            read_csv(text, name, draft)
        elif suffix in (".jsgf", ".gram", ".jsg"):
            grammars[name] = text
        else:
            for node in (read_json if suffix == ".json" else read_yaml)(text, name):
                if reader := _reader(node):
                    documents.setdefault(reader, []).append(node)
                else:
                    draft.note(node.place, "this is not Rasa NLU, Snips or hassil; left out")
    for reader, nodes in documents.items():
        reader(nodes, draft)
    read_jsgf(grammars, draft)
    code = _language(draft, language and read_language(language))
    return write_project(draft, load_language(code), Place(", ".join(sources)))


def _files(source: str, draft: Draft) -> Iterator[str]:
    try:
        Path(source).stat()
    except (OSError, ValueError) as error:
        raise unreadable(error, source) from None
    if not Path(source).is_dir():
        if not source.lower().endswith(_SUFFIXES):
            fix = f"Name a folder, or a file that ends in one of {' '.join(_SUFFIXES)}"
            raise InputError("this kind of file cannot be imported", fix, Place(source))
        yield source
    for folder, folders, names in os.walk(source):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(folder, n) for n in sorted(names) if not n.startswith((".", "~$"))):
            if path.suffix.lower() in _SUFFIXES and path.is_file():
                yield str(path)
            else:
                draft.note(Place(str(path)), "this kind of file cannot be imported; left out")


def _reader(node: Node) -> Reader | None:
    keys = node.values if isinstance(node, Fields) else {}
    if keys.keys() & {"nlu", "stories"}:
        return read_rasa
    if "type" in keys or all(isinstance(keys.get(k), Fields) for k in ("intents", "entities")):
        return read_snips
    intents = keys.get("intents")
    blocks = intents.values.values() if isinstance(intents, Fields) else ()
    templated = any(isinstance(block, Fields) and "data" in block.values for block in blocks)
    return read_hassil if templated or keys.keys() & {"lists", "expansion_rules"} else None


def _language(draft: Draft, asked: str | None) -> str:
    language = asked or next(iter(draft.languages), "en")
    for other, place in draft.languages.items():
        if other != language:
            problem = f"this is in {other}, and the project in {language}"
            raise InputError(problem, "Import each language into a file of its own", place)
    return language
