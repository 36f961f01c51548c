"""What tests in several folders need."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"


def need(program):
    """The program's path. Where it is missing the test is skipped, but in CI it fails."""
    if path := shutil.which(program):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def original(name):
    """One of Lee Bradley's own files. They have no licence, so they are not in the repository."""
    path = ROOT.parent / "shared" / "cases" / "cmaze-original" / name
    if not path.exists():
        pytest.skip(f"the author's {name} is not here")
    return path
