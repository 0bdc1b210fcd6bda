"""Helpers that several test files share."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def shared_folder():
    """The folder of reference files. Without it the test is skipped, except in CI."""
    folder = Path(os.environ.get("LINEWORK_SHARED", ROOT.parent / "shared"))
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no reference files: {folder} is absent")
    return folder
