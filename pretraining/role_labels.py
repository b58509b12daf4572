"""Sentences with the roles that each word may have, for the role tagger to learn from.

Most sources mark only some roles, so a word's label is a set of them.
"""

from __future__ import annotations

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deixis.data.lattice import Word
from deixis.data.utterance import SPEECH
from deixis.lexicon.language import Language, load_language
from deixis.lexicon.lattices import words_of
from deixis.lexicon.senses import senses_of
from deixis.understanding.analysis.roles import Roles
from deixis.understanding.usage import is_question, opener, plain_words
from pretraining.cases import Case, Piece, Subject

COMMAS = 0.15  # the share of added pieces that a comma sets off; speech has none
ANY = frozenset(Roles._fields)
_ORDER = frozenset(["command", "value", "request"])
# For each kind of case, the roles of its plain words and of those that make it no command.
_UNMARKED = {
    "crowd": (frozenset(["command", "request", "aside"]), ANY),
    "unmarked": (_ORDER | {"aside", "qualifier"}, ANY),
    "example": (frozenset(["command", "request"]), ANY),
    "talk": (frozenset(["command", "value", "talk"]), frozenset(["talk"])),
    "overheard": (ANY, frozenset(["talk"])),
    "qualifier": (_ORDER, frozenset(["qualifier"])),
    "correction": (ANY - {"talk"}, ANY),
    "negated": (ANY, ANY),
    **dict.fromkeys(("thing", "action", "opposite", "link"), (_ORDER, _ORDER - {"request"})),
}
_COMMAND = (frozenset(["command"]), ANY)


class Labelled(NamedTuple):
    language: str
    words: tuple[Word, ...]
    labels: tuple[frozenset[str], ...]
    fold: int


def labelled(case: Case, code: str, fold: int) -> Labelled:
    language, kind = load_language(code), case.kind
    if kind == "chatter":  # an unrelated order or question is a command in some other project
        kind = "negated" if _asks(case, language) else "overheard"
    plain_roles, culprit_roles = _UNMARKED.get(kind, _COMMAND)
    if kind in ("crowd", "unmarked") and not _asks(case, language):
        plain_roles |= {"talk"}  # a dialogue's answers are statements too
    roles = {"plain": plain_roles, "culprit": culprit_roles}
    labels = [
        roles.get(piece.mark, frozenset([piece.mark]))
        for piece in case.pieces
        for _ in language.normaliser.words(piece.text)
    ]
    words = words_of(case.text, language.normaliser)
    if len(words) != len(labels):  # a mark ends inside a word
        return Labelled(code, (), (), fold)
    return Labelled(code, tuple(words), tuple(labels), fold)


def _asks(case: Case, language: Language) -> bool:
    """Whether it has the form of an order, a request or a question."""
    said = language.normaliser.words(case.text)
    plain = plain_words(said, language)
    verb = opener(said, language) and any(s.at[0] == 0 for s in senses_of(language).of(plain))
    wishes = any(end - start > 1 for start, end in language.idle.spans(said[:3]))
    return bool(verb or wishes or is_question(plain, language) or len(plain) < len(said))


def as_heard(case: Case) -> Case:
    """Without the capitals and punctuation that many recognisers leave out."""
    pieces = (p._replace(text=re.sub(r"[,.?!](?!\d)", "", p.text.lower())) for p in case.pieces)
    return replace(case, pieces=tuple(pieces))


def examples_of(subject: Subject) -> Iterator[Case]:
    """The project's own examples that are only speech."""
    for example in subject.project.examples:
        speech = example.utterance.inputs.get(SPEECH)
        if example.meaning and isinstance(speech, tuple) and len(speech) == 1:
            text, pieces, at = speech[0].value or "", list[Piece](), 0
            for mark in sorted(example.marks, key=lambda mark: mark.start):
                value = Piece(text[mark.start : mark.end], "value", mark.slot)
                pieces += [Piece(text[at : mark.start], "plain"), value]
                at = mark.end
            yield Case("example", (*pieces, Piece(text[at:], "plain")), example.meaning.intent)


def recombined(
    cases: Sequence[Case], hosts: Sequence[Case], count: int, rng: random.Random
) -> Iterator[Case]:
    """Commands with the asides, requests and qualifiers of other sentences, so that a role is
    learned apart from its subject. `hosts` are the commands."""
    asides = [piece for case in cases for piece in case.pieces if piece.mark == "aside"]
    qualified = [case.pieces[-1] for case in cases if case.kind == "qualifier"]
    qualified += [case.pieces[-2] for case in cases if case.kind == "qualifier" and case.pieces[1:]]
    qualifiers = [Piece(p.text, "qualifier") for p in qualified if p.mark == "culprit"]
    bare = [case for case in hosts if all(p.mark in ("plain", "value") for p in case.pieces)]
    for _ in range(count if asides and qualifiers else 0):
        host, roll = rng.choice(bare), rng.random()
        added = rng.choice(qualifiers if roll < 0.35 else asides)
        before = roll < 0.05 or roll > 0.75
        gap = Piece(", " if rng.random() < COMMAS else " ", "plain")
        own = [p._replace(text=p.text.rstrip(".?!")) for p in host.pieces]
        yield Case(host.kind, (added, gap, *own) if before else (*own, gap, added))
