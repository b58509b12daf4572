"""The model file: a zip archive of JSON, text and arrays. It holds no code, and is never unpacked
onto the disk. The same knowledge gives the same bytes."""

from __future__ import annotations

import io
import json
import math
import os
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, fields, replace
from functools import cache
from pathlib import Path
from tokenize import TokenError
from typing import TYPE_CHECKING, Any

from deixis.data.errors import DeixisError, ModelError, Place
from deixis.data.limits import MAX_LINE_BYTES, MAX_MODEL_BYTES, MAX_MODEL_RATIO
from deixis.data.meaning import Json, singles, to_json
from deixis.data.schema import Schema, Signature, Slot, Source
from deixis.formats.atomic import write_atomically
from deixis.formats.contexts import read_context
from deixis.formats.ink import read_strokes
from deixis.formats.meanings import read_meaning, read_value
from deixis.formats.model_checks import check_knowledge
from deixis.formats.writing import entity_json
from deixis.grammar.notation import read_grammar, write_grammar
from deixis.lexicon.catalogue import Catalogue
from deixis.lexicon.language import EncoderChoice, load_language
from deixis.understanding.knowledge import Knowledge, Said
from deixis.understanding.usage import Template

if TYPE_CHECKING:
    from deixis.understanding.tagging.scorers import Scorers

FORMAT = 2
BUNDLED_NAME = "model.deixis"  # in a bundle's folder
_AGAIN = "Copy the file again, or make it anew with `deixis learn`"


def save_model(knowledge: Knowledge, path: Path) -> None:
    from deixis.formats.scorer_members import scorer_members

    scorers = knowledge.scorers()
    members = {
        "model.json": _dumped(_head(knowledge)),
        "grammar.txt": write_grammar(knowledge.grammar).encode("utf-8", "surrogatepass"),
        "values.json": _dumped(
            {f.name: getattr(knowledge.catalogue, f.name) for f in fields(Catalogue)}
        ),
        "examples.json": _dumped(_examples(knowledge)),
        **(scorer_members(scorers) if scorers else {}),
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, whenever it is written
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(
                entry, content, None if name.endswith(".npy") else zipfile.ZIP_DEFLATED
            )
    try:
        write_atomically(path, buffer.getvalue())
    except OSError as error:
        problem = f"the model cannot be written ({error.strerror})"
        raise ModelError(
            problem, "Name a file in a folder that exists and can be written to", Place(str(path))
        ) from None


def load_model(path: Path) -> Knowledge:
    """`path` is a model file, or a bundle's folder."""
    if os.path.isfile(path / BUNDLED_NAME):  # noqa: PTH113 - Path's own raises for a bad name
        return replace(load_model(path / BUNDLED_NAME), bundle=path.resolve())
    place = Place(str(path))
    try:
        with path.open("rb") as file, _reading(place):
            members = _members(zipfile.ZipFile(file), os.fstat(file.fileno()).st_size, place)
    except OSError as error:
        raise ModelError(
            f"the model cannot be read ({error.strerror})",
            "Check the path, or make the model with `deixis learn`",
            place,
        ) from None

    @cache
    def scorers() -> Scorers | None:
        from deixis.formats.scorer_members import read_scorers

        with _reading(place):
            return read_scorers(members, knowledge.schema)

    with _reading(place):
        head = _parsed(members["model.json"])
        if head["format"] > FORMAT:
            problem = f"the model has format {head['format']}, and this Deixis reads up to {FORMAT}"
            raise ModelError(
                problem, "Upgrade Deixis, or learn the model again with this version", place
            )
        knowledge = _knowledge(head, members, scorers, place)
        check_knowledge(knowledge)
        if head["format"] == 1:
            from deixis.formats.model_migration import from_format_1

            knowledge = from_format_1(knowledge, trained="scorers.json" in members)
    return knowledge


@contextmanager
def _reading(place: Place) -> Iterator[None]:
    try:
        yield
    except ModelError:
        raise
    except (
        zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError,
        AttributeError, RuntimeError, ArithmeticError, SyntaxError, TokenError, DeixisError,
    ) as error:  # fmt: skip
        raise ModelError(
            "this is not a model file, or it is damaged or cut short", _AGAIN, place
        ) from error


def _members(archive: zipfile.ZipFile, size: int, place: Place) -> dict[str, bytes]:
    """All are read at once, so that every checksum is tested and the file may then be replaced."""
    most = min(MAX_MODEL_BYTES, max(MAX_LINE_BYTES, MAX_MODEL_RATIO * size))
    if sum(entry.file_size for entry in archive.infolist()) > most:
        raise ModelError(f"the model unpacks to more than {most >> 20} MB", _AGAIN, place)
    members = {}
    for entry in archive.infolist():
        # zipfile keeps to a stated size only for these methods, and only if it is asked for one.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("another method of compression")
        with archive.open(entry) as member:
            members[entry.filename] = member.read(entry.file_size + 1)
    return members


def _parsed(content: bytes) -> Any:
    def finite(text: str) -> float:
        if not math.isfinite(number := float(text)):
            raise ValueError("a number is not finite")
        return number

    return json.loads(content, parse_float=finite, parse_constant=finite)


def _dumped(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), allow_nan=False).encode()


