"""Two times that bound a period, which settle each other's half of the day: "from 9 to 11 am"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from deixis.lexicon.durations import DAY, HOUR
from deixis.lexicon.wording import Wording

HALF_DAY = DAY // 2
# Beyond a working day, "from 7 am to 6" may as well move something to an hour earlier.
_LONGEST_SURE = 8 * HOUR


@dataclass(slots=True)
class Time:
    """One expression. It may begin at any of `starts` and stop at any of `ends`."""

    starts: list[int]
    ends: list[int]
    seconds: int | None  # after midnight; None if the words name no possible time
    open: bool = False  # whether it could also be twelve hours later
    weak: bool = False
    literal: bool = False  # said on the 24-hour clock, with no part of the day
    period: int = -1  # where its period begins, if the other bound is open too
    doubtful: bool = False  # open, and not to be taken as the next such time


def read_together(wording: Wording, found: list[Time]) -> None:
    """Settles what the links between the times allow."""
    for first, last in _pairs(wording, [time for time in found if time.seconds is not None]):
        assert first.seconds is not None and last.seconds is not None
        if not (first.open or last.open):
            continue
        begin, end = _as_said(first), _as_said(last)
        if (first.literal or last.literal) and begin < end:  # "from 8 to 21:00"
            first.seconds, last.seconds, first.open, last.open = begin, end, False, False
            continue
        length = (last.seconds - first.seconds) % HALF_DAY or HALF_DAY
        moving = wording.word(last.starts[0] - 1) in wording.tables.moving
        if moving and length > _LONGEST_SURE:
            first.doubtful, last.doubtful = first.open, last.open
            continue
        if last.open:
            last.seconds = (first.seconds + length) % DAY
        else:
            first.seconds = (last.seconds - length) % DAY
        if first.open and last.open:
            first.period = last.period = first.starts[0]
        else:
            first.open = last.open = False


def _as_said(time: Time) -> int:
    """With an open hour from 1 to 12."""
    assert time.seconds is not None
    return (time.seconds - HOUR) % HALF_DAY + HOUR if time.open else time.seconds


def _pairs(wording: Wording, found: list[Time]) -> Iterator[tuple[Time, Time]]:
    """Each beginning with its end, in whichever order they were said."""
    tables, at = wording.tables, 0
    while at + 1 < len(found):
        one, other = found[at], found[at + 1]
        before, link = (wording.link_before(time.starts[0]) for time in (one, other))
        gap = other.starts[0] - one.ends[-1]
        begins = before in tables.beginnings or gap <= 1
        if before in tables.endings and link in tables.beginnings:
            yield other, one
        elif (
            (link in tables.endings and (begins or not (one.weak or link in tables.moving)))
            or (before, link) == (wording.numerals.between, wording.numerals.conjunction)
            or (gap == 0 and other.starts[0] in wording.dashes)
        ):
            yield one, other
        else:
            at -= 1
        at += 2
