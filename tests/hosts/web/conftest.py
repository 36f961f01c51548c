import subprocess

import pytest

from floppybox.hosts.web.site.contents import assemble, build_parts
from tests.hosts.web.browser import Tab, chromium, profile, serving
from tests.support import ROOT, need

SUB_PATH = "some/where/"


@pytest.fixture(scope="session")
def parts():
    need("npm")
    return build_parts()


@pytest.fixture(scope="session")
def site(parts):
    """The site's files. `tests/test_wheel.py` checks that an installed copy builds them too."""
    return assemble(parts).files


@pytest.fixture(scope="session")
def node_modules():
    install = [need("npm"), "install", "--no-package-lock", "--no-audit", "--no-fund"]
    install.append("--prefer-offline")
    done = subprocess.run(install, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return ROOT / "node_modules"


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: while Playwright runs, no other test can use asyncio."""
    with chromium(need("chromium"), thrifty=True) as browser:
        yield browser


@pytest.fixture(scope="package")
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


@pytest.fixture(scope="package")
def standing_tab(browser, address):
    context = profile(browser, reduced_motion="reduce")
    yield Tab(context, address)
    context.close()


@pytest.fixture
def shelf(standing_tab):
    """A desktop's page that tests take turns at, as if new. It must report no error."""
    yield standing_tab
    assert standing_tab.tidy() == []
