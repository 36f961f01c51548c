import os
import subprocess
import sys

import pytest

from tests.hosts.web.browser import Tab, chromium, profile, serving
from tests.support import ROOT, need

SUB_PATH = "some/where/"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The files that `floppybox web build` writes when it is installed outside the checkout."""
    need("npm")
    installed, folder = tmp_path_factory.mktemp("installed"), tmp_path_factory.mktemp("site")
    install = [
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--no-compile",
        "--target",
        installed,
        ROOT,
    ]
    subprocess.run([sys.executable, "-m", *install], check=True)
    subprocess.run(
        [sys.executable, "-m", "floppybox", "web", "build", folder],
        env=os.environ | {"PYTHONPATH": str(installed)},
        cwd=installed,
        check=True,
    )
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(scope="session")
def node_modules():
    install = [need("npm"), "install", "--no-package-lock", "--no-audit", "--no-fund"]
    done = subprocess.run(install, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return ROOT / "node_modules"


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: while Playwright runs, no other test can use asyncio."""
    with chromium(need("chromium")) as browser:
        yield browser


@pytest.fixture(scope="module")
def address(site):
    with serving({SUB_PATH + name: data for name, data in site.items()}) as server:
        yield server.address + SUB_PATH


@pytest.fixture
def visitor(browser):
    """Makes browser profiles, and closes them afterwards."""
    made = []

    def make(*device, **more):
        made.append(profile(browser, *device, **more))
        return made[-1]

    yield make
    for context in made:
        context.close()


@pytest.fixture
def tab(visitor, address):
    """A first visit on a desktop. The page must report no error."""
    tab = Tab(visitor(reduced_motion="reduce"), address)
    yield tab
    assert tab.errors == []


@pytest.fixture(scope="module")
def standing_tab(browser, address):
    context = profile(browser, reduced_motion="reduce")
    yield Tab(context, address)
    context.close()


@pytest.fixture
def shelf(standing_tab):
    """A desktop's page that a module's tests take turns at. It must report no error."""
    yield standing_tab
    assert standing_tab.tidy() == []
