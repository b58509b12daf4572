"""One fluent reading of the leading stream, with its vectors and the roles of its words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from operator import is_
from pathlib import Path

from deixis.data.arrays import Floats
from deixis.data.lattice import Word
from deixis.lexicon.encoder import Encoded, Encoder, load_encoder
from deixis.lexicon.language import EncoderChoice, Language
from deixis.lexicon.senses import Sense, senses_of
from deixis.understanding.analysis.asides import core_of
from deixis.understanding.analysis.roles import Roles, load_roles, role_inputs
from deixis.understanding.analysis.values import AnnotatedLattice, ValueMatch

ROLES, UNENCODED_FOLDER = "roles.npz", "none"


class Reader:
    """The pretrained networks that read a passage. `weights` is the folder of Deixis's own."""

    def __init__(
        self, language: Language, choice: EncoderChoice | None, bundle: Path | None, weights: Path
    ) -> None:
        folder = weights / (choice.folder if choice else UNENCODED_FOLDER)
        self.encoder: Encoder | None = load_encoder(choice, folder, bundle) if choice else None
        self.roles = load_roles(folder / ROLES)

    def encode(self, words: Sequence[Word]) -> Encoded | None:
        return self.encoder.encode([word.key for word in words]) if self.encoder else None


class Passage:
    """`stream` is a chain, so its nodes are indices of words."""

    def __init__(self, stream: AnnotatedLattice, reader: Reader) -> None:
        self.stream, self._reader, self.language = stream, reader, stream.vocabulary.language
        self.words = stream.paths[0].words
        self.keys = [word.key for word in self.words]
        self.encoded = reader.encode(self.words)

    @cached_property
    def inputs(self) -> Floats:
        """A row for each word: its vectors, its spelling, its classes and its marks."""
        return role_inputs(self.words, self.encoded, self.language)

    @cached_property
    def chances(self) -> Floats:
        """A row for each word, with a column for each role."""
        return self._reader.roles.chances(self.inputs)

    @cached_property
    def roles(self) -> list[Roles]:
        return [Roles(*row) for row in self.chances.tolist()]

    @cached_property
    def senses(self) -> list[Sense]:
        return senses_of(self.language).of(self.keys)

    @cached_property
    def core(self) -> tuple[int, int]:
        """Where the command begins and ends, between any asides."""
        return core_of(self.words, self.roles, self.language)

    @cached_property
    def matches(self) -> list[tuple[range, ValueMatch]]:
        """The values that can be read along it, by their places."""
        each = enumerate(self.stream.matches)
        return [(range(at, match.target), match) for at, own in each for match in own]

    def along(self, words: Sequence[Word]) -> tuple[list[Roles], list[tuple[range, ValueMatch]]]:
        """The roles and the matches of a candidate's words, which may not be all of its own."""
        if len(words) == len(self.words) and all(map(is_, words, self.words)):
            return self.roles, self.matches
        by_word = dict(zip(map(id, self.words), self.roles, strict=True))
        places = {id(word): at for at, word in enumerate(words)}
        ends = ((id(m.words[0]), id(m.words[-1]), m) for _, m in self.matches)
        return [by_word.get(id(word), Roles()) for word in words], [
            (range(places[first], places[last] + 1), match)
            for first, last, match in ends
            if first in places and last in places
        ]
