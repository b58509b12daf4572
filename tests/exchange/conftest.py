import pytest

from deixis.formats.imports.sources import import_project


@pytest.fixture
def imported(tmp_path):
    """Imports one file of the given name and text."""

    def run(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return import_project([str(tmp_path / name)])

    return run
