"""Days that have a name, from a language's `holidays.toml`."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


class Holiday(NamedTuple):
    """`rule` is as the English file explains it."""

    rule: str

    def in_year(self, year: int) -> date | None:
        """None if countries that share the language keep it on different days."""
        origin, *steps = self.rule.split()
        if origin == "regional" or not date.min.year < year < date.max.year:
            return None
        day = easter(year) if origin == "easter" else date(year, *map(int, origin.split("-")))
        for step in steps:
            ahead = (_WEEKDAYS.index(step) - day.weekday()) % 7 if step.isalpha() else int(step)
            day += timedelta(days=ahead)
        return day


def easter(year: int) -> date:
    """Western Easter: the Sunday after the Gregorian calendar's Paschal full moon."""
    golden, century = year % 19 + 1, year // 100 + 1
    dropped_leap_days, moon_drift = 3 * century // 4 - 12, (8 * century + 5) // 25 - 5
    epact = (11 * golden + 20 + moon_drift - dropped_leap_days) % 30
    if epact == 24 or (epact == 25 and golden > 11):
        epact += 1
    full_moon = date(year, 3, 21) + timedelta(days=(23 - epact) % 30)
    return full_moon + timedelta(days=(6 - full_moon.weekday()) % 7 or 7)
