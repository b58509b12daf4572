"""What interpreting gives back: a meaning that may be acted on, or the reason there is none."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial as bound
from typing import Literal, NamedTuple, TypeAlias

from deixis.data.meaning import Frame, Json, Value, to_json
from deixis.data.utterance import Pending

Match: TypeAlias = Literal["exact", "repaired", "similar"]
RepairKind: TypeAlias = Literal[
    "filler", "politeness", "repeat", "correction", "extra", "stray", "missing", "sound",
    "join",
]  # fmt: skip
ReasonCode: TypeAlias = Literal[
    "out_of_scope", "negated", "not_a_command", "missing_value", "unknown_value", "out_of_range",
    "ambiguous", "needs_confirmation", "not_exact", "not_allowed", "cancelled", "expired",
    "unsure",
]  # fmt: skip
WordRole: TypeAlias = Literal[
    "request", "aside", "slip", "action", "thing", "value", "link", "qualifier", "talk",
]  # fmt: skip
Ambiguity: TypeAlias = Literal["lexical", "structural", "reference", "missing_value"]


TimeRelation: TypeAlias = Literal["sequential", "disjoint", "overlap", "contains"]
CooperationKind: TypeAlias = Literal[
    "complementary", "redundant", "concurrent", "equivalent", "specialised", "transfer",
]  # fmt: skip


class Fusion(NamedTuple):
    """How one element of a side stream went with the words."""

    cooperation: CooperationKind
    time: TimeRelation | None
    modality: str
    element: str
    words: str
    slot: str | None


class Repair(NamedTuple):
    """Words that were skipped, replaced or supplied on the way to a meaning."""

    kind: RepairKind
    heard: str = ""
    read: str = ""


class Phrase(NamedTuple):
    """Neighbouring words of one role, in the account of an utterance."""

    words: str
    role: WordRole
    explained: bool = True
    by: str | None = None  # the slot that took them, or the examples' word that they stand for


class Tree(NamedTuple):
    """A node of a parse tree. A leaf has no children, and its label is the words."""

    label: str
    children: tuple[Tree, ...] = ()
    slot: str | None = None  # the slot that this node fills
    mod: str | None = None  # a leaf's modality

    def to_dict(self) -> Json:
        below = {"children": [c.to_dict() for c in self.children]} if self.children else {}
        attributes = {k: v for k, v in (("slot", self.slot), ("mod", self.mod)) if v}
        return {"label": self.label, **attributes, **below}


@dataclass(frozen=True, slots=True)
class Reason:
    code: ReasonCode
    text: str
    slot: str | None = None
    ambiguity: Ambiguity | None = None

    def to_dict(self) -> Json:
        details = {k: v for k, v in (("slot", self.slot), ("ambiguity", self.ambiguity)) if v}
        return {"code": self.code, **details, "text": self.text}


@dataclass(frozen=True, slots=True)
class Choice:
    """A possible answer to a question: how to say it, and the value or meaning it stands for."""

    text: str
    value: Value


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    choices: tuple[Choice, ...]
    pending: Pending

    def to_dict(self) -> Json:
        pending = {
            "kind": self.pending.kind,
            "meanings": [meaning.to_dict() for meaning in self.pending.meanings],
            "slot": self.pending.slot,
            "expires": self.pending.expires,
            "unsure": self.pending.unsure,
            "options": to_json(self.pending.options),
            "amount": self.pending.amount,
            "hours": [list(group) for group in self.pending.hours],
        }
        choices = [{"text": c.text, "value": to_json(c.value)} for c in self.choices]
        return {"text": self.text, "choices": choices, "pending": pending}


@dataclass(frozen=True, slots=True)
class Reading:
    """A meaning that was considered and not chosen."""

    meaning: Frame
    confidence: float


@dataclass(frozen=True, slots=True)
class Result:
    """A `meaning` that is not None is complete. Otherwise `reason` says why there is none."""

    meaning: Frame | None
    confidence: float = 0.0
    match: Match | None = None
    transcript: str = ""
    reason: Reason | None = None
    partial: Frame | None = None
    question: Question | None = None
    alternatives: tuple[Reading, ...] = ()
    repairs: tuple[Repair, ...] = ()
    fusions: tuple[Fusion, ...] = ()
    id: str | int | None = None
    account: tuple[Phrase, ...] = ()
    drawn: Callable[[], Tree] | None = field(default=None, repr=False, compare=False)

    @property
    def tree(self) -> Tree | None:
        """The parse tree. It is built only when asked for."""
        return self.drawn and self.drawn()

    def __getstate__(self) -> list[object]:
        """The tree is drawn from the parser's own states, which are not for pickling."""
        tree = self.tree
        own = [getattr(self, f.name) for f in fields(self)]
        return [*own[:-1], tree and bound(Tree, *tree)]

    def to_dict(self) -> Json:
        return {
            "id": self.id,
            "meaning": self.meaning and self.meaning.to_dict(),
            "confidence": round(self.confidence, 4),
            "match": self.match,
            "transcript": self.transcript,
            "reason": self.reason and self.reason.to_dict(),
            "partial": self.partial and self.partial.to_dict(),
            "question": self.question and self.question.to_dict(),
            "alternatives": [
                {"meaning": a.meaning.to_dict(), "confidence": round(a.confidence, 4)}
                for a in self.alternatives
            ],
            "repairs": [repair._asdict() for repair in self.repairs],
            "fusions": [fusion._asdict() for fusion in self.fusions],
            "account": [phrase._asdict() for phrase in self.account],
        }
