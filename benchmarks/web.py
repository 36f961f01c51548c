"""Times the site in the system's Chromium, on loopback: its start, new games, hints and frames.

The site is as a release has it, with Brotli copies. The baseline is the last release.
"""

import io
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import floppybox
from benchmarks.measure import Row
from floppybox.engine import record
from floppybox.hosts.web.site.bundle import Files
from floppybox.hosts.web.site.contents import assemble, build_parts
from scripts.release.wheel import with_brotli
from tests.hosts.web.browser import BOOT, DESKTOP, KEPT, Tab, chromium, profile, serving

RELEASE = "d7aeedf"
REPEATS = 5
FRAMES = 150
LARGEST_DISK = "3"  # the shelf's key for SORRY!
NEW_GAMES = {
    "tower?seed=1": "the Tower's first floor",
    "detective?seed=20261229": "a day's first case in Detective",
    "cmaze?number=77&seed=1": "a numbered maze",
}
SLOW_LINE = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": -1,
}


SENT_BEFORE = """seconds => performance.getEntries()
  .filter(entry => entry.startTime < 1000 * seconds)
  .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""

# Each frame is drawn anew, changed or not. Reading a pixel makes the browser paint at once.
TIME_FRAMES = """count => new Promise(done => {
  const { host, bridge } = floppybox, frame = host.frame, times = [];
  const pen = document.querySelector("canvas").getContext("2d");
  host.frame = () => {
    bridge.resize(innerWidth, innerHeight);
    const began = performance.now();
    frame.call(host);
    const drawn = performance.now();
    pen.getImageData(0, 0, 1, 1);
    times.push([drawn - began, performance.now() - began]);
    if (times.length < count) return host.tell(() => {});
    delete host.frame;
    done(times);
  };
  host.tell(() => {});
})"""


# The seconds from a call of the bridge until a Python expression is true, and a frame has followed.
TIME_UNTIL = """async ([method, args, holds]) => {
  const { host, python } = floppybox, began = performance.now();
  host.act(bridge => bridge[method](...args));
  do await new Promise(requestAnimationFrame);
  while (!python.runPython(`bool(${holds})`));
  return (performance.now() - began) / 1000;
}"""


def released_site() -> Files:
    root = Path(__file__).parent.parent
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE, "src"], cwd=root)
    with tempfile.TemporaryDirectory() as tree:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(tree)
        site, own_source = Path(tree, "site"), os.environ | {"PYTHONPATH": str(Path(tree, "src"))}
        command = [sys.executable, "-m", "floppybox", "web", "build", site]
        subprocess.run(command, cwd=tree, env=own_source, check=True, capture_output=True)
        paths = (path for path in site.rglob("*") if path.is_file())
        return {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}


def seconds_to(page, mark: str) -> float:
    found = page.wait_for_function("mark => performance.getEntriesByName(mark)[0]", arg=mark)
    return found.evaluate("entry => entry.startTime") / 1000


def first_frame(context, address: str) -> float:
    with context.new_page() as page:
        page.goto(address)
        return seconds_to(page, "first frame")


@contextmanager
def lasting_profile(browser):
    """With its caches on disk, as a player's are."""
    with tempfile.TemporaryDirectory() as folder:
        path = shutil.which("chromium")
        launch = browser.browser_type.launch_persistent_context
        with launch(folder, executable_path=path, **DESKTOP) as context:
            context.set_default_timeout(BOOT)
            yield context


def visits(browser, address: str, repeats: int) -> tuple[float, float, float, float]:
    """Make a first visit on a slow line, choosing a game from the drawn shelf, and then repeats.

    Return the seconds to the shelf and to play, the megabytes by then, and a repeat's seconds.
    """
    with lasting_profile(browser) as context:
        with context.new_page() as page:
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", SLOW_LINE)
            page.goto(address, wait_until="commit")
            shelf = seconds_to(page, "shelf")
            page.keyboard.press(LARGEST_DISK)
            ready = seconds_to(page, "first frame")
            size = page.evaluate(SENT_BEFORE, ready) / 1e6
            while repeats and not page.evaluate(KEPT):
                page.wait_for_timeout(100)
        again = [first_frame(context, address) for _ in range(repeats)]
    return shelf, ready, size, statistics.median(again or [0])


