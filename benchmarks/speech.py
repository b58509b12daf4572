"""Measures speech recognition on default settings, beside Whisper base with slot spotting.

    python benchmarks/speech.py DATA [--only PART...] [--clips N] [--peer-clips N] [--cache DIR]

DATA has the folders barista, home-clips and oos. Noise is mixed as in Picovoice's benchmark. The
cache keeps the peer's answers with their CPU times, and the synthetic audio.
"""

from __future__ import annotations

import argparse
import json
import resource
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import Any, get_args

import numpy as np
from speech_audio import Voices, read_clip, with_noise
from speech_priming import priming

import deixis
from deixis.data.arrays import Floats
from deixis.data.audio import RATE
from deixis.formats.model_file import load_model
from deixis.grammar.ngrams import Estimate
from deixis.lexicon.language import load_language
from deixis.recognition.speech.recogniser import whisper_files

Json = dict[str, Any]
LEVELS = {"6 dB": 6, "12 dB": 12, "clean": None}
PARTS = ("orders", "peer", "endings", "rejection", "french", "priming", "estimates")
JOINED, TRAILING = 20, ("No, cancel that.", "Tomorrow.")


def lines_of(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def hear(model: deixis.Model, samples: Floats) -> deixis.Result:
    return model.interpret({"inputs": {"speech": deixis.Audio(samples)}})


class Benchmark:
    def __init__(self, options: argparse.Namespace, cache: Path) -> None:
        self.data, self.cache, self.options = options.data, cache, options
        self.folder = self.data / "barista"
        self.values = json.loads((self.folder / "values.json").read_text("utf-8"))
        self.rows = lines_of(self.folder / "dev.jsonl")[: options.clips]
        self.noise = read_clip(self.folder / "noise" / "kitchen.flac")
        learned = deixis.learn(self.folder / "train-50.jsonl", values=self.values)
        learned.save(cache / "barista.deixis")
        self.model = learned.hearing(options.engine)
        self.own: dict[tuple[str, str], tuple[bool, float]] = {}  # whether right, and CPU time

    def clip(self, row: Json, level: str) -> Floats:
        samples = read_clip(self.folder / row["inputs"]["speech"]["audio"])
        return with_noise(samples, self.noise, LEVELS[level], row["id"])

    def orders(self) -> None:
        hear(self.model, self.clip(self.rows[0], "6 dB"))  # loads the engines
        for level in LEVELS:
            refused = 0
            for n, row in enumerate(self.rows):
                samples, start = self.clip(row, level), time.process_time()
                result = hear(self.model, samples)
                right = result.to_dict()["meaning"] == row["meaning"]
                self.own[level, row["id"]] = (right, time.process_time() - start)
                refused += result.meaning is None
                if not right:
                    print(f"  {n}: {result.transcript!r}: {result.meaning}, not {row['meaning']}")
            own = [self.own[level, row["id"]] for row in self.rows]
            print(f"{level}: {summary(own)}, {refused} with no meaning")
        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")

    def peer(self) -> None:
        from speech_peer import Peer, spot

        path, rows = self.cache / "peer.json", self.rows[: self.options.peer_clips]
        answers = json.loads(path.read_text("utf-8")) if path.exists() else {}
        peer = Peer(*map(str, whisper_files()), self.values)
        for level in LEVELS:
            theirs = []
            for row in rows:
                if (key := f"{level} {row['id']}") not in answers:
                    samples, start = self.clip(row, level), time.process_time()
                    answers[key] = (peer.transcribe(samples), time.process_time() - start)
                    path.write_text(json.dumps(answers), "utf-8")
                text, seconds = answers[key]
                theirs.append((spot(text, self.values) == row["meaning"]["slots"], seconds))
            print(f"{level}, peer: {summary(theirs)}")
            if self.own:
                print(f"{level}, Deixis: {summary([self.own[level, row['id']] for row in rows])}")

    def endings(self) -> None:
        """An order with more after it, of which nothing may run as if it were all."""
        voices, rows = Voices(self.cache), self.rows[: 2 * JOINED]
        for level in ("clean", "12 dB"):
            alone = {"two orders": 0, "trailing words": 0}
            for n, (row, other) in enumerate(zip(rows[::2], rows[1::2], strict=False)):
                first, words = self.clip(row, "clean"), voices.say(TRAILING[n // 2 % 2], n)
                words *= np.abs(first).max() / np.abs(words).max()
                for name, more in zip(alone, (self.clip(other, "clean"), words), strict=True):
                    both = with_noise(np.append(first, more), self.noise, LEVELS[level], row["id"])
                    meaning = hear(self.model, both).meaning
                    alone[name] += bool(meaning) and (more is words or len(meaning.commands) < 2)
            print(f"{level}: of {len(rows) // 2}, these ran one order: {alone}")

    def rejection(self) -> None:
        voices, home = Voices(self.cache), self.data / "home-clips"
        sentences = [row["inputs"]["speech"] for row in lines_of(self.data / "oos" / "dev.jsonl")]
        sentences += load_language("en").unrelated()  # the set alone has a few too few
        groups = {
            "home clips": map(read_clip, sorted((home / "audio").iterdir())),
            "silence": (np.zeros(seconds * RATE, np.float32) for seconds in (1, 5)),
            "noise": (self.noise[n * 4 * RATE :][: (2 + n % 7) * RATE] for n in range(24)),
            "unrelated": (
                voices.say(s, n) for n, s in enumerate(sentences[: self.options.unrelated])
            ),
        }
        for name, clips in groups.items():
            results = [hear(self.model, samples) for samples in clips]
            accepted = [result.transcript for result in results if result.meaning]
            print(f"{name}: {len(accepted)} of {len(results)} given a meaning {accepted}")

    def french(self) -> None:
        rows = lines_of(self.data / "home-clips" / "fr.jsonl")
        examples = [
            {"inputs": {"speech": row["transcript"]}, "meaning": {"intent": row["id"]}}
            for row in rows
        ]
        model, right = deixis.learn(examples, language="fr"), 0
        for row in rows:
            result = model.interpret(row, base_dir=self.data / "home-clips")
            if result.meaning and result.meaning.intent == row["id"]:
                right += 1
            else:
                print(f"  {row['transcript']!r} heard as {result.transcript!r}: {result.meaning}")
        print(f"French: {right} of {len(rows)} right")

    def priming(self) -> None:
        priming(Voices(self.cache), self.noise, self.options.engine)

    def estimates(self) -> None:
        knowledge = replace(load_model(self.cache / "barista.deixis"), engine=self.options.engine)
        others = [read_clip(p) for p in sorted((self.data / "home-clips" / "audio").glob("en-*"))]
        for method in get_args(Estimate):
            recogniser = knowledge.speech_recogniser(method)
            clips = [*(self.clip(row, "6 dB") for row in self.rows), *others]
            graphs = (recogniser.recognise(deixis.Audio(x), deixis.Context()) for x in clips)
            found = [self.model.interpret(deixis.Utterance({"speech": g})) for g in graphs]
            pairs = zip(found, self.rows, strict=False)
            right = sum(result.to_dict()["meaning"] == row["meaning"] for result, row in pairs)
            accepted = sum(result.meaning is not None for result in found[len(self.rows) :])
            print(
                f"{method}: {right} of {len(self.rows)} right at 6 dB, "
                f"{accepted} of {len(others)} home clips given a meaning"
            )


def summary(outcomes: list[tuple[bool, float]]) -> str:
    right, seconds = sum(r for r, _ in outcomes), mean(s for _, s in outcomes)
    return f"{right} of {len(outcomes)} right ({right / len(outcomes):.1%}), {seconds:.2f} s of CPU"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--clips", type=int, help="use only the first orders")
    parser.add_argument("--peer-clips", type=int, help="give the peer fewer still")
    parser.add_argument("--unrelated", type=int, default=200, help="sentences to synthesise")
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--cache", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cache = options.cache or Path(scratch)
        cache.mkdir(parents=True, exist_ok=True)
        benchmark = Benchmark(options, cache)
        for part in options.only:
            getattr(benchmark, part)()


if __name__ == "__main__":
    main()
