"""A learned language."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from deixis.data.audio import Engine
from deixis.data.errors import InputError, LearningWarning
from deixis.data.meaning import Frame, Json
from deixis.data.profile import Profile
from deixis.data.result import Result
from deixis.data.schema import Schema
from deixis.data.utterance import Context, Utterance
from deixis.formats.contexts import read_context
from deixis.formats.meanings import read_meaning
from deixis.formats.model_file import load_model, save_model
from deixis.formats.utterances import read_utterance
from deixis.formats.writing import generated_json
from deixis.grammar.notation import write_grammar
from deixis.recognition.protocol import Recogniser
from deixis.understanding.analysis.vocabulary import Situation
from deixis.understanding.knowledge import Knowledge
from deixis.understanding.phrasing.speaker import Speaker
from deixis.understanding.resolution.completion import completed, could_be_pending, well_formed

if TYPE_CHECKING:
    from deixis.api.evaluation import Evaluation
    from deixis.api.listener import Listener
    from deixis.formats.exports.spoken import Export
    from deixis.understanding.generation import Sample

FileName = str | PathLike[str]
REDRAWS = 20  # of a generated sentence that would not be understood as it was meant


class Model:
    """Made by `deixis.learn` or `deixis.load`. It never changes, and threads can share it."""

    __slots__ = ("_knowledge", "_pipeline", "_warnings")

    def __init__(self, knowledge: Knowledge, warnings: tuple[LearningWarning, ...] = ()) -> None:
        self._knowledge, self._pipeline = knowledge, knowledge.pipeline()
        self._warnings = warnings

    def __repr__(self) -> str:
        return f"<deixis.Model of {len(self.schema.intents)} intents in {self.language!r}>"

    @property
    def language(self) -> str:
        return self._knowledge.language

    @property
    def schema(self) -> Schema:
        """The intents and their slots, as declared and inferred."""
        return self._knowledge.schema

    @property
    def warnings(self) -> tuple[LearningWarning, ...]:
        """What `learn` found amiss in the project. A model file does not keep them."""
        return self._warnings

    @property
    def grammar(self) -> str:
        """The grammar, in the notation that a project's `rules` are written in."""
        return write_grammar(self._knowledge.grammar)

    def interpret(
        self,
        utterance: str | Mapping[str, Any] | Utterance,
        *,
        strict: bool = False,
        profile: Profile | None = None,
        base_dir: FileName | None = None,
    ) -> Result:
        """`strict` allows only what the grammar derives. A file that a dict names is opened only
        if it lies within `base_dir`. Raises `InputError` if the utterance is malformed."""
        return self._pipeline.interpret(_utterance(utterance, base_dir), strict, profile)

    def describe(
        self, meaning: Mapping[str, Any] | Frame, context: Mapping[str, Any] | Context | None = None
    ) -> str:
        """A meaning as a sentence of the project, as its questions say it. The context names its
        entities and tells which day "tomorrow" is."""
        frame = meaning if isinstance(meaning, Frame) else read_meaning(meaning)
        if not could_be_pending(frame, self.schema):
            raise InputError(f"{frame} is no meaning of this model", "Check it against `schema`")
        own = context if isinstance(context, Context) else read_context(context or {})
        situation = Situation(own, self._pipeline.vocabulary)
        return Speaker(self._pipeline.phrasebook, situation).sentence(frame).text

    def listen(
        self,
        context: Mapping[str, Any] | Context | None = None,
        *,
        profile: Profile | None = None,
        pause: float = 0.8,
        patience: float = 4.0,
        push_to_talk: bool = False,
    ) -> Listener:
        """A live listener. A turn ends after `pause` seconds with no event or, while the grammar
        expects more, after `patience`. With `push_to_talk`, only `begin` opens one."""
        from deixis.api.listener import Listener

        return Listener(self._pipeline, context, profile, pause, patience, push_to_talk)

    def correct(
        self,
        profile: Profile,
        utterance: str | Mapping[str, Any] | Utterance,
        meaning: Mapping[str, Any] | Frame,
        *,
        base_dir: FileName | None = None,
    ) -> Profile:
        """The profile with one more correction: what its user confirmed the utterance meant."""
        from deixis.learning.corrections import correction_of

        frame = meaning if isinstance(meaning, Frame) else read_meaning(meaning)
        if not well_formed(frame, self.schema):
            raise InputError(
                f"{frame} is no meaning of this model", "Check its intent and its slots"
            )
        return profile.adding(correction_of(_utterance(utterance, base_dir), frame, self._pipeline))

    def using(self, modality: str, recogniser: Recogniser) -> Model:
        """This model, with a recogniser for the streams of that name that hold `data`."""
        return Model(
            replace(
                self._knowledge, recognisers={**self._knowledge.recognisers, modality: recogniser}
            )
        )

    def hearing(self, speech: Engine) -> Model:
        """This model, hearing audio with "sphinx" alone, "whisper" alone, or both ("auto")."""
        return Model(_with_engine(self._knowledge, speech))

    def generate(self, count: int = 10, seed: int = 0) -> Iterator[Json]:
        """Random utterances of the grammar with their meanings, in the form of examples."""
        from deixis.understanding.generation import Sampler

        knowledge, rng = self._knowledge, random.Random(seed)
        language = self._pipeline.vocabulary.language
        sampler = Sampler(
            knowledge.grammar, knowledge.schema, knowledge.catalogue, knowledge.said, language
        )
        for n in range(1, count + 1):
            for _ in range(REDRAWS):
                sample = sampler.sample(rng)
                meaning = completed(sample.meaning, self.schema)
                if self._reads_back(sample, meaning):
                    break
            utterance = replace(sample.utterance, id=f"generated-{n}")
            yield {**generated_json(utterance), "meaning": meaning.to_dict()}

    def _reads_back(self, sample: Sample, meaning: Frame) -> bool:
        result = self.interpret(sample.utterance, strict=True)
        return (result.meaning or proposed(result)) == meaning

    def evaluate(self, path: FileName, *, strict: bool = False) -> Evaluation:
        """Compares the results with the meanings of a JSON Lines file of examples."""
        from deixis.api.evaluation import evaluate

        return evaluate(self, Path(path), strict)

    def export(self, format: str, *, digits: bool = True) -> Export:
        """The spoken language as "jsgf", "srgs", "arpa" or "gbnf", or the meanings as
        "json-schema". Without `digits`, numbers are written only as words."""
        from deixis.api.exports import export

        return export(self._knowledge, format, digits)

    def save(self, path: FileName) -> None:
        """Writes one file, whole or not at all."""
        save_model(self._knowledge, Path(path))

    def check_downloads(self) -> None:
        """Raises a `DeixisError` if a pretrained file that it uses is damaged. It fetches none."""
        from deixis.api.integrity import check_downloads

        check_downloads(self._knowledge)

    def bundle(self, folder: FileName) -> None:
        """Writes a new folder with the model and all that it would download, for `load` to open."""
        from deixis.api.bundling import bundle

        bundle(self._knowledge, Path(folder))


