from pathlib import Path

import pytest

import deixis


@pytest.fixture(scope="session")
def home_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("home") / "home.deixis"
    deixis.learn(Path(__file__).with_name("home.yaml")).save(path)
    return path


@pytest.fixture(scope="session")
def home(home_file):
    return deixis.load(home_file)
