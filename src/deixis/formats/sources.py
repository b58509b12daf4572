"""A project from all of its sources: folders, YAML files, JSON Lines files and single examples."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_FILE_BYTES
from deixis.data.project import Example, Project
from deixis.data.utterance import ListValue
from deixis.formats.declarations import Declarations, Settings
from deixis.formats.files import FileName, read_text, unreadable
from deixis.formats.jsonl import read_example, read_lines
from deixis.formats.ownership import inner_projects, is_foreign
from deixis.formats.project import ProjectFile, open_project_file, read_language
from deixis.formats.shapes import quoted
from deixis.formats.values import read_values, read_values_file
from deixis.formats.yaml_data import Typing

Source: TypeAlias = FileName | Mapping[str, Any]

_SUFFIXES = (".yaml", ".yml", ".jsonl")


@dataclass(frozen=True, slots=True)
class _LinesFile:
    name: str


_Part: TypeAlias = ProjectFile | _LinesFile | Example


def read_project(
    sources: Sequence[Source],
    values: Mapping[str, Any] | FileName | None = None,
    language: str | None = None,
    taught: bool = True,
) -> Project:
    """Everything that the sources hold for one language, merged. With `taught`, an intent that has
    no examples is an error."""
    if isinstance(sources, str | os.PathLike | Mapping) or not isinstance(sources, Iterable):
        sources = [sources]
    sources = list(sources)
    names = [os.fspath(source) for source in sources if isinstance(source, str | os.PathLike)]
    whole = Place(", ".join(map(str, names))) if names else None
    parts = list(_parts(sources))
    language = _language(parts, language, whole)
    parts = [p for p in parts if not isinstance(p, ProjectFile) or p.language in (None, language)]
    files = [part for part in parts if isinstance(part, ProjectFile)]
    settings = Settings("the project", whole or Place("project"))
    for file in files:
        file.configure(settings)
    lists = _lists(values)
    # Defaults and list entries are typed by the declarations, so a first reading finds those.
    typing = _declarations(files, lists, Typing()).typing() if files else Typing()
    declarations = _declarations(files, lists, typing)
    project = Project(
        examples=tuple(example for part in parts for example in _examples(part, typing)),
        language=language,
        values=declarations.values(),
        intents=declarations.intents(),
        rules=tuple(rules for file in files for rules in file.rules()),
        encoder=settings.values.get("encoder") != "none",
        pronunciations=dict(entry for file in files for entry in file.pronunciations()),
        min_confidence=settings.values.get("min_confidence"),
    )
    if taught and not project.rules:
        _check_taught(project, whole)
    return project


def project_languages(sources: Sequence[Source]) -> list[str]:
    files = (part for part in _parts(sources) if isinstance(part, ProjectFile))
    return sorted({file.language for file in files if file.language}) or ["en"]


def _parts(sources: Sequence[Source]) -> Iterator[_Part]:
    count = 0
    for source in sources:
        if isinstance(source, str | os.PathLike):
            for name in _file_names(os.fsdecode(source)):
                if name.lower().endswith(".jsonl"):
                    yield _LinesFile(name)
                else:
                    yield open_project_file(read_text(name), name, Path(name).parent)
        else:
            count += 1
            yield read_example(source, Place(f"example {count}"))


def _file_names(name: str) -> list[str]:
    """The file itself, or those of the folder, spelled as the user gave them."""
    if not name:
        raise InputError("the path of a source is empty", "Name a file or a folder")
    path = Path(name)
    try:
        size = path.stat().st_size
        found = sorted(entry.name for entry in path.iterdir()) if path.is_dir() else None
    except (OSError, ValueError) as error:
        raise unreadable(error, name) from None
    if found is not None:
        found = [n for n in found if n.lower().endswith(_SUFFIXES) and not n.startswith(".")]
        _check_folder(name, found)
        return [os.path.join(name, entry) for entry in found]  # noqa: PTH118 - Path drops "./"
    if not name.lower().endswith(_SUFFIXES):
        fix = "Name a .yaml, .yml or .jsonl file, or a folder of them"
        raise InputError("this kind of file is not a source of examples", fix, Place(name))
    if size > MAX_FILE_BYTES:
        raise InputError(f"the file is over {MAX_FILE_BYTES // 2**20} MB", "Split it", Place(name))
    return [name]


def _check_folder(name: str, found: Sequence[str]) -> None:
    folder = Path(name)
    # An empty file is left to its reader, which says what to write in it.
    filled = [n for n in found if (folder / n).is_file() and (folder / n).stat().st_size]
    foreign = [n for n in filled if is_foreign(folder / n)]
    own = [n for n in found if n not in foreign]
    if not own and (inner := inner_projects(folder)):
        fix = f"Name one of them: {', '.join(map(str, inner))}"
        raise InputError("the folder holds languages, and is not one itself", fix, Place(name))
    fix = "Add one, or name the folder that holds the project"
    if not found:
        raise InputError("the folder has no .yaml, .yml or .jsonl file", fix, Place(name))
    if foreign:
        problem = f"the folder has files that are no part of a project: {', '.join(foreign)}"
        fix = "Name the folder that holds the project"
        if own:
            fix = f"Move them, or name only the project's files: {', '.join(own)}"
        raise InputError(problem, fix, Place(name))


def _language(parts: Sequence[_Part], asked: str | None, place: Place | None) -> str:
    declared = sorted({p.language for p in parts if isinstance(p, ProjectFile) and p.language})
    fix = f"Choose the language, with --language or language=, from: {', '.join(declared)}"
    if asked is None:
        if len(declared) > 1:
            raise InputError("the project has several languages", fix, place)
        return declared[0] if declared else "en"
    language = read_language(asked)
    if declared and language not in declared:
        raise InputError(f'no file of the project has "language: {language}"', fix, place)
    return language


def _lists(values: Mapping[str, Any] | FileName | None) -> dict[str, tuple[ListValue, ...]]:
    if isinstance(values, str | os.PathLike):
        return read_values_file(values)
    return {} if values is None else read_values(values)


def _declarations(
    files: Sequence[ProjectFile], lists: Mapping[str, tuple[ListValue, ...]], typing: Typing
) -> Declarations:
    declarations = Declarations(typing)
    for file in files:
        file.declare(declarations)
    for slot, entries in lists.items():
        declarations.add_values(slot, entries)
    return declarations


def _examples(part: _Part, typing: Typing) -> Iterator[Example]:
    if isinstance(part, Example):
        yield part
    elif isinstance(part, ProjectFile):
        yield from part.examples(typing)
    else:
        path = Path(part.name)
        for place, data in read_lines(path, part.name):
            if isinstance(data, InputError):
                raise data
            yield read_example(data, place, path.parent)


def _check_taught(project: Project, place: Place | None) -> None:
    """Without rules, an intent can be learned only from examples."""
    meanings = [example.meaning for example in project.examples if example.meaning]
    taught = {frame.intent for meaning in meanings for frame in meaning.frames()}
    for name, intent in project.intents.items():
        if name not in taught:
            fix = 'List some below it, each on a line that starts with "- ", or remove it'
            raise InputError(f"the intent {quoted(name)} has no examples", fix, intent.place)
    if not taught:
        problem = "there are no examples of any command, and no rules"
        raise InputError(problem, "Add a few examples for each intent", place)