def visit_rows(browser, address: str) -> Iterator[Row]:
    old_shelf, old_ready, old_size, old_again = visits(browser, f"{address}old/", REPEATS)
    shelf, ready, size, again = visits(browser, f"{address}new/", REPEATS)
    _, gzip_ready, gzip_size, _ = visits(browser, f"{address}gzip/", 0)
    first, baseline = "First visit at 10 Mbit/s", f"in {RELEASE} (baseline)"
    yield Row(f"{first}: the shelf shows", shelf, "s", "1 s", shelf <= 1)
    yield Row(f"{first}: the shelf shows, {baseline}", old_shelf, "s")
    yield Row(f"{first}: play begins", ready, "s")
    yield Row(f"{first}: play begins, with gzip only", gzip_ready, "s")
    yield Row(f"{first}: play begins, {baseline}", old_ready, "s")
    share = ready / old_ready
    yield Row(f"{first}: play begins, over the baseline", share, "times", "0.85", share <= 0.85)
    yield Row("Fetched or on its way by then", size, "MB")
    yield Row("Fetched or on its way by then, with gzip only", gzip_size, "MB")
    yield Row(f"Fetched or on its way by then, {baseline}", old_size, "MB")
    yield Row(f"First frame, median of {REPEATS} repeat visits", again, "s", "1 s", again <= 1)
    yield Row(f"First frame, median of {REPEATS} repeat visits, {baseline}", old_again, "s")


def new_game_rows(tab: Tab) -> Iterator[Row]:
    """Time each from its link, with none of its code loaded, and then its first hint."""
    tab.python("app.shell.host = app.shell.host._replace(scripted=True)")  # no question first
    painted = "hasattr(app.top, 'game') and app.input.guard._shown_at < 1e9"
    for link, what in NEW_GAMES.items():
        seconds = tab.page.evaluate(TIME_UNTIL, ["follow", [link, ""], painted])
        yield Row(f"Until {what} is on the screen", seconds, "s", "0.5 s", seconds < 0.5)
        tab.until("app.top.controls.ready and not app.busy", lambda: tab.keys("Enter").painted())
        tab.look().python("app.clear_notices()")
        tab_key = ["key", ['["Tab", "Tab"]', False], "app.shell.notices.texts"]
        seconds = tab.page.evaluate(TIME_UNTIL, tab_key)
        yield Row(f"Until a hint for {what}", seconds, "s", "1 s", seconds < 1)


def watch(tab: Tab, name: str, level: str, **options: object) -> None:
    game, bot = floppybox.new(name, seed=1, **options), floppybox.bot(name, level, seed=1)
    while not game.over and len(game.history) < 60:
        game.play(bot.choose(game))
    tab.python("app.shell.go_home()")
    tab.drop("replay.floppy", record.write(game.record()).encode())
    tab.until("app.top.title == 'replay.floppy'").click("Watch the replay")


def frame_rows(tab: Tab, what: str) -> Iterator[Row]:
    drawn, painted = zip(*tab.page.evaluate(TIME_FRAMES, FRAMES), strict=True)
    slow = statistics.quantiles(drawn, n=100, method="inclusive")[-1]
    yield Row(f"A frame's work, median: {what}", statistics.median(drawn), "ms")
    yield Row(f"A frame's work, 99th percentile: {what}", slow, "ms", "16 ms", slow < 16)
    by_cpu = statistics.median(painted)
    yield Row(f"With the pixels painted by the CPU, median: {what}", by_cpu, "ms")


def rows() -> Iterator[Row]:
    parts = build_parts()
    sites = {
        "new": assemble(with_brotli(parts)).files,
        "gzip": assemble(parts).files,
        "old": released_site(),
    }
    every = {f"{site}/{name}": data for site in sites for name, data in sites[site].items()}
    with serving(every) as server, chromium(shutil.which("chromium")) as browser:
        yield from visit_rows(browser, server.address)
        tab = Tab(profile(browser), f"{server.address}new/")
        yield from new_game_rows(tab)
        tab.follow("chase?seed=1&start_round=200")
        yield from frame_rows(tab, "Chase with 1,000 robots")
        watch(tab, "chase", "normal", start_round=200, bombs=5)
        yield from frame_rows(tab, "a replay of Chase from 1,000 robots")
        for name, title in ("cmaze", "CMAZE"), ("sorry", "SORRY!"), ("peanut", "Peanut Butter"):
            watch(tab, name, "normal")
            yield from frame_rows(tab, f"a replay of {title}")
