"""Builds each encoder in two stages, and says what it learns from.

The judge must see the mistakes that are made on a stranger's project. So the first stage leaves
out the labels of all that the judge is trained on, and its result stands in for the encoder there.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from deixis.lexicon.downloads import Pretrained
from deixis.lexicon.language import load_language
from pretraining.cases import Subject
from pretraining.corpus import FEW, TURNS, read_corpus
from pretraining.encoder_export import write_encoder
from pretraining.encoder_training import Published, Recipe, Tuning
from pretraining.episodes import Domain, Episodes, Sentence, sentence_of
from pretraining.role_labels import examples_of

PROJECTS, FOREIGN = "projects", "foreign projects"
SHARES = {
    "topv2": 0.2,
    "seal-tools": 0.14,
    "multidogo": 0.05,
    "nlu++": 0.02,
    "restaurants-8k": 0.02,
    "clinc150": 0.13,
    PROJECTS: 0.22,
    FOREIGN: 0.25,
}
# The others' intents are those of a whole dialogue, or several at once.
WITH_INTENTS = ("topv2", "clinc150", "multidogo")
JUDGED = (*FEW, PROJECTS, FOREIGN)
# For each stage. More fit the sources better, and other subjects no better.
STEPS = {"en": (300, 450), "fr": (500, 650)}
WORDS = 30_000  # of the vocabulary, for babble
# The multilingual encoder has little text in its other languages, and so needs more babble.
RECIPES = {"en": Recipe(), "fr": Recipe(imitated=6, babble=16)}


def build_encoders(
    code: str, corpus: Path, subjects: Sequence[Subject], stand_in: Path, shipped: Path | None
) -> None:
    choice, sources = load_language(code).encoder, sources_of(code, corpus, subjects)
    published = Published(Pretrained(choice.repository, choice.revision), RECIPES[code].imitated)
    tuning, words = Tuning(published, RECIPES[code]), published.vocabulary(WORDS)
    unjudged = {name: share for name, share in SHARES.items() if name not in JUDGED}
    tuning.run(Episodes(sources, unjudged, words), STEPS[code][0])
    write_encoder(tuning.student, published, stand_in, choice.shipped)
    if shipped:
        tuning.run(Episodes(sources, SHARES, words), STEPS[code][1])
        write_encoder(tuning.student, published, shipped, choice.shipped)


def sources_of(code: str, corpus: Path, subjects: Sequence[Subject]) -> dict[str, list[Domain]]:
    sources = {name: corpus_domains(corpus, name) for name in SHARES if PROJECTS not in name}
    sources[PROJECTS] = project_domains([s for s in subjects if s.project.language == "en"])
    if code != "en":
        sources[FOREIGN] = project_domains([s for s in subjects if s.project.language != "en"])
    return sources


def corpus_domains(folder: Path, source: str) -> list[Domain]:
    english, named = load_language("en"), source in WITH_INTENTS
    return [
        Domain(
            sentence_of(case, english, (case.intent or "") if named else "", case.kind == "crowd")
            for case in cases
            if case.intent not in TURNS
        )
        for cases in read_corpus(folder, [source]).values()
    ]


def project_domains(subjects: Sequence[Subject]) -> list[Domain]:
    return [Domain(_sentences(subject)) for subject in subjects]


def _sentences(subject: Subject) -> Iterator[Sentence]:
    """A near miss means something of its own, so that it is kept apart from every command."""
    language = load_language(subject.project.language)
    for case in (*examples_of(subject), *subject.cases):
        if case.kind != "correction":
            yield sentence_of(case, language, case.intent or case.text, case.intent is not None)
