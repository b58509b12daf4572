"""Settles the half of the day of a bare hour, where the moment of asking cannot.

With no day, "at seven" is the next such time. On another day that would depend on when it was said,
so the hours of the slot's examples decide, or else both times tie and the user is asked.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import time
from functools import lru_cache
from itertools import islice, product

from deixis.data.limits import MAX_CHARACTERS
from deixis.data.meaning import SEQUENCE, Frame, Single, singles
from deixis.data.utterance import Pending
from deixis.lexicon.language import Language
from deixis.lexicon.numbers import OpenHour
from deixis.lexicon.quantities import SOME_MOMENT, quantities
from deixis.lexicon.wording import time_words
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.decision.choice import Chosen
from deixis.understanding.decision.questions import MOST_CHOICES
from deixis.understanding.usage import Usage

# Hours. Examples at 7 and 9 am settle "at five" and "at eleven", but not "at two": one reading must
# be within a part of the day of some example, and the other at least as much further from all.
NEAR = 3
LONGEST_PERIOD = 8  # hours; a longer one that an answer closes is a question
FEWEST_EXAMPLES = 2  # one hour shows no habit
_EARLIER = MAX_CHARACTERS  # numbers the periods of an earlier turn, past any of this one


def with_hours_settled(
    chosen: Chosen, analysis: Analysis, usage: Mapping[str, Usage], pending: Pending | None = None
) -> Chosen:
    """The times of a `pending` meaning stay as they are, unless they were bare hours and this
    answer changes their day."""
    matches = [m for s in analysis.streams.values() for own in s.matches for m in own]
    fixed: set[Single] = {m.value for m in matches if m.source == "time" and not m.hour}
    earlier = {value for m in (pending.meanings if pending else ()) for _, value in _fills(m)}
    hours = {m.value: m.hour for m in matches if m.hour and m.value not in fixed | earlier}
    best, held = chosen.best, {value for _, value in _fills(chosen.best.meaning)}
    reopened = _reopened(pending.hours, (held & earlier) - fixed) if pending else {}
    if not hours and not reopened:
        return chosen
    hours = {value: hour for value, hour in hours.items() if value not in reopened} | reopened
    settler = _Settler(hours, analysis, usage, (held & earlier) - hours.keys())
    as_read: dict[Single, Single] = {hour.rival: value for value, hour in reopened.items()}

    def readings(meaning: Frame) -> list[Frame]:
        found = settler.readings(settler.with_times(meaning, as_read))
        same_day = pending and settler.days(meaning) == settler.days(pending.meanings[0])
        return [meaning] if same_day and hours == reopened and len(found) == 1 else found

    first, *ties = (own for meaning in (best.meaning, *chosen.ties) for own in readings(meaning))
    others = [(readings(meaning)[0], chance) for meaning, chance in chosen.others]
    groups: dict[object, list[str]] = {}
    for value, hour in hours.items():
        if value in held or value in reopened:
            groups.setdefault(value if hour.period < 0 else hour.period, []).append(str(value))
    best = replace(best, bound=best.bound._replace(meaning=first))
    bare = tuple(map(tuple, groups.values()))
    return chosen._replace(best=best, ties=ties, others=others, hours=bare)


def undisputed(
    hours: Sequence[tuple[str, ...]], meanings: Sequence[Frame]
) -> tuple[tuple[str, ...], ...]:
    """The groups that a question about these meanings leaves open: its answer fixes the others."""
    held = [{value for _, value in _fills(meaning)} for meaning in meanings]
    return tuple(group for group in hours if len({group[0] in own for own in held}) == 1)


def _reopened(groups: Sequence[Sequence[str]], kept: set[Single]) -> dict[Single, OpenHour]:
    """Those groups that the answer left as they were, in one half of the day or the other."""
    found: dict[Single, OpenHour] = {}
    for number, group in enumerate(groups):
        rivals = {
            value: f"{(int(hour) + 12) % 24:02}{value[2:]}"
            for value in group
            if (hour := _hour(value)) is not None
        }
        if all(value in kept or rival in kept for value, rival in rivals.items()):
            found |= {v: OpenHour(rival, _EARLIER + number) for v, rival in rivals.items()}
    return found


def by_half_of_day(
    keys: Sequence[str], meanings: Sequence[Frame], language: Language
) -> list[Frame]:
    """Of meanings that differ in a time, those that "pm" or "six in the morning" picks."""
    rows = [[value for _, value in _fills(meaning)] for meaning in meanings]
    differing = next((own for own in zip(*rows, strict=False) if len(set(own)) > 1), ())
    if not differing or None in map(_hour, differing):
        return []
    tables, words = time_words(language.code), tuple(keys)
    said = [q for q in quantities(words, language.code, ["time"], SOME_MOMENT) if not q.hour]
    for at, word in enumerate(words):
        if whole := next((q for q in said if (q.start, q.end) == (at, len(words))), None):
            return [m for m, row in zip(meanings, rows, strict=True) if whole.value in row]
        part = tables.meridiems.match(words, at) or tables.day_parts.match(words, at)
        if part and part[1] == len(words):
            return [
                m for m, own in zip(meanings, differing, strict=True) if _is_within(own, part[0])
            ]
        if word not in language.roles:
            break
    return []


class _Settler:
    def __init__(
        self,
        hours: Mapping[Single, OpenHour],
        analysis: Analysis,
        usage: Mapping[str, Usage],
        kept: Collection[Single],
    ) -> None:
        self._kept = kept  # values that earlier turns gave, and that stay
        self._hours, self._usage, self._now = hours, usage, analysis.situation.now
        self._schema, self._code = analysis.vocabulary.schema, analysis.vocabulary.language.code
        self._keys = tuple(word.key for word in analysis.words)

    def readings(self, meaning: Frame) -> list[Frame]:
        if meaning.intent != SEQUENCE:
            return self._of_command(meaning)
        ways = islice(product(*map(self._of_command, meaning.commands)), MOST_CHOICES)
        return [Frame(SEQUENCE, dict.fromkeys(meaning.slots, commands)) for commands in ways]

    def _of_command(self, command: Frame) -> list[Frame]:
        groups: dict[object, list[tuple[str, Single]]] = {}
        for slot, value in _fills(command):
            if self._has_type(slot, "time") and (hour := self._hours.get(value)):
                groups.setdefault(value if hour.period < 0 else hour.period, []).append(
                    (slot, value)
                )
        ways = product(*(self._options(command, group) for group in groups.values()))
        return [
            self.with_times(command, {old: new for option in way for old, new in option.items()})
            for way in islice(ways, MOST_CHOICES)
        ]

    def _options(
        self, command: Frame, group: Sequence[tuple[str, Single]]
    ) -> list[dict[Single, Single]]:
        """What may stand for each of some times that move together."""
        first = group[0][1]
        as_read = {value: value for _, value in group}
        turned: dict[Single, Single] = {value: self._hours[value].rival for _, value in group}
        if len(group) == 1 and (lengths := self._lengths(command, *group[0])):
            both = sorted([as_read, turned], key=lambda option: str(option[first]))
            return [own for own in both if 0 < lengths[own[first]] <= LONGEST_PERIOD] or both
        twelve_hour = time_words(self._code).twelve_hour
        if twelve_hour and not self._hours[first].doubtful and self._is_next(command, first):
            return [as_read]
        fitting = {self._habit(command.intent, slot, value) for slot, value in group} - {None}
        if not twelve_hour and False not in fitting:
            return [as_read]  # the language's clock holds, unless the examples speak against it
        usual = as_read if True in fitting else turned
        if twelve_hour and len(fitting) == 1 and not self._gainsaid(usual[first]):
            return [usual]
        return sorted([as_read, turned], key=lambda option: str(option[first]))

    def _lengths(self, command: Frame, slot: str, value: Single) -> dict[Single, float]:
        """The hours of the period that each reading makes with a time from an earlier turn. The
        examples show which of the two slots comes first."""
        bounds = [
            (s, v) for s, v in _fills(command) if v in self._kept and self._has_type(s, "time")
        ]
        if len(bounds) != 1 or (bound := _hour(bounds[0][1])) is None:
            return {}
        orders = ([name for name, _ in t.blanks] for t in self._usage[command.intent].templates)
        order = next((own for own in orders if {slot, bounds[0][0]} <= set(own)), None)
        if order is None:
            return {}
        sign = 1 if order.index(bounds[0][0]) < order.index(slot) else -1
        readings = (value, self._hours[value].rival)
        return {own: sign * ((_hour(own) or 0) - bound) % 24 for own in readings}

    def _gainsaid(self, value: Single) -> bool:
        """Whether a part of the day, anywhere in the sentence, leaves this time out."""
        parts = (
            time_words(self._code).day_parts.match(self._keys, at) for at in range(len(self._keys))
        )
        return any(part and not _is_within(value, part[0]) for part in parts)

    def _is_next(self, command: Frame, value: Single) -> bool:
        """Whether the command is for the coming hours, so that the next such time is meant."""
        for frame in command.frames():
            signature = self._schema.intents.get(frame.intent)
            for name, slot in signature.slots.items() if signature else ():
                if slot.required and name not in frame.slots and self._is_for_days(name):
                    return False  # the day is yet to be asked for
        today = self._now.date().isoformat()
        days = self.days(command)
        return not days or (days == {today} and str(value) > f"{self._now:%H:%M}")

    def days(self, meaning: Frame) -> set[Single]:
        return {day for slot, own in _fills(meaning) if (day := self._day(slot, own))}

    def _day(self, slot: str, value: Single) -> Single | None:
        """The date or the recurrence that a value is. A list's "Monday" is one too."""
        if self._is_for_days(slot) or not isinstance(value, str):
            return value if isinstance(value, str) else None
        words = value.casefold().split()
        found = quantities(words, self._code, ["date", "recurrence"], self._now)
        return next((q.value for q in found if q.end - q.start == len(words) and not q.weak), None)

    def _habit(self, intent: str, slot: str, value: Single) -> bool | None:
        """Whether the examples are near the time or near its rival; None if that is not clear."""
        own = _example_hours(self._usage[intent], slot, self._code)
        hour = _hour(value)
        if len(own) < FEWEST_EXAMPLES or hour is None:
            return None
        near, far = (min(_apart(h, other) for other in own) for h in (hour, hour + 12))
        return near < far if min(near, far) <= NEAR <= abs(near - far) else None

    def with_times(self, frame: Frame, times: Mapping[Single, Single]) -> Frame:
        def changed(slot: str, value: Single) -> Single:
            if isinstance(value, Frame):
                return self.with_times(value, times)
            return times.get(value, value) if self._has_type(slot, "time") else value

        slots = dict(frame.slots)
        for name, old in frame.slots.items():
            new = tuple(changed(name, value) for value in singles(old))
            slots[name] = new if isinstance(old, tuple) else new[0]
        return Frame(frame.intent, slots)

    def _has_type(self, slot: str, kind: str) -> bool:
        return slot in self._schema.sources and kind in self._schema.sources[slot].types

    def _is_for_days(self, slot: str) -> bool:
        return self._has_type(slot, "date") or self._has_type(slot, "recurrence")


