"""One open language: what was learned from its files, the saving of edits, and their undoing."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from deixis.api.model import Model
from deixis.api.review import review
from deixis.data.errors import DeixisError, InputError, LearningWarning, Place
from deixis.data.project import Project
from deixis.formats.sources import read_project
from deixis.grammar.rules import Grammar
from deixis.learning import learner
from deixis.studio.consequences import ConsequenceError, consequences
from deixis.studio.edits import Edit
from deixis.studio.saving import ConflictError, staged
from deixis.studio.sheets import Sheets
from deixis.studio.training import Training
from deixis.studio.workspace import Language
from deixis.understanding.knowledge import Knowledge

UNDO_STEPS = 100
MOST_REVIEWED = 200  # examples; fewer than `learn` tries, since every edit waits for them


@dataclass(frozen=True)
class Learned:
    """`knowledge` has the grammar and no scorers. It is None while there is nothing to learn."""

    sheets: Sheets
    project: Project
    knowledge: Knowledge | None = None
    model: Model | None = None
    error: DeixisError | None = None
    before: Grammar | None = None  # the grammar that this one took the place of
    warnings: tuple[LearningWarning, ...] = ()

    @property
    def taught(self) -> set[str]:
        """The intents that have examples."""
        meanings = (example.meaning for example in self.project.examples if example.meaning)
        return {frame.intent for meaning in meanings for frame in meaning.frames()}


class Step(NamedTuple):
    path: Path
    before: str
    after: str
    label: str


class Document:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.training: Training | None = None
        self.done: deque[Step] = deque(maxlen=UNDO_STEPS)
        self.undone: list[Step] = []
        self._lock = threading.RLock()
        self._learned: Learned | None = None

    def current(self) -> Learned:
        """Of the files as they are now, whoever changed them."""
        with self._lock:
            sheets = Sheets.read(self.language)
            if self._learned is None or self._learned.sheets.revision != sheets.revision:
                self._adopt(self._learn(sheets, {}))
            assert self._learned is not None
            return self._learned

    def model(self) -> Model:
        """The trained model or, until that is ready, the grammar's."""
        with self._lock:
            learned = self.current()
            if learned.model is None:
                raise learned.error or InputError("nothing is taught yet", "Add an example")
            return (self.training and self.training.model) or learned.model

    def stop_training(self) -> None:
        if self.training:
            self.training.stop()

    def edit(self, revision: str, edit: Edit, accepted: bool = False) -> str:
        """Unless `accepted`, an edit that alters what is inferred about a slot is held back."""
        with self.unchanged(revision) as old:
            path, text, label = edit.change(old.sheets)
            self._save(old, path, text, checked=old.error is None, accepted=accepted)
            self.done.append(Step(path, old.sheets.text(path), text, label))
            self.undone.clear()
            return label

    def undo(self, revision: str, redo: bool = False) -> str:
        source, target = (self.undone, self.done) if redo else (self.done, self.undone)
        with self.unchanged(revision) as old:
            if not source:
                raise InputError(f"there is nothing to {'redo' if redo else 'undo'}")
            step = source[-1]
            now, wanted = (step.before, step.after) if redo else (step.after, step.before)
            if step.path not in old.sheets.contents or old.sheets.text(step.path) != now:
                source.clear()
                problem = f"{step.path.name} was changed elsewhere since, and that would be lost"
                raise ConflictError(problem, "Make the change by hand")
            self._save(old, step.path, wanted, checked=False, accepted=True)
            target.append(source.pop())
            return f"{'Redone' if redo else 'Undone'}: {step.label[0].lower()}{step.label[1:]}"

    @contextmanager
    def unchanged(self, revision: str) -> Iterator[Learned]:
        """Keeps other requests out, if the files are still as the page last saw them."""
        with self._lock:
            if (learned := self.current()).sheets.revision != revision:
                raise ConflictError.unseen()
            yield learned

    def _save(self, old: Learned, path: Path, text: str, checked: bool, accepted: bool) -> None:
        """If `checked`, a text that cannot be learned from is refused."""
        sheets = old.sheets.with_text(path, text)
        content = sheets.contents[path]
        with staged(path, old.sheets.contents[path], content) as draft:
            learned = self._learn(sheets, {path: draft})
            if checked and learned.error:
                raise learned.error
            if not accepted and old.knowledge and learned.knowledge:
                schemas = old.knowledge.schema, learned.knowledge.schema
                if found := list(consequences(*schemas, old.taught & learned.taught)):
                    raise ConsequenceError(found)
        self._adopt(learned)

    def _learn(self, sheets: Sheets, drafts: dict[Path, Path]) -> Learned:
        files = sorted(sheets.contents)
        project = Project((), self.language.code or "en")
        names = {str(drafts.get(path, path)): path.name for path in files}
        try:
            sources = [drafts.get(path, path) for path in files]
            project = read_project(sources, None, self.language.code, taught=False)
            if not project.rules and not any(example.meaning for example in project.examples):
                return Learned(sheets, project)
            knowledge = learner.learn(project, lambda stage, share: None, scorers=False)
        except InputError as error:
            return Learned(sheets, project, error=_renamed(error, names))
        warnings = tuple(
            LearningWarning(own.problem, own.fix, _known_place(own.place, names), own.kind)
            for own in review(project, knowledge, MOST_REVIEWED)
        )
        return Learned(sheets, project, knowledge, Model(knowledge), warnings=warnings)

    def _adopt(self, learned: Learned) -> None:
        if old := self._learned:
            nothing = old.before if old.error else Grammar(())
            learned = replace(learned, before=old.knowledge.grammar if old.knowledge else nothing)
        self._learned = learned
        self.stop_training()
        self.training = Training(self.language) if learned.knowledge else None


def _renamed(error: InputError, names: dict[str, str]) -> InputError:
    """With the names that the author knows the files by, in place of paths and drafts."""
    problem = error.problem
    for path, name in names.items():
        problem = problem.replace(path, name)
    return InputError(problem, error.fix, _known_place(error.place, names))


def _known_place(place: Place | None, names: dict[str, str]) -> Place | None:
    source = place and names.get(place.source)
    return Place(source, place.line) if place and source else None
