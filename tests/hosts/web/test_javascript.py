import json
import subprocess

import pytest

from floppybox.hosts.web.site import runtime
from tests.support import ROOT, need

pytestmark = pytest.mark.xdist_group("web")


def test_the_javascript_passes_its_linter_and_its_type_check(node_modules):
    done = subprocess.run([need("npm"), "run", "check"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_types_are_checked_against_the_runtime_that_is_shipped():
    tools = json.loads((ROOT / "package.json").read_text())["devDependencies"]
    assert tools["pyodide"] == runtime.VERSION
