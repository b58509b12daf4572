"""Everything that learning produces, and the pipeline that is built from it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from deixis.data.audio import Engine
from deixis.data.ink import Ink
from deixis.data.meaning import EntityRef, Frame, Point, Single
from deixis.data.schema import Schema
from deixis.data.utterance import SPEECH, Entity
from deixis.grammar.rules import Grammar
from deixis.lexicon.catalogue import Catalogue
from deixis.lexicon.language import EncoderChoice, Language, load_language
from deixis.recognition.protocol import Recogniser
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.parsing.parser import Parser
from deixis.understanding.phrasing.phrasebook import Phrasebook
from deixis.understanding.pipeline import Pipeline
from deixis.understanding.repertoire import repertoire_of
from deixis.understanding.usage import Template, Usage

if TYPE_CHECKING:
    from deixis.grammar.ngrams import Estimate
    from deixis.recognition.speech.recogniser import SpeechRecogniser
    from deixis.understanding.analysis.passage import Reader
    from deixis.understanding.tagging.scorers import Scorers
    from deixis.understanding.weighing import Weigher

SHIPPED = Path(__file__).with_name("weights")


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
    encoder: EncoderChoice | None
    shapes: Sequence[tuple[str, Ink]] = ()
    recognisers: Mapping[str, Recogniser] = field(default_factory=dict)  # never stored
    pronunciations: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    engine: Engine = "auto"  # of speech; like `bundle`, it is set on loading
    bundle: Path | None = None  # the folder that has the pretrained models
    weights: Path = SHIPPED  # the role taggers and the judge; `pretraining/` tries out others

    def pipeline(self) -> Pipeline:
        language = load_language(self.language)
        parser = Parser(self.grammar, language)
        pointed = (
            said.text
            for said in self.said
            if isinstance(said.value, EntityRef | Point) and not said.entity
        )
        nouns = (words[1] for text in pointed if len(words := language.normaliser.words(text)) == 2)
        vocabulary = Vocabulary(
            language,
            self.schema,
            self.catalogue,
            parser.network.vocabulary,
            nouns,
            (said.slot for said in self.said),
        )
        repertoire = repertoire_of(
            vocabulary, self.grammar, self.shapes, self.recognisers, cache(self.speech_recogniser)
        )
        usage = usage_of(self.templates, self.schema, language)

        @cache
        def weigher() -> Weigher | None:
            from deixis.understanding.weighing import Weigher

            if (scorers := self.scorers()) is None:
                return None
            return Weigher(scorers, usage, vocabulary, self.reader(), self.weights)

        phrasebook = Phrasebook(self.grammar, usage, vocabulary)
        return Pipeline(vocabulary, parser, usage, repertoire, self.taught, weigher, phrasebook)

    def speech_recogniser(self, estimate: Estimate = "interpolated") -> SpeechRecogniser:
        from deixis.recognition.speech.language_model import SpokenLanguage
        from deixis.recognition.speech.recogniser import SpeechRecogniser

        said = [(one.slot, one.text) for one in self.said if one.mod == SPEECH]
        language = load_language(self.language)
        spoken = SpokenLanguage(self.grammar, self.schema, self.catalogue, said, language, estimate)
        return SpeechRecogniser(spoken, self.pronunciations, self.engine, self.bundle)

    def reader(self) -> Reader:
        from deixis.understanding.analysis.passage import Reader

        return Reader(load_language(self.language), self.encoder, self.bundle, self.weights)


def usage_of(templates: Sequence[Template], schema: Schema, language: Language) -> dict[str, Usage]:
    groups: dict[str, list[Template]] = {intent: [] for intent in schema.intents}
    for template in templates:
        groups[template.intent].append(template)
    return {intent: Usage(own, language) for intent, own in groups.items()}