def _utterance(given: str | Mapping[str, Any] | Utterance, base_dir: FileName | None) -> Utterance:
    return (
        given
        if isinstance(given, Utterance)
        else read_utterance(given, None if base_dir is None else Path(base_dir))
    )


def settled(result: Result) -> Frame | None:
    """The meaning, or the one that is sure and only waits for its confirmation."""
    waiting = result.reason is not None and result.reason.code == "needs_confirmation"
    return result.partial if waiting else result.meaning


def proposed(result: Result) -> Frame | None:
    """The meaning that the result asks a yes for, because it is unsure or needs confirmation."""
    asks = result.reason is not None and result.reason.code in ("unsure", "needs_confirmation")
    return result.partial if asks else None


def load(path: FileName, *, speech: Engine = "auto") -> Model:
    """Opens a model file or a bundle. `speech` is as for `Model.hearing`. Raises `ModelError` if
    the model is missing, damaged or of a newer format."""
    return Model(_with_engine(load_model(Path(path)), speech))


def _with_engine(knowledge: Knowledge, engine: Engine) -> Knowledge:
    if engine not in get_args(Engine):
        fix = f"Choose one of {', '.join(get_args(Engine))}"
        raise InputError(f"there is no speech engine {engine!r}", fix)
    if engine == "sphinx" and knowledge.language != "en":
        raise InputError("pocketsphinx hears only English", "Choose whisper or auto for speech")
    return replace(knowledge, engine=engine)
