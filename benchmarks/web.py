"""The site in the system's Chromium, on loopback: its size, its start and the work in a frame."""

import gzip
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
from floppybox import games
from floppybox.engine import record
from floppybox.hosts.web.site import runtime
from floppybox.hosts.web.site.bundle import Files
from floppybox.hosts.web.site.contents import contents
from tests.hosts.web.browser import BOOT, DESKTOP, KEPT, Tab, chromium, profile, serving

RELEASE = "b327c37"
VISITS = 3
REPEATS = 7
FRAMES = 200
SLOW_LINE = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": -1,
}

# The least that a page can do with this runtime. It has the site's bytecode: as npm delivers it,
# Pyodide compiles its library at every start, and so takes longer than all of Floppybox.
BARE = """<script type="module">
import { loadPyodide } from "../new/%(python)s/pyodide.js";
import createPyodideModule from "../new/%(python)s/pyodide.asm.js";
const pack = fetch("../new/%(page)s/start.pack").then(response => response.arrayBuffer());
const fsInit = async files => {
  files.mkdir("/packs");
  files.writeFile("/packs/start.pack", new Uint8Array(await pack));
};
await loadPyodide({ indexURL: "../new/%(python)s/", createPyodideModule, fsInit });
performance.mark("first frame");
</script>"""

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


def first_visits(browser, address: str) -> float:
    def visit() -> float:
        with profile(browser) as context:
            return first_frame(context, address)

    return statistics.median(visit() for _ in range(VISITS))


@contextmanager
def lasting_profile(browser):
    """With its caches on disk, as a player's are."""
    with tempfile.TemporaryDirectory() as folder:
        path = shutil.which("chromium")
        launch = browser.browser_type.launch_persistent_context
        with launch(folder, executable_path=path, **DESKTOP) as context:
            context.set_default_timeout(BOOT)
            yield context


def visits(browser, address: str, key: str = "") -> list[float]:
    """A first visit on a slow line, where `key` opens a game from the drawn shelf; then repeats."""
    with lasting_profile(browser) as context:
        with context.new_page() as page:
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", SLOW_LINE)
            page.goto(address, wait_until="commit")
            shelf = seconds_to(page, "shelf" if key else "first frame")
            if key:
                page.keyboard.press(key)
            ready = seconds_to(page, "first frame")
            size = page.evaluate(SENT_BEFORE, ready) / 1e6
            page.wait_for_function("() => navigator.serviceWorker.controller")
            while key and not page.evaluate(KEPT):
                page.wait_for_timeout(100)
        again = statistics.median(first_frame(context, address) for _ in range(REPEATS))
    return [shelf, ready, size, again]


def visit_rows(browser, address: str, files: Files) -> Iterator[Row]:
    sizes = {Path(name).name: len(data) for name, data in files.items()}
    largest = max(games.NAMES, key=lambda name: sizes[f"{name}.pack"])
    new = visits(browser, f"{address}new/", str(list(games.NAMES).index(largest) + 1))
    old = visits(browser, f"{address}old/")
    measures = (
        ("First visit at 10 Mbit/s: the shelf shows", "s", 1),
        ("First visit at 10 Mbit/s: the largest game can be played", "s", None),
        ("Gzipped: all that comes before that", "MB", 5.5),
        (f"First frame, median of {REPEATS} repeat visits", "s", 1),
    )
    for (what, unit, most), ours, theirs in zip(measures, new, old, strict=True):
        yield Row(what, ours, unit, *((f"{most} {unit}", ours <= most) if most else ()))
        yield Row(f"{what}, in {RELEASE} (baseline)", theirs, unit)


def watch(tab: Tab, name: str, level: str, **options: object) -> None:
    game, bot = floppybox.new(name, seed=1, **options), floppybox.bot(name, level, seed=1)
    while not game.over and len(game.history) < 60:
        game.play(bot.choose(game))
    tab.python("app.shell.go_home()")
    tab.drop("replay.floppy", record.write(game.record()).encode())
    tab.until("app.top.title == 'replay.floppy'").click("Watch the replay")


def frame_rows(tab: Tab, what: str) -> Iterator[Row]:
    drawn, painted = zip(*tab.page.evaluate(TIME_FRAMES, FRAMES), strict=True)
    cuts = statistics.quantiles(drawn, n=100, method="inclusive")
    for measure, cut in ("median", 50), ("95th percentile", 95), ("99th percentile", 99):
        cost = cuts[cut - 1]
        yield Row(f"A frame's work, {measure}: {what}", cost, "ms", "8 ms", cost < 8)
    yield Row(f"A frame's work, slowest: {what}", max(drawn), "ms", "16 ms", max(drawn) < 16)
    yield Row(
        f"With the pixels painted by the CPU, median: {what}", statistics.median(painted), "ms"
    )


def rows() -> Iterator[Row]:
    files, folder = contents().files, runtime.find()
    bare = {name: (folder / name).read_bytes() for name in runtime.FILES}
    for what, sent in ("Pyodide alone (baseline)", bare), ("the site", files):
        size = sum(len(gzip.compress(data, 6)) for data in sent.values()) / 1e6
        yield Row(f"Gzipped: {what}", size, "MB", *(("8 MB", size <= 8) * (sent is files)))
    folders = {name.split("-")[0]: name.split("/")[0] for name in files if "/" in name}
    sites = {
        "new": files,
        "old": released_site(),
        "bare": {"index.html": (BARE % folders).encode()},
    }
    every = {f"{site}/{name}": data for site in sites for name, data in sites[site].items()}
    with serving(every) as server, chromium(shutil.which("chromium")) as browser:
        address = server.address
        yield from visit_rows(browser, address, files)
        what = f"Start, median of {VISITS} first visits: Pyodide alone, compiled (baseline)"
        yield Row(what, first_visits(browser, f"{address}bare/"), "s")
        seconds = first_visits(browser, f"{address}new/")
        yield Row(f"First frame, median of {VISITS} first visits", seconds, "s", "4 s", seconds < 4)
        tab = Tab(profile(browser), f"{address}new/#chase?seed=1&start_round=200")
        yield from frame_rows(tab, "Chase with 1,000 robots")
        watch(tab, "chase", "normal", start_round=200, bombs=5)
        yield from frame_rows(tab, "a replay of Chase from 1,000 robots")
        for name, title in ("cmaze", "CMAZE"), ("sorry", "SORRY!"), ("peanut", "Peanut Butter"):
            watch(tab, name, "normal")
            yield from frame_rows(tab, f"a replay of {title}")
