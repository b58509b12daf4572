"""Make the table of unit conversions that ships with Deixis, from Pint's definitions.

    python scripts/make_conversions.py

Pint takes far longer to load than a command takes to interpret, so only this script and the tests
use it. Run the script after adding a unit to `languages/units.toml`.
"""

from __future__ import annotations

import tomllib
from fractions import Fraction
from pathlib import Path

import pint

FOLDER = Path(__file__).parents[1] / "src" / "deixis" / "lexicon" / "languages"
HEADER = """\
# Written by scripts/make_conversions.py. An amount of a unit, times its factor and plus its offset,
# is that amount in the first unit of its kind.
"""


def main() -> None:
    registry = pint.UnitRegistry(non_int_type=Fraction)
    kinds = tomllib.loads((FOLDER / "units.toml").read_text(encoding="utf-8"))["kinds"]
    lines = [HEADER]
    for units in (own.split() for own in kinds.values() if " " in own):
        for unit in units:
            zero, one = (registry.Quantity(Fraction(n), unit).to(units[0]).m for n in (0, 1))
            lines.append(f'"{unit}" = ["{Fraction(one - zero)}", "{Fraction(zero)}"]')
    (FOLDER / "conversions.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
