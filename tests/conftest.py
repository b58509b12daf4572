from functools import cache
from pathlib import Path

import pytest

import deixis

LANGUAGES = Path(__file__).parent / "languages"


@pytest.fixture(scope="session")
def kitchen():
    """The model of a small kitchen language, by its code."""
    return cache(lambda code="en": deixis.learn(LANGUAGES / f"kitchen-{code}.yaml"))


@pytest.fixture
def learned(tmp_path):
    """Learns an inline project, with no encoder unless it names one, since that is quicker."""

    def learn(text, **options):
        path = tmp_path / "project.yaml"
        path.write_text(text if "encoder:" in text else f"encoder: none\n{text}", encoding="utf-8")
        return deixis.learn(path, **options)

    return learn


@pytest.fixture(scope="session")
def board():
    """A drawing board, taught with the pointing shorthand alone."""
    return deixis.learn(LANGUAGES / "board.yaml")