def _head(knowledge: Knowledge) -> Json:
    schema = asdict(knowledge.schema)
    for intent, signature in knowledge.schema.intents.items():
        for name, slot in signature.slots.items():
            default = None if slot.default is None else to_json(slot.default)
            schema["intents"][intent]["slots"][name]["default"] = default
    return {
        "format": FORMAT,
        "language": knowledge.language,
        "encoder": knowledge.encoder and {"name": knowledge.encoder.repository},
        **schema,
    }


def _examples(knowledge: Knowledge) -> Json:
    return {
        "templates": knowledge.templates,
        "shapes": knowledge.shapes,
        "pronunciations": knowledge.pronunciations,
        "taught": {key: meaning and meaning.to_dict() for key, meaning in knowledge.taught.items()},
        "said": [
            (*s[:3], to_json(s.value), s.times, s.entity and entity_json(s.entity))
            for s in knowledge.said
        ],
    }


def _knowledge(head: Json, members: Mapping[str, bytes], scorers: Any, place: Place) -> Knowledge:
    examples = _parsed(members["examples.json"])
    intents = {
        intent: Signature(
            **{**own, "slots": {name: _slot(slot) for name, slot in own["slots"].items()}}
        )
        for intent, own in head["intents"].items()
    }
    sources = {name: Source(**_tupled(source)) for name, source in head["sources"].items()}
    catalogue = Catalogue(**_parsed(members["values.json"]))
    return Knowledge(
        language=head["language"],
        schema=Schema(intents, sources),
        grammar=read_grammar(members["grammar.txt"].decode("utf-8", "surrogatepass"), place),
        catalogue=catalogue,
        templates=[_template(*row) for row in examples["templates"]],
        taught={
            key: meaning and read_meaning(meaning) for key, meaning in examples["taught"].items()
        },
        said=[_said(*row) for row in examples["said"]],
        shapes=[(str(label), read_strokes(ink, ())) for label, ink in examples["shapes"]],
        pronunciations={
            word: tuple(map(str, ways)) for word, ways in examples["pronunciations"].items()
        },
        scorers=scorers,
        encoder=_encoder(head, place),
    )


def _encoder(head: Json, place: Place) -> EncoderChoice | None:
    """Only the encoder that Deixis itself names, so that a stranger's file starts no download."""
    own = load_language(head["language"]).encoder
    if head["encoder"] and head["encoder"]["name"] != own.repository:
        raise ModelError(
            "the model needs a text encoder that this Deixis does not use", _AGAIN, place
        )
    return own if head["encoder"] else None


def _tupled(record: Json) -> Json:
    return {
        name: tuple(value) if isinstance(value, list) else value for name, value in record.items()
    }


def _slot(record: Json) -> Slot:
    default = None if record["default"] is None else read_value(record["default"])
    return Slot(**{**_tupled(record), "default": default})


def _template(
    intent: str, words: list[str], parts: list[str], said: Any = (), implied: Any = ()
) -> Template:
    return Template(intent, tuple(words), tuple(parts), tuple(said), tuple(map(tuple, implied)))


def _said(slot: str, mod: str, text: str, value: object, count: int, entity: object) -> Said:
    entities = read_context({"entities": [entity]}).entities if entity else (None,)
    return Said(slot, mod, text, singles(read_value(value))[0], count, entities[0])