def _fills(meaning: Frame) -> Iterable[tuple[str, Single]]:
    return (fill for frame in meaning.frames() for fill in frame.fills())


@lru_cache(maxsize=256)
def _example_hours(usage: Usage, slot: str, language: str) -> tuple[float, ...]:
    """Of the examples that leave no doubt. "In an hour" says nothing of a habit."""
    twelve_hour, found = time_words(language).twelve_hour, []
    moments = (SOME_MOMENT, SOME_MOMENT.replace(minute=1))
    for template in usage.templates:
        for words in (said.split() for name, said in template.blanks if name == slot):
            one, other = (quantities(words, language, ["time"], now)[:1] for now in moments)
            if one and one == other and not (twelve_hour and one[0].hour):
                found.append(_hour(one[0].value))
    return tuple(hour for hour in found if hour is not None)


def _hour(value: Single) -> float | None:
    try:
        read = time.fromisoformat(value) if isinstance(value, str) and ":" in value else None
    except ValueError:
        return None
    return None if read is None else read.hour + read.minute / 60


def _is_within(value: Single, first_hour: int) -> bool:
    """Whether a time is in the twelve hours that a part of the day allows."""
    hour = _hour(value)
    return hour is not None and (hour - first_hour) % 24 < 12


def _apart(hour: float, other: float) -> float:
    return min((hour - other) % 24, (other - hour) % 24)
