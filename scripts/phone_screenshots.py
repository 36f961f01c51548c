"""Remake docs/images/phone-*.png in Chromium: `python -m scripts.phone_screenshots`."""

import shutil

import floppybox
from floppybox.engine import record
from floppybox.hosts.web.site.contents import contents
from tests.hosts.web.browser import PHONE, Tab, chromium, profile, serving
from tests.support import ROOT

FOLDER = ROOT / "docs" / "images"


def take_up(tab: Tab, name: str, moves: int, **options: object) -> None:
    """Open a game that a computer has begun, at a point where there is a choice."""
    game, bot = floppybox.new(name, seed=3, **options), floppybox.bot(name, "normal", seed=1)
    while len(game.history) < moves or len(game.moves()) < 2:
        game.play(bot.choose(game))
    tab.drop(f"{name}.floppy", record.write(game.record()).encode())
    tab.until(f"app.top.title == '{name}.floppy'").click("Play on")


def shoot(tab: Tab, name: str) -> None:
    tab.page.wait_for_timeout(2000)
    tab.page.screenshot(path=FOLDER / f"phone-{name}.png")


def main() -> None:
    with serving(contents().files) as server, chromium(shutil.which("chromium")) as browser:
        tab = Tab(profile(browser, PHONE), server.address)
        shoot(tab, "shelf")
        take_up(tab, "chase", 3, bombs=3, start_round=14)
        shoot(tab, "chase")
        take_up(tab, "cmaze", 90, maze="orchard", mode="sweep")
        shoot(tab, "cmaze")
        take_up(tab, "sorry", 110)
        shoot(tab, "sorry")
        take_up(tab, "peanut", 3)
        shoot(tab, "peanut")


if __name__ == "__main__":
    main()
