"""Rebuilds all the weights that Deixis ships: python -m pretraining CORPUS"""

from __future__ import annotations

import argparse
import random
import shutil
from collections.abc import Iterator, Sequence
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import torch

from deixis.lexicon.encoder import GRAPH, Encoder
from deixis.lexicon.language import LANGUAGES, load_language
from deixis.understanding.analysis.passage import ROLES, UNENCODED_FOLDER
from deixis.understanding.knowledge import SHIPPED
from pretraining.cases import Subject, read_subjects
from pretraining.corpus import (
    Domains,
    overheard,
    read_corpus,
    sampled_subjects,
    talk_about,
    wishes_for,
)
from pretraining.encoders import build_encoders
from pretraining.judge_training import train_judge
from pretraining.role_labels import Labelled, as_heard, examples_of, labelled, recombined
from pretraining.role_training import lesson_of, train_roles
from pretraining.trials import Trial, pipeline_of, trials_of

FOLDS = 3  # a project is tried with role taggers that never saw its fold
CROWD = 450  # sentences of one domain of the corpus, for the role taggers
TALK = 1400  # overheard sentences for each fold
WISHES = 250  # likewise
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
    wishes = wishes_for(written, WISHES, rng)
    yield from (labelled(case, "en", n) for case in (*crowd, *talk, *wishes))
    for code in LANGUAGES:
        own = [subject for subject in fold.subjects if subject.project.language == code]
        cases = [case for subject in own for case in (*subject.cases, *examples_of(subject))]
        hosts = [case for case in cases if case.kind in ("paraphrase", "example")]
        hosts += rng.sample(crowd, len(hosts) // 2) if code == "en" else []
        made = recombined(cases, hosts, int(RECOMBINED * len(cases)), rng)
        heard = [as_heard(case) for case in cases if not case.text.islower()]
        yield from (labelled(case, code, n) for case in (*cases, *heard, *made))


def build_roles(
    folds: Sequence[Fold], code: str | None, source: Path, targets: dict[int | None, Path]
) -> None:
    """Over the encoder of a language in the folder `source`, or over none. Each target is given a
    role tagger that never saw the fold of that number."""
    encoder = Encoder(load_language(code).encoder, source, None) if code else None
    sentences = [s for n, fold in enumerate(folds) for s in role_sentences(fold, n) if s.words]
    if code == "en":
        sentences = [sentence for sentence in sentences if sentence.language == "en"]
    lessons = [(sentence.fold, lesson_of(sentence, encoder)) for sentence in sentences]
    for unseen, target in targets.items():
        train_roles([lesson for fold, lesson in lessons if fold != unseen], target / ROLES)


def runs(fold: Fold, n: int) -> Iterator[tuple[Subject, bool]]:
    """The projects to try, and whether each has an encoder."""
    subjects = [*fold.subjects, *sampled_subjects(fold.domains, fold.talk, random.Random(n))]
    yield from ((subject, True) for subject in subjects)
    yield from ((subject, False) for subject in subjects[::UNENCODED])


def tried(subject: Subject, weights: Path, encoded: bool) -> list[Trial]:
    return trials_of(subject, pipeline_of(subject, weights, encoded))


def build(folds: Sequence[Fold], args: argparse.Namespace, code: str | None) -> None:
    """All that goes with the encoder of one language, or with none."""
    torch.set_num_threads(1)  # so that sums come out the same on any number of cores
    name = load_language(code).encoder.folder if code else UNENCODED_FOLDER
    stand_in, shipped = args.work / "stand-in" / name, None if args.judge else SHIPPED / name
    stand_in.mkdir(parents=True, exist_ok=True)
    if code and (shipped or not (stand_in / GRAPH).exists()):
        subjects = [subject for fold in folds for subject in fold.subjects]
        build_encoders(code, args.corpus, subjects, stand_in, shipped)
    if shipped:
        build_roles(folds, code, shipped, {None: shipped})
    targets: dict[int | None, Path] = {n: args.work / str(n) / name for n in range(FOLDS)}
    if shipped or not all((target / ROLES).exists() for target in targets.values()):
        for target in targets.values():
            shutil.copytree(stand_in, target, dirs_exist_ok=True)
        build_roles(folds, code, stand_in, targets)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder of the public corpora")
    parser.add_argument("--judge", action="store_true", help="rebuild only the judge")
    parser.add_argument(
        "--work", type=Path, default=Path("build/pretraining"), help="for stand-ins"
    )
    args = parser.parse_args()
    folds = folds_of(args.corpus)
    with Pool(2) as pool:
        pool.starmap(build, [(folds, args, code) for code in ("fr", "en", None)], chunksize=1)
        jobs = [
            (subject, args.work / str(n), encoded)
            for n, fold in enumerate(folds)
            for subject, encoded in runs(fold, n)
        ]
        trials = [trial for own in pool.starmap(tried, jobs, chunksize=1) for trial in own]
    train_judge(trials, SHIPPED / "judge.npz")


if __name__ == "__main__":
    main()
