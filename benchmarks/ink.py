"""Pointing, shapes, handwriting and their fusion with speech, through `Model.interpret`."""

from __future__ import annotations

import random
from collections import Counter
from statistics import mean, median

from common import Json, arguments, header, percent, row, timed, tool
from text import answers

import deixis

SHAPE_SETS = ["mmg", "nicicon", "flowchart"]
SEEDS = (0, 1, 2)


def tabletop(args) -> None:
    scorer = tool(args, "score")
    model, dev = (
        deixis.learn(args.data / "tabletop/train.jsonl"),
        scorer.read(args.data / "tabletop/dev.jsonl"),
    )
    said = answers(model, dev)
    found = scorer.score(dev, said)
    worst = min(found["kinds"], key=found["kinds"].get)
    header("tabletop (simulated)", "Right", "Worst kind", "Median ms")
    row(
        "dev",
        percent(found["right"]),
        f"{percent(found['kinds'][worst])} ({worst})",
        f"{median(a['ms'] for a in said):.2f}",
    )
    header("Entities in the scene", "Median ms")
    for count in (10, 1000):
        said = answers(model, [crowded(line, count) for line in dev[:66]])
        row(count, f"{median(a['ms'] for a in said):.2f}")


def crowded(line: Json, count: int) -> Json:
    own = line["context"]["entities"][:count]
    more = [
        own[n % len(own)]
        | {
            "id": f"extra-{n}",
            "type": f"kind{n % 40}",
            "position": [1000 + n % 30 * 120, n // 30 * 120],
        }
        for n in range(count - len(own))
    ]
    return line | {"context": line["context"] | {"entities": own + more}}


def dollar(examples: list[Json]):
    from dollarpy import Point, Recognizer, Template

    def points(line: Json) -> list[Point]:
        strokes = line["inputs"]["sketch"][0]["strokes"]
        return [Point(x, y, n) for n, stroke in enumerate(strokes) for x, y, *_ in stroke]

    recogniser = Recognizer([Template(e["meaning"]["slots"]["shape"], points(e)) for e in examples])
    return lambda line: recogniser.recognize(points(line))[0]


def shapes(args) -> None:
    task, scorer = tool(args, "ink_task"), tool(args, "score")
    header(
        "3 examples a class",
        "Deixis, all of dev",
        "Deixis, sample",
        "dollarpy, sample",
        "ms, Deixis / dollarpy",
    )
    for name in SHAPE_SETS:
        dev, columns = list(task.shapes(args.data / name / "dev.jsonl")), []
        for seed in SEEDS:
            examples = list(task.teach(args.data / name / "train.jsonl", "3", str(seed)))
            said, peer = answers(deixis.learn(examples), dev), dollar(examples)
            sample = random.Random(seed).sample(dev, min(args.sample, len(dev)))
            theirs = [timed(peer, line) for line in sample]
            right = mean(
                got == line["meaning"]["slots"]["shape"]
                for (got, _), line in zip(theirs, sample, strict=True)
            )
            times = median(a["ms"] for a in said), 1000 * median(seconds for _, seconds in theirs)
            columns.append(
                (
                    scorer.score(dev, said)["exact"],
                    scorer.score(sample, said)["exact"],
                    right,
                    *times,
                )
            )
        means = [mean(column) for column in zip(*columns, strict=True)]
        row(name, *map(percent, means[:3]), f"{means[3]:.2f} / {means[4]:.0f}")


def unlisted(line: Json) -> Json:
    """With the written word taken out of its list."""
    words = [w for w in line["context"]["values"]["word"] if w != line["meaning"]["slots"]["word"]]
    return line | {"context": {"values": {"word": words}}}


def handwriting(args) -> None:
    task, scorer = tool(args, "ink_task"), tool(args, "score")
    dev = list(task.words(args.data / "unipen_words/dev.jsonl"))
    model = deixis.learn(list(task.teach_words()))
    said = answers(model, dev)
    found = scorer.score(dev, said)
    misread = [
        bool(result.meaning) and result.to_dict()["meaning"] != line["meaning"]
        for line in dev
        for result in [model.interpret(unlisted(line))]
    ]
    header("unipen_words, among 200", "Right", "No meaning", "Wrong if unlisted", "Median ms")
    row(
        "dev",
        percent(found["exact"]),
        percent(found["rejected"]),
        percent(misread),
        f"{median(a['ms'] for a in said):.0f}",
    )


def noisy_speech(label: str, labels: list[str], rng: random.Random) -> Json:
    """Simulated: the first of three hypotheses names the wrong shape one time in five."""
    names = rng.sample([other for other in labels if other != label], 2)
    names.insert(0 if rng.random() < 0.8 else rng.choice([1, 1, 2]), label)
    confidences = sorted((rng.gammavariate(size, 1) for size in (6, 3, 1)), reverse=True)
    shares = [confidence / sum(confidences) for confidence in confidences]
    return {
        "nbest": [
            {"value": f"add the {n}", "confidence": s} for n, s in zip(names, shares, strict=True)
        ]
    }


def fusion_errors(args, seed: int) -> Counter[str]:
    """A profile is taught each user's first shape of each class, and none of these is scored."""
    task, scorer, rng = tool(args, "ink_task"), tool(args, "score"), random.Random(seed)
    taught = list(task.teach(args.data / "flowchart/train.jsonl", "1", str(seed)))
    labels = sorted(example["meaning"]["slots"]["shape"] for example in taught)
    for example in list(taught):
        label = example["meaning"]["slots"]["shape"]
        speech = {"speech": f"add the {label}"}
        taught += [example | {"inputs": speech}, example | {"inputs": speech | {"sketch": label}}]
    model, profiles, seen, errors = (
        deixis.learn(taught, values={"shape": labels}),
        {},
        set(),
        Counter(),
    )
    for line in scorer.read(args.data / "flowchart/dev.jsonl"):
        user, label, sketch = (
            line["user"],
            line["label"],
            {"sketch": [{"strokes": line["strokes"]}]},
        )
        meaning, profile = (
            deixis.Frame("enter", {"shape": label}),
            profiles.get(user, deixis.Profile(user)),
        )
        if (user, label) not in seen:
            seen.add((user, label))
            profiles[user] = model.correct(profile, {"inputs": sketch}, meaning)
            continue
        speech = {"speech": noisy_speech(label, labels, rng)}
        ways = {"speech": (speech, None), "sketch": (sketch, None), "both": (speech | sketch, None)}
        for way, (inputs, own) in (ways | {"profile": (speech | sketch, profile)}).items():
            found = model.interpret({"inputs": inputs}, profile=own).meaning
            errors[way] += found != meaning
            errors[f"wrong {way}"] += found not in (meaning, None)
        errors["lines"] += 1
    return errors


def fusion(args) -> None:
    errors = sum((fusion_errors(args, seed) for seed in SEEDS), Counter())
    header(
        "flowchart, 1 example a class", "Simulated speech", "Sketch", "Both", "Both, with a profile"
    )
    ways = ("speech", "sketch", "both", "profile")
    for name, kind in ((f"Errors in {errors['lines']}, %", ""), ("Wrong commands, %", "wrong ")):
        row(name, *(percent(errors[kind + way] / errors["lines"]) for way in ways))


def main() -> None:
    parts = {part.__name__: part for part in (tabletop, shapes, handwriting, fusion)}
    parser = arguments(__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument(
        "--sample", type=int, default=100, help="shapes for dollarpy, for each seed"
    )
    args = parser.parse_args()
    for name in args.parts:
        parts[name](args)


if __name__ == "__main__":
    main()
