"""Text commands: accuracy, rejection, robustness, confidence and speed, beside the peers."""

from __future__ import annotations

import random
from statistics import mean, median

from common import Json, arguments, header, percent, row, timed, tool

import deixis
from deixis.formats.utterances import read_utterance

SETS = ["snips", "hwu64", "huric", "pizza", "home-en", "home-fr", "home-de"]
NARROW = ["snips", "huric", "pizza", "home-en"]  # those that `oos` is out of scope for
CORRUPTED = ["snips", "pizza", "home-en"]
PEERS = ["hassil-list", "crf", "minilm"]
CHATTERED = ["snips", "hwu64"]  # those whose subjects `chatter` talks about
FIFTHS = 5


def language_of(name: str) -> str:
    return name[-2:] if name.endswith(("-fr", "-de")) else "en"


def answers(model: deixis.Model, lines: list[Json]) -> list[Json]:
    found = []
    for line in lines:
        result, seconds = timed(model.interpret, line)
        found.append(result.to_dict() | {"ms": 1000 * seconds})
    return found


def is_proposed(scorer, model: deixis.Model, line: Json, answer: Json) -> bool:
    """Whether the right meaning was given, or among those that the judge chose from."""
    weighed = (own.meaning.to_dict() for own in model._pipeline.doubtful(read_utterance(line)))
    return any(scorer.same(line, m) for m in (answer["meaning"], answer["partial"], *weighed))


def corrupted(args, lines: list[Json]) -> list[Json]:
    corrupt, rng, kinds = (
        tool(args, "corrupt").corrupt,
        random.Random(0),
        ("filler", "repeat", "restart", "nbest"),
    )
    return [
        line | {"inputs": {"speech": corrupt(line["inputs"]["speech"], kinds[n % 4], rng)}}
        for n, line in enumerate(lines)
    ]


def first_choice(line: Json) -> Json:
    speech = line["inputs"]["speech"]
    return (
        line
        if isinstance(speech, str)
        else line | {"inputs": {"speech": speech["nbest"][0]["value"]}}
    )


def measure(args, name: str) -> Json:
    scorer, path = tool(args, "score"), args.data / name / f"{args.train}.jsonl"
    dev = scorer.read(args.data / name / "dev.jsonl")
    model, seconds = timed(deixis.learn, path, language=language_of(name))
    found: Json = {"learn": seconds, "peers": {}}
    peers = {p: timed(tool(args, "peers_text").train, p, scorer.read(path)) for p in args.peers}
    # Line by line in turn, so that a change in the machine's load falls on all alike.
    ours, theirs = [], {peer: [] for peer in peers}
    for line in dev:
        ours += answers(model, [line])
        for peer, (predict, _) in peers.items():
            theirs[peer].append(predict(line))
    found |= scorer.score(dev, ours)
    found["proposed"] = mean(is_proposed(scorer, model, *x) for x in zip(dev, ours, strict=True))
    found["run"] = dev, ours
    found["ms"] = median(a["ms"] for a in ours if a["match"] != "exact")
    for peer, own in theirs.items():
        figures = {"learn": peers[peer][1], "ms": median(a["ms"] for a in own)}
        found["peers"][peer] = scorer.score(dev, own) | figures
    unrelated = scorer.read(args.data / "oos" / "dev.jsonl")
    if name in NARROW:
        found["oos"] = scorer.score(unrelated, answers(model, unrelated))["false_accept"]
    if name in CHATTERED:
        talk = scorer.read(args.data / "chatter" / "dev.jsonl")
        heard = scorer.score(talk, answers(model, talk))
        found |= {"chatter": heard["false_accept"], "chatter asked": heard["false_ask"]}
    if name in CORRUPTED:
        noisy = corrupted(args, dev)
        understood = scorer.score(noisy, answers(model, noisy))["understood"]
        found["kept"] = understood / found["understood"]
        if "minilm" in peers:
            guesses = [peers["minilm"][0](first_choice(line)) for line in noisy]
            found["peer kept"] = (
                scorer.score(noisy, guesses)["exact"] / found["peers"]["minilm"]["exact"]
            )
    if "hassil-list" in peers and name != "huric":
        found["grammar ms"] = grammar_times(model, peers["hassil-list"][0])
    words = " ".join(line["inputs"]["speech"] for line in unrelated).split()
    rambles = [{"inputs": {"speech": " ".join(words[at : at + 60])}} for at in range(0, 600, 60)]
    found["long ms"] = median(answer["ms"] for answer in answers(model, rambles))
    return found


