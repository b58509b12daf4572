"""Measures the formula language.

python benchmarks/formulas.py DATA [--only text audio ink both speed] [--cache FOLDER] [--every N]
"""

from __future__ import annotations

import json
import random
import re
import statistics
import tempfile
from argparse import Namespace
from pathlib import Path

from common import Json, arguments, header, percent, row, timed, tool
from formula_speaker import misheard, said

from deixis.data.audio import RATE, Audio
from deixis.data.utterance import Utterance
from deixis.formulas import Formula, FormulaModel, FormulaResult, learn

CLIPS = 50
MISHEARD = 0.15
FORTY_WORDS = (
    "x equals the fraction with numerator minus b plus or minus the square root of b squared minus "
    "4 a c and denominator 2 a end fraction plus the integral from 0 to 1 of sine t d t",
    "a plus b over c plus d minus x squared over y plus 1 times the square root of x plus y over 2 "
    "minus e to the x plus 1 over n minus 1 plus sine of x plus y",
)


class Bench:
    def __init__(self, args: Namespace) -> None:
        self.args, self.scorer = args, tool(args, "score_latex")
        self.english = FormulaModel.installed()

    def lines(self, name: str, split: str = "dev") -> list[Json]:
        text = (self.args.data / name / f"{split}.jsonl").read_text("utf-8")
        return [json.loads(line) for line in text.splitlines()]

    def scores(self, lines: list[Json], results: list[FormulaResult]) -> list[str]:
        """Exact, with the right symbols, and exact in any reading."""
        normal, symbols, marks = self.scorer.normal, self.scorer.symbols, []
        for line, result in zip(lines, results, strict=True):
            want, got = line.get("latex") or line["label"], result.to_dict()["latex"]
            listed = any(normal(own.formula.latex) == normal(want) for own in result.readings)
            marks.append((normal(got) == normal(want), symbols(got) == symbols(want), listed))
        return [percent(column) for column in zip(*marks, strict=True)]

    def measure(self, name: str, model: FormulaModel, lines: list[Json]) -> None:
        results, seconds = timed(lambda: [model.interpret(line) for line in lines])
        row(name, len(lines), *self.scores(lines, results), f"{1000 * seconds / len(lines):.0f}")

    def learned(self, name: str, language: str = "en") -> FormulaModel:
        path = self.args.cache / f"{name}.formulas"
        if not path.exists():
            model, seconds = timed(learn, self.args.data / name / "train.jsonl", language=language)
            model.save(path)
            row(f"(learning {name} took {seconds:.0f} s of CPU)")
        return FormulaModel.load(path)

    def text(self) -> None:
        header("Text", "Lines", "Exact", "Symbols", "Among the readings", "CPU ms")
        for name in ("mathspeech", "clearspeak_en", "clearspeak_de"):
            language = "de" if name.endswith("_de") else "en"
            self.measure(name, FormulaModel.installed(language), self.lines(name))
            self.measure(f"{name}, learned", self.learned(name, language), self.lines(name))

    def ink(self) -> None:
        header("Ink", "Lines", "Exact", "Symbols", "Among the readings", "CPU ms")
        self.measure("as installed", self.english, self.lines("crohme"))
        self.measure("learned", model := self.learned("crohme"), self.lines("crohme"))
        folder = self.args.data / "crohme" / "inkml"
        paths = sorted(folder.glob("*.inkml"))
        read = [
            model.interpret({"inputs": {"pen": {"ink": p.name}}}, base_dir=folder) for p in paths
        ]
        answered = sum(result.formula is not None for result in read)
        print(f"\n{answered} of {len(paths)} InkML files gave a formula.")

    def both(self) -> None:
        header("Simulated speech", "Lines", "Exact", "Symbols", "Among the readings", "CPU ms")
        model, lines, rng = self.learned("crohme"), self.lines("crohme"), random.Random(0)
        lines = lines[:: self.args.every]
        for share in (0.0, MISHEARD):
            words = [
                misheard(said(Formula.from_latex(own["label"]).units), share, rng) for own in lines
            ]
            spoken = [
                {"label": own["label"], "inputs": {"speech": w}}
                for own, w in zip(lines, words, strict=True)
            ]
            inked = [
                own | {"strokes": line["strokes"]} for own, line in zip(spoken, lines, strict=True)
            ]
            self.measure(f"alone, {share:.0%} misheard", model, spoken)
            self.measure(f"with ink, {share:.0%} misheard", model, inked)

    def audio(self) -> None:
        from speech_audio import Voices

        header("Synthetic audio", "Clips", "Exact", "Symbols", "Among the readings", "CPU ms")
        distinct = {line["inputs"]["speech"]: line for line in self.lines("clearspeak_en")}
        lines = random.Random(0).sample(list(distinct.values()), CLIPS)
        voices = Voices(self.args.cache)
        # The voices read a small "a" as the article.
        texts = (re.sub(r"\ba\b", "A", line["inputs"]["speech"]) for line in lines)
        clips = [voices.say(text, turn) for turn, text in enumerate(texts)]
        self.measure("their text", self.english, lines)
        for name, hear in (("free transcript", free_transcript), ("steered", as_utterance)):
            results, seconds = timed(lambda h=hear: [self.english.interpret(h(c)) for c in clips])
            row(name, CLIPS, *self.scores(lines, results), f"{1000 * seconds / CLIPS:.0f}")

    def speed(self) -> None:
        header("Input", "Median CPU ms", "Slowest")
        twelve = [line for line in self.lines("crohme") if len(line["symbols"]) == 12]
        cases = [(f"{len(text.split())} words", [text] * 5) for text in FORTY_WORDS]
        for name, inputs in (*cases, (f"12 symbols of ink, {len(twelve)} formulas", twelve)):
            assert self.english.interpret(inputs[0]).formula
            times = [1000 * timed(self.english.interpret, own)[1] for own in inputs]
            row(name, f"{statistics.median(times):.0f}", f"{max(times):.0f}")


def as_utterance(clip: object) -> Utterance:
    return Utterance({"speech": Audio(clip)})


def free_transcript(clip: object) -> str:
    """The same Whisper, with no prompt and no steering, in the window that it was trained on."""
    from deixis.formulas.listening import as_said
    from deixis.recognition.speech.recogniser import load_whisper
    from deixis.recognition.speech.whisper import Transcripts

    whisper, tokens = load_whisper(None), []
    tree = Transcripts(whisper, whisper.encode(clip, 30), whisper.opening("en", ""))
    node = tree.root
    while len(tokens) < 8 * len(clip) / RATE + 8:
        if (token := int(tree.next_tokens([node])[0][: whisper.end + 1].argmax())) == whisper.end:
            break
        tokens.append(token)
        (node,) = tree.grow([node], [token])
    return as_said(whisper.tokenizer.decode(tokens))


def main() -> None:
    parts = ("text", "ink", "both", "audio", "speed")
    parser = arguments(__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--cache", type=Path, help="keeps the audio and the learned models")
    parser.add_argument("--every", type=int, default=1, help="join speech to every Nth ink only")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        args.cache = args.cache or Path(scratch)
        args.cache.mkdir(parents=True, exist_ok=True)
        bench = Bench(args)
        for part in args.only:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
