"""What `deixis serve` adds to a call, and how it bears load, reloads and long audio.

It starts its own server, with one worker, on loopback. It needs Linux, and piper for the audio.
"""

from __future__ import annotations

import argparse
import http.client
import io
import itertools
import json
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from common import header, row, timed

import deixis

ROOT = Path(__file__).resolve().parents[1]
CALLS, CLIENTS, RELOADS = 1000, 32, 5
COLUMNS = ("Calls", "Errors", "Median ms", "99th centile", "Slowest")
PARAPHRASES = ("please throw away the red cup", "go back a step", "what is the weather like")


class Client:
    """One kept-alive connection."""

    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        self.close = self._connection.close

    def post(self, body: bytes, media: str = "application/json") -> tuple[int, bytes]:
        self._connection.request("POST", "/interpret", body, {"Content-Type": media})
        response = self._connection.getresponse()
        return response.status, response.read()

    def model(self) -> str:
        self._connection.request("GET", "/health")
        return json.load(self._connection.getresponse())["model"]


@contextmanager
def server(model: Path, engine: str) -> Iterator[tuple[int, int]]:
    """Its port and its process id."""
    command = [sys.executable, "-c", "from deixis.cli.main import run; run()", "serve", str(model)]
    flags = ["--port", "0", "--engine", engine, "--audio-deadline", "120"]
    with subprocess.Popen([*command, *flags], stderr=subprocess.PIPE, text=True) as process:
        try:
            yield int(process.stderr.readline().rpartition(":")[2]), process.pid
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()


def milliseconds(work: Callable[..., object], *given: object) -> float:
    begun = time.perf_counter()
    work(*given)
    return 1000 * (time.perf_counter() - begun)


