"""The site in the system's Chromium, on loopback: its size, first frame and the work in a frame."""

import gzip
import shutil
import statistics
from collections.abc import Iterator

import floppybox
from benchmarks.measure import Row
from floppybox.engine import record
from floppybox.hosts.web.site import runtime
from floppybox.hosts.web.site.contents import contents
from tests.hosts.web.browser import Tab, chromium, profile, serving

VISITS = 3
FRAMES = 150

# The least that any page made with Pyodide does: it starts the runtime as npm delivers it.
BARE = b"""<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.title = performance.now();
</script>"""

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


def first_frame(browser, address: str) -> float:
    with profile(browser) as context:
        page = Tab(context, address).page
        return page.evaluate("performance.getEntriesByName('first frame')[0].startTime") / 1000


def bare_start(browser, address: str) -> float:
    with profile(browser) as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_function("document.title")
        return float(page.title()) / 1000


def watch(tab: Tab, name: str, level: str, **options: object) -> None:
    game, bot = floppybox.new(name, seed=1, **options), floppybox.bot(name, level, seed=1)
    while not game.over and len(game.history) < 60:
        game.play(bot.choose(game))
    tab.python("app.shell.go_home()")
    tab.drop("replay.floppy", record.write(game.record()).encode())
    tab.until("app.top.title == 'replay.floppy'").click("Watch the replay")


def frame_rows(tab: Tab, what: str) -> Iterator[Row]:
    drawn, painted = zip(*tab.page.evaluate(TIME_FRAMES, FRAMES), strict=True)
    middle, slow = statistics.median(drawn), statistics.quantiles(drawn, n=20)[-1]
    yield Row(f"A frame's work, median: {what}", middle, "ms", "8 ms", middle < 8)
    yield Row(f"A frame's work, 95th percentile: {what}", slow, "ms", "8 ms", slow < 8)
    yield Row(
        f"With the pixels painted by the CPU, median: {what}", statistics.median(painted), "ms"
    )


def rows() -> Iterator[Row]:
    files, folder = contents().files, runtime.find()
    bare = {name: (folder / name).read_bytes() for name in runtime.FILES}
    for what, sent in ("Pyodide alone (baseline)", bare), ("the site", files):
        size = sum(len(gzip.compress(data, 6)) for data in sent.values()) / 1e6
        yield Row(f"Gzipped: {what}", size, "MB", *(("8 MB", size <= 8) * (sent is files)))
    both = files | {f"bare/{name}": data for name, data in (bare | {"index.html": BARE}).items()}
    with serving(both) as server, chromium(shutil.which("chromium")) as browser:
        address = server.address
        seconds = statistics.median(bare_start(browser, f"{address}bare/") for _ in range(VISITS))
        yield Row(f"Start, median of {VISITS} first visits: Pyodide alone (baseline)", seconds, "s")
        seconds = statistics.median(first_frame(browser, address) for _ in range(VISITS))
        yield Row(f"First frame, median of {VISITS} first visits", seconds, "s", "4 s", seconds < 4)
        tab = Tab(profile(browser), f"{address}#chase?seed=1&start_round=200")
        yield from frame_rows(tab, "Chase with 1,000 robots")
        watch(tab, "chase", "normal", start_round=200, bombs=5)
        yield from frame_rows(tab, "a replay of Chase from 1,000 robots")
        for name, title in ("cmaze", "CMAZE"), ("sorry", "SORRY!"), ("peanut", "Peanut Butter"):
            watch(tab, name, "normal")
            yield from frame_rows(tab, f"a replay of {title}")
