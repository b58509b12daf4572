"""Recorded sound, as a stream of an utterance."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Engine: TypeAlias = Literal["auto", "sphinx", "whisper"]

RATE = 16_000  # samples a second, as both speech engines hear them
# The sounds of English in ARPAbet, as the CMU dictionary and a project's pronunciations write them.
PHONES = (
    "AA", "AE", "AH", "AO", "AW", "AY", "B", "CH", "D", "DH", "EH", "ER", "EY", "F", "G", "HH",
    "IH", "IY", "JH", "K", "L", "M", "N", "NG", "OW", "OY", "P", "R", "S", "SH", "T", "TH", "UH",
    "UW", "V", "W", "Y", "Z", "ZH",
)  # fmt: skip


@dataclass(frozen=True, slots=True, eq=False)
class Audio:
    """`samples` has one value for each instant, or a row with one for each channel.

    They are floats from -1 to 1, or integers that use their type's range.
    """

    samples: ArrayLike = field(repr=False)
    rate: int = RATE
    start: float = 0.0  # the time of the first sample, on the utterance's clock
