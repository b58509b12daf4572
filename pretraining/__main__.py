"""Rebuilds all the weights that Deixis ships: python -m pretraining CORPUS"""

from __future__ import annotations

import argparse
import random
import tempfile
from collections.abc import Iterator, Sequence
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import torch

from deixis.lexicon.encoder import load_encoder
from deixis.lexicon.language import LANGUAGES, load_language
from deixis.understanding.analysis.roles import weights_for
from deixis.understanding.knowledge import SHIPPED
from pretraining.cases import Subject, read_subjects
from pretraining.corpus import Domains, overheard, read_corpus, sampled_subjects, talk_about
from pretraining.judge_training import train_judge
from pretraining.name_training import named_values, train_names
from pretraining.role_labels import Labelled, as_heard, examples_of, labelled, recombined
from pretraining.role_training import lesson_of, train_roles
from pretraining.trials import Trial, pipeline_of, trials_of

FOLDS = 3  # a project is tried with role taggers that never saw its fold
CROWD = 450  # sentences of one domain of the corpus, for the role taggers
TALK = 1400  # overheard sentences for each fold
RECOMBINED = 0.7  # sentences, for each one that was written
UNENCODED = 4  # every so manyth project is tried without an encoder too


class Fold(NamedTuple):
    subjects: list[Subject]
    domains: Domains
    talk: list[str]


def folds_of(corpus: Path) -> list[Fold]:
    subjects, domains = read_subjects(Path(__file__).with_name("projects")), read_corpus(corpus)
    return [
        Fold(
            [subject for subject in subjects if crc32(subject.name.encode()) % FOLDS == n],
            {name: domains[name] for name in sorted(domains)[n::FOLDS]},
            overheard()[n::FOLDS],
        )
        for n in range(FOLDS)
    ]


def role_sentences(fold: Fold, n: int) -> Iterator[Labelled]:
    rng = random.Random(n)
    crowd = [c for own in fold.domains.values() for c in rng.sample(own, min(CROWD, len(own)))]
    written = [
        c for subject in fold.subjects if subject.project.language == "en" for c in subject.cases
    ]
    talk = talk_about([*crowd, *written], fold.talk, TALK, rng)
    yield from (labelled(case, "en", n) for case in (*crowd, *talk))
    for code in LANGUAGES:
        own = [subject for subject in fold.subjects if subject.project.language == code]
        cases = [case for subject in own for case in (*subject.cases, *examples_of(subject))]
        hosts = [case for case in cases if case.kind in ("paraphrase", "example")]
        hosts += rng.sample(crowd, len(hosts) // 2) if code == "en" else []
        made = recombined(cases, hosts, int(RECOMBINED * len(cases)), rng)
        heard = [as_heard(case) for case in cases if not case.text.islower()]
        yield from (labelled(case, code, n) for case in (*cases, *heard, *made))


def build_roles(folds: Sequence[Fold], work: Path, shipped: Path, code: str, encoded: bool) -> None:
    language = load_language(code)
    encoder = load_encoder(language.encoder, None) if encoded else None
    name = f"roles-{weights_for(language, encoded)}.npz"
    sentences = [s for n, fold in enumerate(folds) for s in role_sentences(fold, n) if s.words]
    if encoded and code == "en":
        sentences = [sentence for sentence in sentences if sentence.language == "en"]
    lessons = [(sentence.fold, lesson_of(sentence, encoder)) for sentence in sentences]
    for n in range(FOLDS):
        (work / str(n)).mkdir(parents=True, exist_ok=True)
        train_roles([lesson for fold, lesson in lessons if fold != n], work / str(n) / name)
    train_roles([lesson for _, lesson in lessons], shipped / name)


def build_names(folds: Sequence[Fold], work: Path, shipped: Path, code: str) -> None:
    language = load_language(code)
    encoder, name = load_encoder(language.encoder, None), f"names-{weights_for(language, True)}.npy"
    values = []
    for fold in folds:
        own = [s for s in fold.subjects if code != "en" or s.project.language == "en"]
        groups = (*fold.domains.values(), *(subject.cases for subject in own))
        values.append(list(named_values([c for cases in groups for c in cases], language, encoder)))
    for n in range(FOLDS):
        others = [value for m, own in enumerate(values) if m != n for value in own]
        train_names(others, encoder, work / str(n) / name)
    train_names([value for own in values for value in own], encoder, shipped / name)


def runs(fold: Fold, n: int) -> Iterator[tuple[Subject, bool]]:
    """The projects to try, and whether each has an encoder."""
    subjects = [*fold.subjects, *sampled_subjects(fold.domains, fold.talk, random.Random(n))]
    yield from ((subject, True) for subject in subjects)
    yield from ((subject, False) for subject in subjects[::UNENCODED])


def tried(subject: Subject, weights: Path, encoded: bool) -> list[Trial]:
    return trials_of(subject, pipeline_of(subject, weights, encoded))


def build(folds: Sequence[Fold], work: Path, code: str, encoded: bool) -> None:
    """All that goes with one encoder."""
    torch.set_num_threads(1)  # so that sums come out the same on any number of cores
    build_roles(folds, work, SHIPPED, code, encoded)
    if encoded:
        build_names(folds, work, SHIPPED, code)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder of the public corpora")
    folds = folds_of(parser.parse_args().corpus)
    with tempfile.TemporaryDirectory() as folder, Pool(2) as pool:
        work, encoders = Path(folder), (("fr", True), ("en", True), ("en", False))
        pool.starmap(build, [(folds, work, *encoder) for encoder in encoders], chunksize=1)
        jobs = [
            (subject, work / str(n), encoded)
            for n, fold in enumerate(folds)
            for subject, encoded in runs(fold, n)
        ]
        trials = [trial for own in pool.starmap(tried, jobs, chunksize=1) for trial in own]
    train_judge(trials, SHIPPED / "judge.npz")


if __name__ == "__main__":
    main()
