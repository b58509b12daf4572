"""Everything that learning produces, and the pipeline that is built from it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from deixis.data.audio import Engine
from deixis.data.errors import EncoderError
from deixis.data.ink import Ink
from deixis.data.lattice import Word
from deixis.data.meaning import EntityRef, Frame, Point, Single
from deixis.data.schema import Schema
from deixis.data.utterance import SPEECH, Entity
from deixis.grammar.rules import Grammar
from deixis.lexicon.catalogue import Catalogue
from deixis.lexicon.language import EncoderChoice, Language, load_language
from deixis.recognition.protocol import Recogniser
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.guards import Guards
from deixis.understanding.parsing.parser import Parser
from deixis.understanding.pipeline import Pipeline
from deixis.understanding.ranking import Ranker
from deixis.understanding.repertoire import repertoire_of
from deixis.understanding.usage import Template, Usage

if TYPE_CHECKING:
    from deixis.grammar.ngrams import Estimate
    from deixis.lexicon.encoder import Encoded, Encoder
    from deixis.recognition.speech.recogniser import SpeechRecogniser
    from deixis.understanding.similar.step import SimilarStep
    from deixis.understanding.tagging.scorers import Scorers

    Encode = Callable[[Sequence[Word]], Encoded | None]


class Said(NamedTuple):
    """A value as an example said it, for generation to draw on."""

    slot: str
    mod: str
    text: str
    value: Single
    times: int = 1
    entity: Entity | None = None


@dataclass(frozen=True)
class Knowledge:
    """`scorers` is a function, so that a model file's arrays are read only for a paraphrase."""

    language: str
    schema: Schema
    grammar: Grammar
    catalogue: Catalogue
    templates: Sequence[Template]
    taught: Mapping[str, Frame | None]
    said: Sequence[Said]
    scorers: Callable[[], Scorers | None]
    ranker: Ranker
    encoder: EncoderChoice | None
    checksum: str = ""  # of the encoder's weights
    shapes: Sequence[tuple[str, Ink]] = ()
    recognisers: Mapping[str, Recogniser] = field(default_factory=dict)  # never stored
    pronunciations: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    engine: Engine = "auto"  # of speech; like `bundle`, it is set on loading
    bundle: Path | None = None  # the folder that has the pretrained models

    def pipeline(self, encode: Encode | None = None) -> Pipeline:
        language = load_language(self.language)
        parser = Parser(self.grammar, language)
        pointed = (
            said.text
            for said in self.said
            if isinstance(said.value, EntityRef | Point) and not said.entity
        )
        nouns = (words[1] for text in pointed if len(words := language.normaliser.words(text)) == 2)
        vocabulary = Vocabulary(
            language, self.schema, self.catalogue, parser.network.vocabulary, nouns
        )
        repertoire = repertoire_of(
            vocabulary, self.grammar, self.shapes, self.recognisers, cache(self.speech_recogniser)
        )
        guards = Guards(usage_of(self.templates, self.schema, language), self.schema, language)

        @cache
        def similar() -> SimilarStep | None:
            from deixis.lexicon.kinship import Kinship
            from deixis.understanding.similar.step import SimilarStep
            from deixis.understanding.tagging.features import encoded
            from deixis.understanding.tagging.tagger import Paraphraser

            if (scorers := self.scorers()) is None:
                return None
            paraphraser = Paraphraser(scorers, self.schema, guards.usage)
            encoder = self._encoder()
            kinship, encoding = Kinship(language, encoder), encode or partial(encoded, encoder)
            return SimilarStep(paraphraser, self.ranker, language, kinship, encoding)

        return Pipeline(vocabulary, parser, guards, repertoire, self.taught, similar)

    def speech_recogniser(self, estimate: Estimate = "interpolated") -> SpeechRecogniser:
        from deixis.recognition.speech.language_model import SpokenLanguage
        from deixis.recognition.speech.recogniser import SpeechRecogniser

        said = [(one.slot, one.text) for one in self.said if one.mod == SPEECH]
        language = load_language(self.language)
        spoken = SpokenLanguage(self.grammar, self.schema, self.catalogue, said, language, estimate)
        return SpeechRecogniser(spoken, self.pronunciations, self.engine, self.bundle)

    def _encoder(self) -> Encoder | None:
        from deixis.lexicon.encoder import load_encoder

        encoder = load_encoder(self.encoder, self.bundle) if self.encoder else None
        if self.encoder and encoder and encoder.checksum != self.checksum:
            raise EncoderError(
                f"the cached copy of {self.encoder.repository} is not the one of this model",
                "Delete it from the Hugging Face cache, or learn the model again",
            )
        return encoder


def usage_of(templates: Sequence[Template], schema: Schema, language: Language) -> dict[str, Usage]:
    groups: dict[str, list[Template]] = {intent: [] for intent in schema.intents}
    for template in templates:
        groups[template.intent].append(template)
    return {intent: Usage(own, language) for intent, own in groups.items()}
