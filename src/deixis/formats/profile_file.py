"""Users' profiles, one JSON file each, in a folder of the application's choosing."""

from __future__ import annotations

import json
from dataclasses import asdict
from hashlib import sha256
from os import PathLike
from pathlib import Path

from deixis.data.errors import InputError, Place
from deixis.data.profile import Correction, Profile
from deixis.formats.atomic import write_atomically
from deixis.formats.files import read_text
from deixis.formats.ink import read_strokes
from deixis.formats.json_text import parse_json
from deixis.formats.shapes import Trail, as_fraction, as_list, as_mapping, as_number, as_text, fault

FORMAT = 1


class Profiles:
    """Nothing is written until `save` is called. A file is named by a hash of its user's name."""

    def __init__(self, folder: str | PathLike[str]) -> None:
        self._folder = Path(folder)

    def _path(self, user: str) -> Path:
        digest = sha256(user.encode("utf-8", "surrogatepass")).hexdigest()
        return self._folder / f"{digest[:32]}.json"

    def load(self, user: str) -> Profile:
        """The user's profile; an empty one if none is stored."""
        path = self._path(user)
        if not path.exists():
            return Profile(user)
        try:
            return _profile(user, parse_json(read_text(path), str(path)))
        except InputError as error:
            raise error.at(Place(str(path))) from None

    def save(self, profile: Profile) -> None:
        """Whole or not at all, and readable by its owner alone."""
        corrections = [asdict(correction) for correction in profile.corrections]
        data = {
            "format": FORMAT,
            "user": profile.user,
            "last_id": profile.last_id,
            "corrections": corrections,
        }
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._path(profile.user), json.dumps(data).encode(), private=True)
        except OSError as error:
            problem = f"the profile cannot be written ({error.strerror})"
            raise InputError(
                problem, "Name a folder that can be written to", Place(str(self._folder))
            ) from None

    def delete(self, user: str) -> None:
        self._path(user).unlink(missing_ok=True)


def _profile(user: str, data: object) -> Profile:
    record = as_mapping(data, ())
    if as_number(record.get("format"), ("format",)) > FORMAT:
        raise InputError("the profile was written by a newer Deixis", "Upgrade Deixis")
    listed = enumerate(as_list(record.get("corrections"), ("corrections",)))
    corrections = tuple(_correction(own, ("corrections", n)) for n, own in listed)
    return Profile(user, corrections, int(as_number(record.get("last_id"), ("last_id",))))


def _correction(data: object, trail: Trail) -> Correction:
    record = as_mapping(data, trail)

    def pairs(key: str) -> list[tuple[str, object]]:
        rows = [as_list(row, (*trail, key)) for row in as_list(record.get(key), (*trail, key))]
        if any(len(row) != 2 for row in rows):
            raise fault((*trail, key), "is damaged", "Delete the profile")
        return [(as_text(name, (*trail, key)), own) for name, own in rows]

    return Correction(
        int(as_number(record.get("id"), (*trail, "id"))),
        tuple((name, read_strokes(ink, (*trail, "shapes"))) for name, ink in pairs("shapes")),
        tuple((name, as_fraction(score, (*trail, "scores"))) for name, score in pairs("scores")),
        tuple(
            as_number(lag, (*trail, "lags"))
            for lag in as_list(record.get("lags"), (*trail, "lags"))
        ),
    )
