"""People's own sentences from public corpora, and projects that are sampled from them.

They show what model-written projects cannot: how far a crowd's wordings stray from ten examples.
"""

from __future__ import annotations

import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from deixis.data.meaning import Json
from deixis.formats.sources import read_project
from pretraining.cases import Case, Piece, Subject

SOURCES = ("clinc150", "multidogo", "nlu++", "restaurants-8k", "seal-tools", "topv2")
# The sources with one intent for a sentence, and the sizes in intents of their narrow projects.
FEW = {"clinc150": (7,), "multidogo": (7, 7), "topv2": (7, 7, 7, 4, 4)}
# Turns of a dialogue, which are no commands on their own.
TURNS = (
    "confirmation",
    "rejection",
    "thankyou",
    "openinggreeting",
    "closinggreeting",
    "outofdomain",
)
EXAMPLES, TRIED, UNTAUGHT, OVERHEARD = 10, 150, 50, 45  # for an intent; the others for a project
FRAMES = 4  # how many times more a line with values is drawn, since it is new each time
JOINED = 0.35  # the share of overheard lines that go on with another
ARTICLES = ("a ", "a ", "the ", "some ", "another ", "")
LONGEST = 24  # words

Domains = dict[str, list[Case]]


def read_corpus(folder: Path, sources: Sequence[str] = SOURCES) -> Domains:
    domains: Domains = {}
    for source in sources:
        for text in (folder / f"{source}.jsonl").read_text(encoding="utf-8").splitlines():
            line = json.loads(text)
            if len(line["words"]) <= LONGEST:
                kind = "unmarked" if line["spans"] is None else "crowd"
                case = Case(
                    kind, tuple(_pieces(line["words"], line["spans"] or ())), line["intent"]
                )
                domains.setdefault(line["domain"], []).append(case)
    return domains


def _pieces(words: Sequence[str], spans: Sequence[tuple[int, int, str]]) -> Iterator[Piece]:
    at = 0
    for start, end, slot in sorted(spans):
        if start >= at:
            yield Piece(f" {' '.join(words[at:start])} ", "plain")
            yield Piece(" ".join(words[start:end]), "value", slot)
            at = end
    yield Piece(f" {' '.join(words[at:])}", "plain")


def overheard() -> list[str]:
    """Model-written talk, such as a clerk's replies. Each `_` is the place of any value."""
    return Path(__file__).with_name("overheard.txt").read_text(encoding="utf-8").splitlines()


def wishes_for(cases: Sequence[Case], count: int, rng: random.Random) -> Iterator[Case]:
    """Model-written orders with the values of these cases. They look like talk, and are not."""
    lines = Path(__file__).with_name("wishes.txt").read_text(encoding="utf-8").splitlines()
    values = [piece for case in cases for piece in case.pieces if piece.label]
    for line in rng.choices(lines, k=count):
        first, *rest = (Piece(part, "plain") for part in line.split("_"))
        said = ((Piece(rng.choice(ARTICLES), "plain"), rng.choice(values), part) for part in rest)
        yield Case("example", (first, *(piece for own in said for piece in own)))


def talk_about(
    cases: Sequence[Case], lines: Sequence[str], count: int, rng: random.Random
) -> Iterator[Case]:
    """Overheard lines with the values of these cases, so that talk is not told by its subject."""
    values = [piece for case in cases for piece in case.pieces if piece.label]
    usable = [line for line in lines if values or "_" not in line]
    for line in rng.choices(usable, [1 + FRAMES * ("_" in line) for line in usable], k=count):
        if rng.random() < JOINED:
            line += rng.choice([" ", " and ", " but "]) + rng.choice(usable)
        first, *rest = (Piece(part, "culprit") for part in line.split("_"))
        filled = (p for part in rest for p in (Piece(rng.choice(values).text, "plain"), part))
        yield Case("talk", (first, *filled))


def sampled_subjects(domains: Domains, talk: Sequence[str], rng: random.Random) -> list[Subject]:
    """Projects over these domains for each source: a wide one, and some of a few intents.
    The intents that a project is not taught give its sentences that are no command."""
    subjects = []
    for source in FEW:
        groups: dict[str, list[Case]] = {}
        for domain in sorted(name for name in domains if name.startswith(source)):
            for case in domains[domain]:
                if _is_command(case):
                    groups.setdefault(str(case.intent), []).append(case)
        intents = [name for name, cases in groups.items() if len(cases) >= 3 * EXAMPLES]
        for n, count in enumerate(
            (2 * len(intents) // 3, *FEW[source]) if len(intents) > 9 else ()
        ):
            taught = rng.sample(intents, count)
            examples, tried = [], []
            for intent in taught:
                drawn = rng.sample(
                    groups[intent], min(len(groups[intent]), EXAMPLES + TRIED // count)
                )
                examples += drawn[:EXAMPLES]
                tried += drawn[EXAMPLES:]
            others = [case for name in intents if name not in taught for case in groups[name]]
            tried += [Case("untaught", case.pieces) for case in rng.sample(others, UNTAUGHT)]
            tried += talk_about(examples, talk, OVERHEARD, rng)
            project = read_project(list({c.text: _example(c) for c in examples}.values()))
            subjects.append(Subject(f"{source}-{n}", project, tuple(tried)))
    return subjects


def _is_command(case: Case) -> bool:
    return case.intent is not None and case.intent not in TURNS and "unsupported" not in case.intent


def _example(case: Case) -> Json:
    values: dict[str, list[str]] = {}
    for piece in case.pieces:
        if piece.label:
            values.setdefault(piece.label, []).append(piece.text)
    slots = {slot: own if len(own) > 1 else own[0] for slot, own in values.items()}
    meaning = {"intent": case.intent, "slots": slots}
    return {"inputs": {"speech": " ".join(case.text.split())}, "meaning": meaning}
