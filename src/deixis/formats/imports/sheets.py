"""The rows of CSV files and of workbooks."""

from __future__ import annotations

import csv
import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any, BinaryIO

from deixis.data.errors import DeixisError, InputError, Place
from deixis.data.limits import MAX_CELLS, MAX_IMPORT_BYTES
from deixis.formats.files import open_file
from deixis.recognition.speech.extras import require

Row = tuple[Place, list[str]]
DELIMITERS = ",;\t|"


def csv_rows(text: str, name: str, delimiter: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline="")
    reader, line = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 1
    try:
        for cells in reader:
            yield Place(name, line), [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        fix = 'Put the whole cell in double quotes, and double each " within it'
        raise InputError(f"the row is malformed ({error})", fix, Place(name, line)) from None


def workbook_sheets(name: str) -> dict[str, list[Row]]:
    openpyxl = require("openpyxl", "reading a workbook", "xlsx")
    require("defusedxml", "reading a workbook", "xlsx")  # with it, openpyxl refuses XML entities
    with open_file(name, name) as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # they are about styles and extensions
        try:
            _check_size(file, name)
            return dict(_sheets(openpyxl.load_workbook(file, read_only=True, data_only=True), name))
        except DeixisError:
            raise
        except Exception:  # openpyxl lets the errors of its zip and XML parsers through
            problem = "this is not a workbook that can be read"
            raise InputError(problem, "Save it again as .xlsx or as CSV", Place(name)) from None


def _check_size(file: BinaryIO, name: str) -> None:
    """zipfile never gives more of a member than its declared size."""
    with zipfile.ZipFile(file) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_IMPORT_BYTES:
            problem = f"the workbook unpacks to over {MAX_IMPORT_BYTES // 2**20} MB"
            raise InputError(problem, "Split it", Place(name))


def _sheets(workbook: Any, name: str) -> Iterator[tuple[str, list[Row]]]:
    cells = 0
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()  # some programs declare a wrong extent
        source, rows = f"{name}, sheet {sheet.title}", []
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if (cells := cells + 1 + len(values)) > MAX_CELLS:
                problem = f"the workbook has over {MAX_CELLS:,} cells"
                raise InputError(problem, "Delete unused rows and columns", Place(source, line))
            if values:
                rows.append((Place(source, line), list(map(_shown, values))))
        yield sheet.title, rows


def _shown(value: object) -> str:
    """A cell as it was typed, before the spreadsheet made a number or a date of it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, time) and not value.second:
        return value.isoformat("minutes")
    return "" if value is None else str(value).strip()
