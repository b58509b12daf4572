"""What each of the tagger's priors earns and, with --sources, each source of the encoder.

For a source, a small English encoder is trained without its labels, which needs PyTorch. The role
tagger and the judge are the shipped ones throughout.
"""

from __future__ import annotations

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import numpy as np
from common import arguments, header, percent, row, tool
from text import answers

import deixis
from deixis.formats.sources import read_project
from deixis.learning import learner
from deixis.learning.training import priors, span_training, word_heads
from deixis.lexicon.downloads import Pretrained
from deixis.lexicon.language import load_language
from deixis.understanding.knowledge import SHIPPED
from deixis.understanding.tagging import semi_crf

sys.path.append(str(Path(__file__).parent.parent))

SETS = ["snips", "hwu64", "huric", "pizza", "home-en"]
STEPS = 400
# For each, the settings that take it out.
PARTS = {
    "Nothing": [],
    "Ridge regression on words": [(word_heads, n, np.zeros((6, 5), "f")) for n in ("OWN", "ANY")],
    "Slots' names": [(semi_crf, "NAME_TRUST", 0)],
    "Where values begin and end": [
        (span_training, name, getattr(span_training, name) | {"edges": 0})
        for name in ("SHAPE_PRIOR", "SHAPE_SIZES")
    ],
    "Learned transitions": [(span_training, "TRANSITION_SIZE", np.float32(0))],
    "The signature, in training": [(span_training, "REPEATED", 0)],
    "Intents' and values' names and actions": [
        (priors, name, 0) for name in ("INTENT_NAMED", "VALUE_NAMED", "ASKED", "OPPOSED")
    ],
}


def report(args, label: str, weights: Path = SHIPPED) -> None:
    scorer, shares, counts = tool(args, "score"), [], []
    for name in SETS:
        project = read_project([args.data / name / "train-10.jsonl"])
        model = deixis.Model(learner.learn(project, lambda stage, share: None, weights=weights))
        dev = scorer.read(args.data / name / "dev.jsonl")
        shares.append(scorer.score(dev, answers(model, dev))["understood"])
        counts.append(len(dev))
    row(label, *map(percent, shares), percent(float(np.average(shares, weights=counts))))


def encoders(args, folder: Path) -> Iterator[tuple[str, Path]]:
    from pretraining.cases import read_subjects
    from pretraining.encoder_export import write_encoder
    from pretraining.encoder_training import Published, Recipe, Tuning
    from pretraining.encoders import SHARES, WORDS, sources_of
    from pretraining.episodes import Episodes

    subjects = read_subjects(Path(__file__).parent.parent / "pretraining" / "projects")
    sources, choice = sources_of("en", args.data / "corpus", subjects), load_language("en").encoder
    published = Published(Pretrained(choice.repository, choice.revision), Recipe.imitated)
    for n, label in enumerate(args.sources):
        left_out, weights = label.split(","), shutil.copytree(SHIPPED, folder / str(n))
        shares = {name: share for name, share in SHARES.items() if name not in left_out}
        tuning = Tuning(published, Recipe())
        tuning.run(Episodes(sources, shares, published.vocabulary(WORDS)), STEPS)
        write_encoder(tuning.student, published, weights / choice.folder, True)
        yield label, weights


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sources", nargs="+", help="each as names with commas, or `nothing`")
    args = parser.parse_args()
    header("Taken out: right or rightly asked, %", *SETS, "All lines")
    if args.sources:
        with tempfile.TemporaryDirectory() as folder:
            for label, weights in encoders(args, Path(folder)):
                report(args, label, weights)
        return
    for label, settings in PARTS.items():
        with ExitStack() as patches:
            for setting in settings:
                patches.enter_context(patch.object(*setting))
            report(args, label)


if __name__ == "__main__":
    main()