def grammar_times(model: deixis.Model, hassil) -> tuple[float, float]:
    """On generated sentences that both understand."""
    pairs = [(answers(model, [line])[0], hassil(line)) for line in model.generate(300, seed=1)]
    both = [(ours, theirs) for ours, theirs in pairs if ours["meaning"] and theirs["meaning"]]
    if not both:
        return None
    return median(ours["ms"] for ours, _ in both), median(theirs["ms"] for _, theirs in both)


def calibration(args, lines: list[Json], results: list[Json]) -> None:
    """Of the meanings that were given or asked about, in each fifth of the range of confidence."""
    scorer, fifths = tool(args, "score"), [[] for _ in range(FIFTHS)]
    for line, result in zip(lines, results, strict=True):
        if meaning := result["meaning"] or scorer.proposed(result):
            fifth = fifths[min(FIFTHS - 1, int(result["confidence"] * FIFTHS))]
            fifth.append((result["confidence"], scorer.same(line, meaning)))
    header("Confidence", *(f"{n / FIFTHS:g} to {(n + 1) / FIFTHS:g}" for n in range(FIFTHS)))
    row("Meanings", *map(len, fifths))
    row("Mean confidence, %", *(percent(chance for chance, _ in own) for own in fifths))
    row("Right, %", *(percent(right for _, right in own) for own in fifths))


def report(args, results: dict[str, Json]) -> None:
    def line(label: str, shares: dict[str, float]) -> None:
        row(
            label,
            *(percent(shares[n]) if n in shares else "" for n in results),
            percent(shares.values()),
        )

    header(f"From {args.train}, %", *results, "Mean")
    ours = {"exact": "**Deixis**: right", "understood": "Right or rightly asked", "wrong": "Wrong"}
    for key, label in (ours | {"proposed": "Among the candidates"}).items():
        line(label, {name: r[key] for name, r in results.items()})
    for peer in args.peers:
        for key, label in (("exact", "right"), ("wrong", "wrong")):
            line(f"{peer}: {label}", {name: r["peers"][peer][key] for name, r in results.items()})
    labels = {"oos": "Unrelated sentences run", "chatter": "Talk on its subjects run"}
    labels |= {"chatter asked": "That talk asked about"}
    labels |= {"kept": "Understanding kept when corrupted", "peer kept": "The same, by minilm"}
    for key, label in labels.items():
        line(label, {name: r[key] for name, r in results.items() if key in r})
    calibration(args, *([x for r in results.values() for x in r["run"][n]] for n in (0, 1)))
    if "minilm" in args.peers:
        header("CPU time, Deixis / peer", *results)
        pairs = {
            "Learning, s (minilm)": lambda r: (r["learn"], r["peers"]["minilm"]["learn"]),
            "A paraphrase, ms (minilm)": lambda r: (r["ms"], r["peers"]["minilm"]["ms"]),
            "60 unrelated words, ms (minilm's paraphrase)": lambda r: (
                r["long ms"],
                r["peers"]["minilm"]["ms"],
            ),
            "A sentence of the grammar, ms (hassil)": lambda r: r.get("grammar ms"),
        }
        for label, pair in pairs.items():
            row(
                label,
                *("{:.3g} / {:.3g}".format(*pair(r)) if pair(r) else "" for r in results.values()),
            )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=SETS)
    parser.add_argument("--train", default="train-10", help="the file to learn from")
    parser.add_argument("--peers", nargs="*", default=PEERS)
    args = parser.parse_args()
    report(args, {name: measure(args, name) for name in args.sets})


if __name__ == "__main__":
    main()
