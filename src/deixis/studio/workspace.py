"""The languages that the editor offers: the project itself, and those in the folders within it."""

from __future__ import annotations

import hashlib
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from deixis.data.errors import InputError, Place
from deixis.formats.atomic import write_atomically
from deixis.formats.files import read_text
from deixis.formats.ownership import MAIN_FILE, inner_projects, is_foreign
from deixis.formats.project import open_project_file, read_language

EXAMPLES = Path(__file__).parents[1] / "examples"
RECORDINGS, TRASH = "recordings", ".trash"
YAML = (".yaml", ".yml")
_NAME = re.compile(r"\w[\w -]{0,59}")


@dataclass(frozen=True, slots=True)
class Language:
    """A folder or one file. `code` picks one language of a folder that has several."""

    name: str
    path: Path
    code: str | None = None

    @property
    def id(self) -> str:
        """What requests know it by, so that none of them holds a path."""
        return hashlib.sha256(f"{self.path}\0{self.code}".encode()).hexdigest()[:12]

    @property
    def folder(self) -> Path:
        return self.path.parent if self.path.suffix.lower() in YAML else self.path

    def files(self) -> list[Path]:
        """Its own files first, and then those that it shares with other languages."""
        if self.path != self.folder:
            return [self.path]
        found = [path for path in _sources(self.path) if not is_foreign(path)]
        if self.code is None:
            return found
        codes = {path: _code_of(path) for path in found}
        return [path for own in (self.code, None) for path in found if codes[path] == own]

    def foreign_files(self) -> list[Path]:
        """Other programs' YAML and JSON Lines files in its folder."""
        return list(filter(is_foreign, _sources(self.path))) if self.path == self.folder else []


class Workspace:
    def __init__(self, project: Path) -> None:
        self._own = Language(project.resolve().stem, project.resolve())
        self.folder = self._own.folder
        self._deleted: dict[str, list[tuple[Path, Path]]] = {}
        single = self._own.path != self.folder
        if (single and not project.is_file()) or self.folder.is_file():
            fix = "Name a .yaml file, or a folder, which may be new"
            raise InputError("there is no such project", fix, Place(str(project)))
        if single and project.stat().st_size and is_foreign(project):
            fix = 'Name a file that has "intents:", or a folder'
            raise InputError("this file is no part of a project", fix, Place(str(project)))

    def languages(self) -> list[Language]:
        inner = inner_projects(self.folder)
        found = []
        for whole in (self._own, *(Language(folder.name, folder) for folder in inner)):
            files = [path for path in whole.files() if path.is_file()]
            codes = sorted(filter(None, set(map(_code_of, files)))) if len(files) > 1 else []
            if len(codes) > 1:
                found += [Language(f"{whole.name} ({code})", whole.path, code) for code in codes]
            elif files:
                found.append(whole)
        return found

    def create(self, name: str, code: str, example: str | None = None) -> Language:
        name = name.strip()
        if not _NAME.fullmatch(name) or name == RECORDINGS:
            fix = "Use up to 60 letters, digits, spaces, hyphens and underscores"
            raise InputError(f"{name!r} cannot be the name of a language", fix)
        content = f"format: 1\nlanguage: {read_language(code)}\nintents:\n".encode()
        if example is not None:
            if example not in starting_points():
                raise InputError(f"there is no example {example!r}", "Choose another")
            content = (EXAMPLES / example / MAIN_FILE).read_bytes()
        try:
            (self.folder / name).mkdir(parents=True)
        except FileExistsError:
            raise InputError(f"{name!r} exists already", "Choose another name") from None
        write_atomically(self.folder / name / MAIN_FILE, content)
        return Language(name, self.folder / name)

    def delete(self, language: Language) -> None:
        """Moves it to the trash folder, from which `restore` brings it back."""
        doomed = [p for p in language.files() if language.code in (None, _code_of(p))]
        others = set(language.folder.iterdir()) - {*doomed, language.folder / RECORDINGS}
        if language.folder != self.folder and not others:
            doomed = [language.folder]
        place = ignored_folder(self.folder / TRASH) / f"{language.name} {secrets.token_hex(3)}"
        place.mkdir()
        self._deleted[language.id] = [(path.rename(place / path.name), path) for path in doomed]

    def restore(self, key: str) -> None:
        moves = self._deleted.get(key)
        if not moves or any(home.exists() for _, home in moves):
            raise InputError("it cannot be put back", f"Look for it in the folder {TRASH}")
        for path, home in self._deleted.pop(key):
            path.rename(home)


def starting_points() -> list[str]:
    return sorted(path.parent.name for path in EXAMPLES.glob(f"*/{MAIN_FILE}"))


def ignored_folder(folder: Path) -> Path:
    """Git ignores it from when it is made. An author who deletes the rule is not overruled."""
    if not folder.exists():
        folder.mkdir()
        note = "# Delete this file to keep this folder in git.\n*\n"
        write_atomically(folder / ".gitignore", note.encode())
    return folder


def _sources(folder: Path) -> list[Path]:
    found = (path for path in folder.glob("[!.]*") if path.suffix.lower() in (*YAML, ".jsonl"))
    return sorted(found)


def _code_of(path: Path) -> str | None:
    try:
        yaml = path.suffix.lower() in YAML
        return open_project_file(read_text(path), path.name, path.parent).language if yaml else None
    except InputError:
        return None
