"""What a person did, and the situation that they did it in."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from deixis.data.audio import Audio
from deixis.data.ink import Ink
from deixis.data.meaning import Frame, Scalar, Single, Value

SPEECH, HANDWRITING, GESTURE = "speech", "handwriting", "gesture"
CHOICE = "choice"  # the stream that answers a question by the index of one of its choices
POINTED_AT = (GESTURE, "sketch")  # modalities whose values are icons and drawings, not writing

Seconds: TypeAlias = float
Position: TypeAlias = tuple[float, float]
Role: TypeAlias = Literal[
    "verb", "noun", "adjective", "adverb", "determiner", "preposition", "pronoun", "deictic",
    "conjunction", "number", "interjection",
]  # fmt: skip
# Where a word came from, if that matters: a drawn shape, an unsure free reading, a reading that
# fits its sound or ink poorly, or no word at all.
WordKind: TypeAlias = Literal["", "shape", "guess", "doubtful", "pointer"]
Cooperation: TypeAlias = Literal["complementary", "redundant", "none"]


@dataclass(frozen=True, slots=True)
class Alternative:
    """Another reading of an element, or one hypothesis of an n-best list."""

    value: str
    confidence: float | None = None
    kind: WordKind = ""


@dataclass(frozen=True, slots=True)
class Element:
    """One unit of a stream: recognised words, a point, some strokes, or an entity that was hit."""

    value: str = ""
    start: Seconds | None = None
    end: Seconds | None = None
    confidence: float | None = None
    alternatives: tuple[Alternative, ...] = ()
    role: Role | None = None  # the author's choice, over the proposed one
    coop: Cooperation | None = None  # likewise
    point: Position | None = None
    strokes: Ink = ()
    entity: str | None = None
    kind: WordKind = ""
    loose: bool = False  # its strokes may be several shapes, words and taps


@dataclass(frozen=True, slots=True)
class NBest:
    """Whole hypotheses of an outside recogniser."""

    hypotheses: tuple[Alternative, ...]


@dataclass(frozen=True, slots=True)
class Link:
    """A word between two nodes of a word graph. Empty text is a pause."""

    source: int
    target: int
    text: str
    cost: float = 0.0  # a negative natural log of likelihood, scaled to compare with a posterior
    start: Seconds | None = None
    end: Seconds | None = None
    kind: WordKind = ""


@dataclass(frozen=True, slots=True)
class WordGraph:
    """A recogniser's lattice. Every link leads to a higher node, from 0 to the highest."""

    links: tuple[Link, ...]


@dataclass(frozen=True, slots=True)
class Track:
    """A gaze or a hovering pointer, as (x, y, t)."""

    samples: tuple[tuple[float, ...], ...]


@dataclass(frozen=True, slots=True)
class Raw:
    """Data for a recogniser of the application's own."""

    data: object


WordStream: TypeAlias = tuple[Element, ...] | NBest | WordGraph
Stream: TypeAlias = WordStream | Track | Raw | Audio


@dataclass(frozen=True, slots=True)
class ListValue:
    """An entry of a value list, and the other names that it is said by."""

    value: Scalar
    names: tuple[str, ...] = ()


class Entity(NamedTuple):
    """Something in the application that a command can refer to."""

    id: str
    type: str = ""
    names: tuple[str, ...] = ()
    attributes: Mapping[str, Scalar] = {}
    position: Position | None = None
    size: Position | None = None
    polygon: tuple[Position, ...] = ()
    salience: float | None = None


@dataclass(frozen=True, slots=True)
class Pending:
    """An open question, which the application hands back with the next utterance."""

    kind: Literal["value", "choice", "confirmation"]
    meanings: tuple[Frame, ...]  # the incomplete or unconfirmed meaning, or one for each choice
    slot: str | None = None  # the slot that a "value" question asks for
    expires: float = 0.0  # seconds since the Unix epoch
    unsure: float | None = None  # the meaning's confidence, if it will need a yes once it is whole
    options: tuple[Single, ...] = ()  # the values that a "value" question offers as its choices
    amount: float | None = None  # a number that was given for a duration, and still lacks its unit
    # Times as they were read from bare hours, in groups that move together. Another day may change
    # their half of the day.
    hours: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True, slots=True)
class Context:
    """The situation of one utterance."""

    entities: tuple[Entity, ...] = ()
    values: Mapping[str, tuple[ListValue, ...]] = field(default_factory=dict)
    history: tuple[Frame, ...] = ()
    now: datetime | None = None
    allowed: tuple[str, ...] | None = None
    expected: tuple[str, ...] = ()
    pending: Pending | None = None
    defaults: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Utterance:
    """One turn of input: a stream for each modality. Plain text is a stream of one element."""

    inputs: Mapping[str, Stream]
    context: Context = Context()
    id: str | int | None = None
    user: str | None = None
