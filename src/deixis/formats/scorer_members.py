"""The trained scorers as members of the model file."""

from __future__ import annotations

import io
import json
from collections.abc import Mapping

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.meaning import to_json
from deixis.data.schema import Schema
from deixis.formats.meanings import read_value
from deixis.formats.model_checks import check_scorers
from deixis.understanding.tagging.classifier import Classifier, Grams
from deixis.understanding.tagging.habits import Habit
from deixis.understanding.tagging.scorers import Implied, Scorers
from deixis.understanding.tagging.semi_crf import Priors, SpanModel

_CLASSIFIER = ("dense", "sparse", "fact_weights")
_SPANS = ("words", "shapes", "matches", "transitions")


def scorer_members(scorers: Scorers) -> dict[str, bytes]:
    classifiers = [
        scorers.classifier,
        *(implied.classifier for implied in scorers.implied.values()),
    ]
    index = {
        "intents": scorers.intents,
        "grams": scorers.grams.names,
        "facts": [classifier.facts for classifier in classifiers],
        "implied": {
            name: [to_json(v) for v in own.values] for name, own in scorers.implied.items()
        },
        "spans": list(scorers.spans),
        "habits": {
            intent: vars(habit) | {"usual": {n: to_json(v) for n, v in habit.usual.items()}}
            for intent, habit in scorers.habits.items()
        },
        "owners": scorers.owners.tolist(),
    }
    arrays = {"rarity": scorers.grams.rarity, "vectors": scorers.vectors}
    arrays |= {"manners": scorers.manners}
    for n, model in enumerate(scorers.spans.values()):
        parts = {part: getattr(model, part) for part in _SPANS} | model.priors._asdict()
        arrays |= {f"spans{n}-{part}": array for part, array in parts.items()}
    for n, classifier in enumerate(classifiers):
        arrays |= {f"classifier{n}-{part}": getattr(classifier, part) for part in _CLASSIFIER}
    members = {"scorers.json": json.dumps(index, separators=(",", ":")).encode()}
    for name, array in arrays.items():
        buffer = io.BytesIO()
        np.save(buffer, np.ascontiguousarray(array, "<f2"), allow_pickle=False)
        members[f"{name}.npy"] = buffer.getvalue()
    return members


def read_scorers(members: Mapping[str, bytes], schema: Schema) -> Scorers | None:
    if "scorers.json" not in members:
        return None
    index = json.loads(members["scorers.json"])

    def array(name: str) -> Floats:
        file = io.BytesIO(members[f"{name}.npy"])
        np.lib.format.read_magic(file)
        shape, _, _ = np.lib.format.read_array_header_1_0(file)
        # Not np.load, which would set aside whatever memory a damaged header asks for.
        values = np.frombuffer(file.read(), "<f2").reshape(shape).astype(np.float32)
        if not np.isfinite(values).all():
            raise ValueError("a weight is not finite")
        return values

    classifiers = []
    for n, facts in enumerate(index["facts"]):
        dense, sparse, weights = (array(f"classifier{n}-{part}") for part in _CLASSIFIER)
        classifiers.append(Classifier(dense, sparse, facts, weights))
    spans = {}
    for n, intent in enumerate(index["spans"]):
        words, shapes, matches, transitions = (array(f"spans{n}-{part}") for part in _SPANS)
        priors = Priors(*(array(f"spans{n}-{part}") for part in Priors._fields))
        spans[intent] = SpanModel(words, shapes, matches, transitions, priors)
    implied = zip(index["implied"].items(), classifiers[1:], strict=True)
    scorers = Scorers(
        intents=index["intents"],
        grams=Grams(index["grams"], array("rarity")),
        classifier=classifiers[0],
        spans=spans,
        implied={
            name: Implied([read_value(v) for v in values], c) for (name, values), c in implied
        },
        habits={
            intent: Habit(**own | {"usual": {n: read_value(v) for n, v in own["usual"].items()}})
            for intent, own in index["habits"].items()
        },
        vectors=array("vectors"),
        owners=np.array(index["owners"], np.int64),
        manners=array("manners"),
    )
    check_scorers(scorers, schema)
    return scorers
