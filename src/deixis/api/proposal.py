"""What learning would make of one example: its roles, its cooperation links and its linear
sentence (D'Ulizia 2009, section 7.4), for an author to accept or change."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from deixis.data.meaning import Json
from deixis.data.project import Example, Project
from deixis.data.utterance import Cooperation, Role
from deixis.grammar.rules import Terminal
from deixis.learning.aligned import Aligned
from deixis.learning.alignment import align
from deixis.learning.anchors import Link, link_all, roles
from deixis.learning.inference import infer_schema
from deixis.learning.linear import sentence_of
from deixis.learning.marks import Marks
from deixis.learning.sentences import Nested, Sentence
from deixis.lexicon.language import Language, load_language
from deixis.lexicon.numbers import numbers


@dataclass(frozen=True, slots=True)
class Tie:
    """The pieces `start` to `end` of a side stream, and those of the leading stream that they go
    with. A piece is what stands between spaces."""

    mod: str
    start: int
    end: int
    lead_start: int
    lead_end: int
    coop: Cooperation


@dataclass(frozen=True, slots=True)
class Part:
    """A word of the linear sentence, or the words of one value."""

    text: str
    mod: str
    slot: str | None = None


@dataclass(frozen=True, slots=True)
class Proposal:
    lead: str
    roles: Mapping[str, Mapping[int, Role]]  # of each stream's pieces
    numbers: Mapping[str, Mapping[str, object]]  # by "start-end", the pieces that say a number
    ties: Sequence[Tie]
    linear: Sequence[Part]

    def to_dict(self) -> Json:
        return asdict(self)


def propose(example: Example, project: Project) -> Proposal:
    """For an example of elements that has a meaning. The project's other multimodal examples
    settle the links that no times do."""
    language = load_language(project.language)
    others = [e for e in project.examples if e.meaning and len(e.utterance.inputs) > 1]
    examples = [*(others if len(example.utterance.inputs) > 1 else ()), example]
    marks = Marks(replace(project, examples=(*project.examples, example)), language)
    everything = align([marks.completed(own) for own in examples], project, language)
    aligned, links = everything[-1], link_all(everything, language)[-1]
    schema = infer_schema([aligned], replace(project, intents={}), language)
    sentence = sentence_of(aligned, links, schema, language)
    pieces = {mod: _pieces(aligned, mod, language) for mod in aligned.words}
    return Proposal(
        aligned.lead,
        {
            mod: dict(reversed(list(zip(own, roles(aligned, mod, language), strict=False))))
            for mod, own in pieces.items()
        },
        {mod: _numbers(aligned, mod, own, language) for mod, own in pieces.items()},
        [_tie(link, pieces, aligned.lead) for link in links],
        list(_parts(sentence)) if sentence else [],
    )


def _pieces(aligned: Aligned, mod: str, language: Language) -> list[int]:
    """The piece that each word is in: "e-mail" is one piece and two words."""
    stream = aligned.example.utterance.inputs.get(mod)
    texts = [t for e in stream for t in e.value.split()] if isinstance(stream, tuple) else []
    found = [n for n, text in enumerate(texts) for _ in language.normaliser.words(text)]
    return found + [len(texts)] * (len(aligned.words[mod]) - len(found))


def _numbers(
    aligned: Aligned, mod: str, pieces: list[int], language: Language
) -> dict[str, object]:
    found = numbers([word.key for word in aligned.words[mod]], language.code)
    return {f"{pieces[n.start]}-{pieces[n.end - 1] + 1}": n.value for n in found}


def _tie(link: Link, pieces: Mapping[str, list[int]], lead: str) -> Tie:
    own, leading = pieces[link.unit.mod], pieces[lead]
    phrase = (leading[link.start], leading[link.end - 1] + 1) if link.start < link.end else (0, 0)
    return Tie(link.unit.mod, own[link.unit.start], own[link.unit.end - 1] + 1, *phrase, link.coop)


def _parts(sentence: Sentence) -> Iterator[Part]:
    for part in sentence.parts:
        if isinstance(part, Nested):
            yield from _parts(part.sentence)
        elif isinstance(part, Terminal):
            yield Part(part.val, part.mod or "")
        else:
            yield Part(part.said, part.mod, part.slot)
