import httpx
import pytest
from browser import playwright, serving  # noqa: F401
from service import PATIENCE, tabletop

from deixis.server.app import create_app


@pytest.fixture(scope="session")
def model_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("served") / "tabletop.deixis"
    tabletop().save(path)
    return path


@pytest.fixture(scope="session")
def url(model_file):
    with serving(create_app(model_file, speech="sphinx")) as address:
        yield address


@pytest.fixture(scope="session")
def http():
    with httpx.Client(timeout=PATIENCE, trust_env=False) as client:
        yield client
