"""`Model.export`."""

from __future__ import annotations

from deixis.data.errors import InputError
from deixis.formats.exports.arpa import write_arpa
from deixis.formats.exports.gbnf import write_gbnf
from deixis.formats.exports.jsgf import write_jsgf
from deixis.formats.exports.json_schema import write_json_schema
from deixis.formats.exports.spoken import Export, Spoken, Style
from deixis.formats.exports.srgs import write_srgs
from deixis.understanding.knowledge import Knowledge

_WRITERS = {"jsgf": write_jsgf, "srgs": write_srgs, "arpa": write_arpa, "gbnf": write_gbnf}


def export(knowledge: Knowledge, format: str, digits: bool) -> Export:
    if format == "json-schema":
        return write_json_schema(knowledge)
    if format not in _WRITERS:
        fix = f"Choose one of {', '.join(_WRITERS)} and json-schema"
        raise InputError(f"there is no format {format!r}", fix)
    style = Style(written=format == "gbnf", free=format != "jsgf", digits=digits)
    return _WRITERS[format](Spoken(knowledge, style))
