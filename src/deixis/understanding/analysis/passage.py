"""One fluent reading of the leading stream, with its vectors and the roles of its words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from deixis.data.arrays import Floats
from deixis.data.lattice import Word
from deixis.lexicon.encoder import Encoded, Encoder, load_encoder
from deixis.lexicon.language import EncoderChoice, Language
from deixis.lexicon.senses import Sense, senses_of
from deixis.understanding.analysis.asides import core_of
from deixis.understanding.analysis.roles import Roles, load_roles, role_inputs, weights_for
from deixis.understanding.analysis.values import AnnotatedLattice


class Reader:
    """The pretrained networks that read a passage. `weights` is the folder of Deixis's own."""

    def __init__(
        self, language: Language, choice: EncoderChoice | None, bundle: Path | None, weights: Path
    ) -> None:
        self.encoder: Encoder | None = load_encoder(choice, bundle) if choice else None
        self.roles = load_roles(weights / f"roles-{weights_for(language, choice is not None)}.npz")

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
    def chances(self) -> Floats:
        """A row for each word, with a column for each role."""
        return self._reader.roles.chances(role_inputs(self.words, self.encoded, self.language))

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
