import httpx
import pytest
from browser import chromium, page, playwright, serving
from studio.driver import Client

from deixis.studio import training
from deixis.studio.app import studio_app

__all__ = ["chromium", "page", "playwright"]


@pytest.fixture
def studio(tmp_path, monkeypatch):
    """The address of an editor whose project is the test's folder. It learns the grammar alone,
    unless a test shortens the rest before training."""
    monkeypatch.setattr(training, "REST", 3600)
    with serving(studio_app(tmp_path)) as url:
        yield url


@pytest.fixture
def project(tmp_path):
    """Writes the project, with no encoder, and gives its path."""

    def write(text):
        path = tmp_path / "project.yaml"
        path.write_text(f"encoder: none\n{text}", encoding="utf-8")
        return path

    return write


@pytest.fixture
def client(studio):
    with httpx.Client(base_url=studio, trust_env=False, timeout=60) as own:
        yield Client(own)
