"""The compiled build plays exactly as the source does."""

import sys
from pathlib import Path

import pytest

from scripts.compile_hook import MODULES
from scripts.scratch_install import install, run
from tests.support import ROOT, need

pytestmark = [pytest.mark.xdist_group("compiled"), pytest.mark.slow]

WHERE = """
import importlib, sys
for name in sys.argv[1:]:
    print(importlib.import_module(f"floppybox.{name.replace('/', '.')}").__file__)
"""

# Each game goes on from a copy of itself and of its bot, so a copy that lost anything would show.
TRANSCRIPT = """
import copy, pickle, floppybox
from floppybox import games
from floppybox.games.sorry.rules.rules import VARIANTS

setups = [(name, {}) for name in games.NAMES] + [("sorry", {"variant": v}) for v in VARIANTS[1:]]
for name, options in setups:
    for seed, level, limit in (-1, "random", 2000), (10**99, "easy", 200), (3, "expert", 12):
        game = floppybox.new(name, seed=seed, **options)
        bot = floppybox.bot(name, level, seed=seed)
        while not game.over and len(game.history) < limit:
            if level == "random" and len(game.history) in (1, 70):
                game, bot = pickle.loads(pickle.dumps(copy.deepcopy((game, bot))))
            print(game.moves())
            game.play(bot.choose(game))
        print(game.history, game.position(), game.result())
"""

SHIPPED = """
from floppybox.hosts.web.site import bundle
print(*bundle._program())
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    need("cc")
    folder = tmp_path_factory.mktemp("compiled")
    return install(folder, HATCH_BUILD_HOOKS_ENABLE="1", MYPYC_OPT_LEVEL="0")


def python(path, *arguments):
    return run(sys.executable, *arguments, PYTHONPATH=str(path))


def test_the_compiled_modules_are_the_ones_that_load(site):
    loaded = [Path(file) for file in python(site, "-c", WHERE, *MODULES).splitlines()]
    assert len(loaded) == len(MODULES)
    assert all(path.is_relative_to(site) and path.suffix in (".so", ".pyd") for path in loaded)


def test_it_needs_only_the_standard_library(site):
    python(site, "-S", "-c", WHERE, *MODULES)


def test_the_golden_and_conformance_tests_pass(site):
    tests = ROOT / "tests"
    files = [tests / "test_conformance.py", *tests.glob("games/*/rules/test_golden.py")]
    assert " passed" in python(site, "-m", "pytest", "-q", "--basetemp=inner", *files)


def test_seeded_games_and_their_copies_go_as_they_do_interpreted(site):
    compiled, source = (python(path, "-c", TRANSCRIPT) for path in (site, ROOT / "src"))
    assert compiled.splitlines() == source.splitlines()


def test_a_site_ships_the_same_files_as_one_built_from_the_source(site):
    compiled, source = (python(path, "-c", SHIPPED).split() for path in (site, ROOT / "src"))
    assert "floppybox/games/sorry/rules/moves.py" in compiled
    assert sorted(compiled) == sorted(source)
