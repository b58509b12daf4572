"""Every feature through Python, the command line and HTTP, at its usual size and ten times that.

Python and HTTP times are medians of warm calls. A command-line time is one cold run, from start to
exit, and the memory is that run's peak. All are by the clock, so the machine should be idle. It
needs Linux.
"""

from __future__ import annotations

import base64
import io
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from common import Json, arguments, header, row, tool
from service import Client, milliseconds, server

import deixis
from deixis.cli.init import EXAMPLES
from deixis.formulas import FormulaModel

SYLLABLES = ["ka", "lo", "mi", "ren", "tor", "va", "bel", "son", "dri", "an", "ush", "pe", "ni"]
CALLS = 9
# A child's peak memory starts at its parent's size, so a small process starts it.
LAUNCHER = """
import resource, subprocess, sys, time
begun = time.perf_counter()
subprocess.run(sys.argv[1:], capture_output=True, check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(1000 * (time.perf_counter() - begun), peak / 1024)
"""


def command(*given: object) -> tuple[float, float]:
    """Its milliseconds, and its peak megabytes."""
    call = [sys.executable, "-m", "deixis", *map(str, given)]
    printed = subprocess.check_output([sys.executable, "-c", LAUNCHER, *call], text=True)
    return tuple(map(float, printed.split()))


def figure(value: float | None) -> str:
    return (
        ""
        if value is None
        else f"{value:,.0f}"
        if value >= 100
        else f"{value:.2g}"
        if value < 10
        else f"{value:.0f}"
    )


def warm(work: Callable[..., object], given: list) -> float:
    work(given[0])
    return median(milliseconds(work, each) for each in given[1:])


class Table:
    def __init__(self, args, folder: Path) -> None:
        self.args, self.folder, self.read = args, folder, tool(args, "score").read

    def lines(self, lines: list[Json]) -> Path:
        path = self.folder / "lines.jsonl"
        path.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")
        return path

    def show(self, feature: str, python, cold, http=None, peer="") -> None:
        row(feature, figure(python), figure(cold[0]), figure(http), figure(cold[1]), peer)

    def learned(self, name: str, *sources, **options) -> Path:
        deixis.learn(*sources, **options).save(self.folder / name)
        return self.folder / name

    def interpreting(self, path: Path, cases: dict[str, list[Json]], peers=None) -> None:
        model = deixis.load(path)
        with server(path, "auto") as (port, _), closing(Client(port)) as client:

            def post(line: Json) -> None:
                status, body = client.post(json.dumps(line).encode())
                assert status == 200, body

            for feature, lines in cases.items():
                name, predict = (peers or {}).get(feature, ("", None))
                peer = f"{name} {figure(warm(predict, lines))}" if predict else ""
                cold = command("interpret", path, "--input", self.lines(lines[:1]))
                python = warm(model.interpret, lines)
                client.close()  # the server has dropped it as idle by now; it opens again
                self.show(feature, python, cold, warm(post, lines), peer)

    def learning(self, name: str, intents: int, each: int) -> Path:
        groups: dict[str, list[Json]] = {}
        for line in self.read(self.args.data / name / "train.jsonl"):
            groups.setdefault(line["meaning"]["intent"], []).append(line)
        lines = [line for own in list(groups.values())[:intents] for line in own[:each]]
        path, source = self.folder / f"{name}-{intents}-{each}", self.lines(lines)
        peer = (
            f"MiniLM {figure(milliseconds(tool(self.args, 'peers_text').train, 'minilm', lines))}"
        )
        self.show(
            f"Learn, {intents} intents of {each}",
            None,
            command("learn", source, "-o", path),
            peer=peer,
        )
        return path


def said(text: str, **more) -> Json:
    return {"id": "x", "inputs": {"speech": text}, **more}


