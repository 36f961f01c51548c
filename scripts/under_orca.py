"""Play a little of each game under the real Orca screen reader, and check what it says.

    python -m scripts.under_orca [chromium] [firefox]

It prints each key with the speech that followed. `scripts/orca_desktop.py` lists what it needs.
"""

import re
import sys

from floppybox import games
from floppybox.hosts.web.site.contents import contents
from scripts.orca_desktop import Desktop, desktop
from tests.hosts.web.browser import serving

BROWSE_MODE = "No more |Browse mode"  # Orca has taken the keys for itself


class Listener:
    def __init__(self, desk: Desktop, address: str) -> None:
        self._desk = desk
        self._address = address

    def expect(self, keys: str, pattern: str) -> str:
        """Press some keys, and return what Orca says, which must match and not repeat itself."""
        self._desk.press(*keys.split())
        reports = self._desk.hear(pattern)
        said = " ".join(reports)
        print(f"[{keys}] {said}\n", flush=True)
        assert not re.search(BROWSE_MODE, said), "Orca took the keys"
        long = [report for report in reports if len(report.split()) > 5]
        assert len(long) == len(set(long)), "something was said twice"
        return said

    def open(self, link: str, pattern: str) -> str:
        """Follow a link from the address bar, and skip the game's guide."""
        self._desk.press("ctrl+l")
        self._desk.type(f"{self._address}#{link}")
        self._desk.hear()
        self.expect("Return", "Guide: ")
        return self.expect("Escape", pattern)


def check(browser: str, address: str) -> None:
    with desktop() as desk:
        player = Listener(desk, address)
        desk.browse(browser, address)
        player.expect("", "F4 makes the games wait.*Chase, disk 1 of")
        player.expect("Right", "CMAZE, disk 2 of")
        player.expect("F4", "screen reader: On")
        player.expect("F5", "F4 makes the games wait.*disk 1 of")
        player.expect("1", "Guide: .*Press Return to go on")
        player.expect("Return", "Guide: ")
        player.expect("Escape", r"Chase\..* 1 of")
        player.expect("Down", " 2 of")
        player.expect("Up Return", "Round 1.*You are at")
        player.expect("t", "You are at|caught")

        player.open("cmaze?maze=jackpot&seed=1", "720 moves left")
        player.expect("9", "719 moves left.*The ball is at")
        player.expect("space", "718 moves left")

        player.open("sorry?seed=2", "Sign in.*Start")
        player.expect("Down Down", "Red.s name: empty")
        player.expect("Down", "Left and Right change it")
        said = player.expect("Return", r"You drew .*\?")
        print(f"Words before the first choice in SORRY!: {len(said.split())}\n")
        player.expect("Down", "Selected")
        player.expect("Return", r"You drew .*\?")

        player.open("peanut?seed=7", ".")
        player.expect("Return", "[Gg]uess")
        player.expect("b l u e Return", "[Tt]ime")

        for name in games.NAMES:
            if name not in games.disks():
                player.open(f"{name}?seed=1", r"(\w+\W+){4}")
                player.expect("Return Tab", r"(\w+\W+){6}")


if __name__ == "__main__":
    with serving(contents().files) as server:
        for browser in sys.argv[1:] or ["chromium", "firefox"]:
            check(browser, server.address)
            print(f"{browser}: all was said as expected.")
