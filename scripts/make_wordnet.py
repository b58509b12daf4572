"""Make the WordNet extract that ships with Deixis, and the licence notice beside it.

    python scripts/make_wordnet.py "$(dirname "$(dpkg -L wordnet-base | grep data.noun)")"

The input is WordNet 3.0, from Debian's `wordnet-base`. `deixis.lexicon.wordnet` gives the format.
"""

from __future__ import annotations

import argparse
import re
import struct
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

from deixis.lexicon.wordnet import NAME_FLAG

TARGET = Path(__file__).parents[1] / "src/deixis/lexicon/languages/en/wordnet"
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KEY_TYPES = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# First senses alone mislead ("call" is "name"), and all of them make most verbs alike.
SENSES_KEPT = {"n": 3, "v": 5, "a": 3, "r": 2}
RARITY = 40  # a sense is dropped if the word's commonest was met this many times as often

Key: TypeAlias = tuple[str, str]  # a synset's part of speech and offset


class Synset(NamedTuple):
    category: int
    words: list[str]
    parent: Key | None
    opposites: list[tuple[Key, int, int]]  # the other synset; the word's number here and there


def is_word(lemma: str) -> bool:
    return re.fullmatch("[a-z]+", lemma) is not None


def records(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            yield line.partition("|")[0].split()


def read_synset(fields: list[str]) -> Synset:
    words_end = 4 + 2 * int(fields[3], 16)
    words = [word.partition("(")[0].lower() for word in fields[4:words_end:2]]
    category, parent, opposites = int(fields[1]), None, []
    for at in range(words_end + 1, words_end + 1 + 4 * int(fields[words_end]), 4):
        symbol, offset, part, ends = fields[at : at + 4]
        target = (part.replace("s", "a"), offset)
        # Adjectives have no hierarchy, so a satellite hangs from the head of its cluster.
        if symbol in ("@", "@i") or (symbol == "&" and fields[2] == "s"):
            parent = parent or target
        if symbol == "@i":
            category |= NAME_FLAG
        if symbol == "!":
            opposites.append((target, int(ends[:2], 16) - 1, int(ends[2:], 16) - 1))
    return Synset(category, words, parent, opposites)


def common_senses(source: Path) -> dict[str, list[tuple[int, Key]]]:
    """Each single word's commonest senses, with their counts in the tagged corpus."""
    counts = {}
    for sense_key, number, count in records(source / "cntlist.rev"):
        lemma, _, kind = sense_key.partition("%")
        counts[lemma, SENSE_KEY_TYPES[kind[0]], int(number)] = int(count)
    senses = defaultdict(list)
    for part, name in FILES.items():
        for lemma, _, total, *rest in records(source / f"index.{name}"):
            for rank, offset in enumerate(rest[-int(total) :][: SENSES_KEPT[part]], 1):
                senses[lemma].append((counts.get((lemma, part, rank), 0), rank, (part, offset)))
    kept = {}
    for lemma in sorted(filter(is_word, senses)):
        ranked = sorted(senses[lemma], key=lambda sense: (-sense[0], sense[1]))
        floor = ranked[0][0] / RARITY
        kept[lemma] = [(n, key) for n, rank, key in ranked if rank == 1 or n + 1 > floor]
    return kept


def with_ancestors(keys: Iterable[Key], synsets: dict[Key, Synset]) -> list[Key]:
    found: set[Key] = set()
    for start in keys:
        key: Key | None = start
        while key and key not in found:
            found.add(key)
            key = synsets[key].parent
    return sorted(found)


def table(pairs: Iterable[tuple[object, object]]) -> bytes:
    return "\n".join(sorted({f"{key} {value}" for key, value in pairs})).encode()


def integers(values: list[int]) -> bytes:
    return struct.pack(f"<{len(values)}I", *values)


def extract(source: Path) -> bytes:
    synsets = {
        (part, fields[0]): read_synset(fields)
        for part, name in FILES.items()
        for fields in records(source / f"data.{name}")
    }
    senses = common_senses(source)
    flat = [sense for ranked in senses.values() for sense in ranked]
    keys = with_ancestors((key for _, key in flat), synsets)
    ids = {key: number for number, key in enumerate(keys)}
    links = [(key, *link) for key, synset in synsets.items() for link in synset.opposites]
    antonyms = [(synsets[a].words[i], synsets[b].words[j]) for a, b, i, j in links]
    antonyms = [pair for pair in antonyms if all(map(is_word, pair))]
    opposed = [(ids[a], ids[b]) for a, b, _, _ in links if a in ids and b in ids]
    irregular = [
        (form, f"{name}:{base}")
        for name in FILES.values()
        for form, *bases in records(source / f"{name}.exc")
        for base in bases
        if is_word(form) and base in senses
    ]
    sections = [
        "\n".join(senses).encode(),
        bytes(map(len, senses.values())),
        integers([ids[key] for _, key in flat]),
        bytes(min(count, 255) for count, _ in flat),
        bytes(synsets[key].category for key in keys),
        integers([ids[synsets[key].parent or key] for key in keys]),
        table([*antonyms, *((b, a) for a, b in antonyms)]),
        table([*opposed, *((b, a) for a, b in opposed)]),
        table(irregular),
    ]
    return zlib.compress(b"".join(integers([len(part)]) + part for part in sections), 9)


def licence(source: Path) -> str:
    """The notice that opens each of WordNet's files, less its line numbers."""
    lines = (source / "data.verb").read_text(encoding="utf-8").splitlines()
    return "".join(" ".join(line.split()[1:]) + "\n" for line in lines if line.startswith(" "))


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the WordNet extract.")
    parser.add_argument("source", type=Path, help="the folder that holds data.noun")
    source = parser.parse_args().source
    (TARGET / "extract.bin").write_bytes(extract(source))
    (TARGET / "LICENSE").write_text(licence(source), encoding="utf-8")


if __name__ == "__main__":
    main()