def text(table: Table) -> None:
    dev, peers = table.read(table.args.data / "snips/dev.jsonl"), tool(table.args, "peers_text")
    for each in (10, 100):
        path = table.learning("snips", 7, each)
        taught = table.read(table.folder / "lines.jsonl")
        hassil, minilm = (
            peers.train(name, taught[:: each // 10] if name == "minilm" else taught)
            for name in ("hassil-list", "minilm")
        )
        cases = {
            f"Exact, {7 * each} examples": list(deixis.load(path).generate(40)),
            f"Paraphrase, {7 * each} examples": dev[:40],
        }
        rivals = dict(zip(cases, [("hassil", hassil), ("MiniLM", minilm)], strict=True))
        if each == 10:
            words = " ".join(line["inputs"]["speech"] for line in dev).split()
            cases["Paraphrase, 90 words"] = [
                said(" ".join(words[at : at + 90])) for at in range(0, 900, 90)
            ]
            rivals["Paraphrase, 90 words"] = ("MiniLM", minilm)
        table.interpreting(path, cases, rivals)
        model, examples = deixis.load(path), table.lines(dev[:100])
        table.show(
            f"Generate 100, {7 * each} examples",
            milliseconds(lambda m=model: list(m.generate(100))),
            command("generate", path, "--count", 100),
        )
        table.show(
            f"Evaluate 100, {7 * each} examples",
            milliseconds(model.evaluate, examples),
            command("evaluate", path, examples),
        )
        table.show(
            f"Export JSGF, {7 * each} examples",
            milliseconds(model.export, "jsgf"),
            command("export", path, "--format", "jsgf"),
        )
    for intents in (6, 60):
        table.learning("hwu64", intents, 10)


def lists(table: Table) -> None:
    rng = random.Random(0)
    for count in (500, 5000, 50_000):
        names: set[str] = set()
        while len(names) < count:
            names.add(" ".join("".join(rng.choices(SYLLABLES, k=3)).title() for _ in range(2)))
        path = table.learned(
            f"list-{count}", EXAMPLES / "phonebook", values={"contact": sorted(names)}
        )
        some, model = rng.sample(sorted(names), 40), deixis.load(path)
        forms = {"Exact": "call {}", "Paraphrase": "i need a word with {} so phone them"}
        assert all(
            model.interpret(f"um call {name}").meaning.slots == {"contact": name} for name in some
        )
        table.interpreting(
            path,
            {
                f"{kind}, {count:,} names": [said(form.format(n)) for n in some]
                for kind, form in forms.items()
            },
        )


def scenes(count: int) -> Iterator[Json]:
    entities = [
        {"id": f"e{n}", "type": "cup", "position": [n % 30 * 10, n // 30 * 10], "size": [6, 6]}
        for n in range(count)
    ]
    for n in range(CALLS):
        inputs = {
            "speech": "put that there",
            "gesture": [{"point": [n * 10, 1]}, {"point": [5, 5]}],
        }
        yield {"inputs": inputs, "context": {"entities": entities}}


def ink(table: Table) -> None:
    task, data = tool(table.args, "ink_task"), table.args.data
    table.interpreting(
        table.learned("tabletop", EXAMPLES / "tabletop"),
        {f"Pointing, {n:,} entities": list(scenes(n)) for n in (10, 100, 1000)},
    )
    drawn = list(task.shapes(data / "nicicon/dev.jsonl"))[:CALLS]
    for each in (2, 20):
        path = table.learned(
            f"shapes-{each}", list(task.teach(data / "nicicon/train.jsonl", str(each), "0"))
        )
        table.interpreting(path, {f"A shape, {each} examples a class": drawn})
    written = [
        line
        for line, _ in zip(task.words(data / "unipen_words/dev.jsonl"), range(CALLS), strict=False)
    ]
    more = [f"{a}{b}{c}" for a in SYLLABLES for b in SYLLABLES for c in SYLLABLES][:1800]
    longer = [
        line | {"context": {"values": {"word": line["context"]["values"]["word"] + more}}}
        for line in written
    ]
    table.interpreting(
        table.learned("words", list(task.teach_words())),
        {"Handwriting, 200 words": written, "Handwriting, 2,000 words": longer},
    )


def audio(table: Table) -> None:
    import numpy as np
    import soundfile

    folder = table.args.data / "barista"
    clips = [
        soundfile.read(folder / line["inputs"]["speech"]["audio"])
        for line in table.read(folder / "dev.jsonl")[:16]
    ]

    def line(parts: list, seconds: float) -> Json:
        file, rate = io.BytesIO(), parts[0][1]
        soundfile.write(
            file, np.concatenate([p[0] for p in parts])[: int(seconds * rate)], rate, format="FLAC"
        )
        return {
            "inputs": {"speech": {"audio": {"base64": base64.b64encode(file.getvalue()).decode()}}}
        }

    path = table.learned("barista", folder / "train-50.jsonl", values=folder / "values.json")
    cases = {
        "Audio, one order": [line([clip], 29) for clip in clips[:6]],
        "Audio, 29 s": [line(clips[n : n + 12], 29) for n in range(2)],
    }
    table.interpreting(path, cases)


def formulas(table: Table) -> None:
    model = FormulaModel.installed("en")
    for terms in (1, 10):
        line = said(" plus ".join(["x squared over two"] * terms))
        table.show(
            f"Formula, {5 * terms - 1} words",
            warm(model.interpret, [line] * CALLS),
            command("math", "--input", table.lines([line])),
        )


def main() -> None:
    parts = {part.__name__: part for part in (text, lists, ink, audio, formulas)}
    parser = arguments(__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    args = parser.parse_args()
    header("Milliseconds", "Python", "Command line", "HTTP", "Peak MB", "Peer, in Python")
    with tempfile.TemporaryDirectory() as folder:
        table = Table(args, Path(folder))
        table.show("`--help`", None, command("--help"))
        for name in args.parts:
            parts[name](table)


if __name__ == "__main__":
    main()