def spread(times: list[float]) -> tuple[str, ...]:
    own = (statistics.median(times), sorted(times)[len(times) * 99 // 100], max(times))
    return tuple(f"{one:.2f}" for one in own)


def overhead(model: deixis.Model, port: int, pid: int) -> None:
    """The three kinds of call take turns, so that other load on the machine falls on all alike."""

    def afresh(body: bytes) -> None:
        with closing(Client(port)) as own:
            own.post(body)

    times: dict[str, list[float]] = {}
    utterances = list(model.generate(200))
    with closing(Client(port)) as client:
        for utterance in itertools.islice(itertools.cycle(utterances), CALLS):
            body = json.dumps(utterance).encode()
            for name, work, given in (
                ("In Python", model.interpret, utterance),
                ("HTTP, kept alive", client.post, body),
                ("HTTP, a new connection", afresh, body),
            ):
                times.setdefault(name, []).append(milliseconds(work, given))
    header("Call", "Median ms", "99th centile", "Slowest")
    for name, own in times.items():
        row(name, *spread(own))
    with closing(Client(port)) as client:
        chosen = list(itertools.islice(itertools.cycle(utterances), CALLS))
        direct, before = timed(lambda: [model.interpret(one) for one in chosen])[1], cpu(pid)
        for utterance in chosen:
            client.post(json.dumps(utterance).encode())
    costs = (f"{1000 * seconds / CALLS:.2f}" for seconds in (direct, cpu(pid) - before))
    print("\nMean CPU ms a call: {} in Python, {} in the server.".format(*costs))


@contextmanager
def crowd(port: int, cases: list[tuple[bytes, object]], clients: int) -> Iterator[list]:
    """Calls without rest for as long as the block lasts. Gives each call's time and outcome."""
    calls, over = [], threading.Event()

    def call(offset: int) -> None:
        with closing(Client(port)) as client:
            for body, meaning in itertools.islice(itertools.cycle(cases), offset, None):
                begun = time.perf_counter()
                status, answer = client.post(body)
                right = status == 200 and json.loads(answer)["meaning"] == meaning
                calls.append((1000 * (time.perf_counter() - begun), right))
                if over.is_set():
                    return

    with ThreadPoolExecutor(clients) as pool:
        callers = [pool.submit(call, 7 * n) for n in range(clients)]
        try:
            yield calls
        finally:
            over.set()
    for caller in callers:
        caller.result()  # a broken connection ends the benchmark


def report(name: str, calls: list) -> None:
    errors = Counter(right for _, right in calls)[False]
    row(name, f"{len(calls):,}", errors, *spread([spent for spent, _ in calls]))


def megabytes(pid: int) -> str:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return f"{pages * os.sysconf('SC_PAGE_SIZE') / 2**20:.1f}"


def cpu(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def reload(port: int, model: deixis.Model, path: Path) -> None:
    """A comment at the end of the archive makes another file of the same model."""
    model.save(draft := path.with_name("draft"))
    mark = str(time.time_ns()).encode()
    draft.write_bytes(draft.read_bytes()[:-2] + len(mark).to_bytes(2, "little") + mark)
    with closing(Client(port)) as client:
        before, end = client.model(), time.monotonic() + 60
        draft.replace(path)
        while client.model() == before:
            assert time.monotonic() < end, "the model was not reloaded"
            time.sleep(0.1)


def long_clip() -> bytes:
    import numpy as np
    import soundfile

    sys.path.append(str(ROOT / "tests"))
    from voice import spoken

    file, samples = io.BytesIO(), spoken("Paint the red cup green and delete the blue one.")
    soundfile.write(file, np.resize(samples, 28 * 16_000), 16_000, format="WAV")
    return file.getvalue()


def sustained(model: deixis.Model, path: Path, port: int, pid: int, seconds: int) -> None:
    cases, memory = cases_of(model), []
    with crowd(port, cases, CLIENTS) as calls:
        for _ in range(6):
            time.sleep(seconds / 6)
            memory.append(megabytes(pid))
    report(f"{CLIENTS} clients for {seconds} s", calls)
    with crowd(port, cases, CLIENTS) as calls:
        for _ in range(RELOADS):
            reload(port, model, path)
    report(f"{CLIENTS} clients through {RELOADS} reloads", calls)
    print(f"\nResident MB at each sixth: {', '.join(memory)}; after reloads, {megabytes(pid)}.")


def beside_audio(model: deixis.Model, port: int) -> None:
    cases, clip = cases_of(model), long_clip()
    with crowd(port, cases, 1) as calls:
        time.sleep(5)
    report("One client", calls)
    with crowd(port, cases, 1) as calls, closing(Client(port)) as speaker:
        begun = time.perf_counter()
        status, _ = speaker.post(clip, "audio/wav")
        took = time.perf_counter() - begun
    report("One client, beside a 28 s clip", calls)
    print(f"\nThe clip got {status} in {took:.1f} s, with the loading of the engines.")


def cases_of(model: deixis.Model) -> list[tuple[bytes, object]]:
    """Requests, a tenth of them paraphrases, each with the meaning that it must get."""
    mixed = [*model.generate(200), *({"inputs": {"speech": text}} for text in PARAPHRASES * 7)]
    return [(json.dumps(one).encode(), model.interpret(one).to_dict()["meaning"]) for one in mixed]


def main() -> None:
    parts = ("overhead", "load", "audio")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seconds", type=int, default=60, help="of the sustained load")
    parser.add_argument("--engine", default="auto", help="as for `deixis serve`")
    parser.add_argument("--model", type=Path, help="the tabletop example, if it is learned already")
    args, example = parser.parse_args(), ROOT / "src" / "deixis" / "examples" / "tabletop"
    model = deixis.load(args.model) if args.model else deixis.learn(example)
    with tempfile.TemporaryDirectory() as folder:
        model.save(path := Path(folder, "tabletop.deixis"))
        with server(path, args.engine) as (port, pid):
            if "overhead" in args.only:
                overhead(model, port, pid)
            if "load" in args.only:
                header("Load", *COLUMNS)
                sustained(model, path, port, pid, args.seconds)
            if "audio" in args.only:
                header("Text", *COLUMNS)
                beside_audio(model, port)


if __name__ == "__main__":
    main()
