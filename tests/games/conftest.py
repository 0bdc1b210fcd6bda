import json

import pytest
from typer.testing import CliRunner

from linework.cli.main import app


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run():
    return lambda *words: CliRunner().invoke(app, [str(word) for word in words])


@pytest.fixture
def tally(run):
    """How many checks pass, fail and have an error."""

    def counted(*words):
        report = json.loads(run("check", *words, "--json").stdout)
        return report["passed"], report["failed"], report["errors"]

    return counted
