"""Remake the window's pictures in docs/images: `python -m scripts.screenshots`."""

import tempfile
from datetime import timedelta
from pathlib import Path

import floppybox
from floppybox.shell.host import Serving
from floppybox.shell.state import daily_titles
from floppybox.ui.theme import THEMES
from tests.driver import DESKTOP, PHONE, TODAY, Driver
from tests.friends import Friend, serve, together
from tests.support import ROOT

FOLDER = ROOT / "docs" / "images"
ZOOM = 0.75


def chase(theme: str) -> Driver:
    driver = Driver("chase", seed=3, start_round=12, bombs=3, theme=theme)
    bot = floppybox.bot("chase", "normal", seed=1)
    for _ in range(4):
        driver.wait(2).keys(bot.choose(driver.game))
    return driver.wait(0.25)


def cmaze(theme: str) -> Driver:
    driver = Driver("cmaze", seed=3, maze="orchard", mode="sweep", theme=theme)
    bot = floppybox.bot("cmaze", "normal", seed=1)
    for _ in range(92):
        driver.keys(bot.choose(driver.game)).wait(1 / 12, 1 / 12)
    return driver


def sorry(theme: str) -> Driver:
    driver = Driver("sorry", seed=8, theme=theme).keys("enter")
    bot = floppybox.bot("sorry", "normal", seed=1)
    while True:
        driver.until(
            lambda: driver.stage.match.persons_turn and len(driver.game.moves()) > 1, 600, 0.5
        )
        if len(driver.game.history) > 110:
            return driver.wait(3)
        driver.stage.match.play(bot.choose(driver.game))


def peanut(theme: str) -> Driver:
    driver = Driver("peanut", seed=7, theme=theme).keys("space").type("big yellow").keys("enter")
    return driver.type("mug").keys("enter", "left").wait(1)


def detective(theme: str) -> Driver:
    driver = Driver("detective", seed=20261229, theme=theme)
    for move in ("adornments: earrings", "adornments: hat", "hair: blond"):
        driver.type(move).keys("enter").wait(1)
    return driver.keys("enter").type("adornments: hat").keys("enter").wait(1).click("Juno")


def alibi(theme: str) -> Driver:
    driver = Driver("alibi", seed=3, players=3, theme=theme).click("Start")
    return driver.type("adornments: pipe").keys("enter").wait(1)


def lobby(path: Path) -> None:
    """The server is on loopback, and only says that it is on a home network."""
    with tempfile.TemporaryDirectory() as folder, serve(Path(folder)) as server:
        serving = Serving(server.address, "http://192.168.1.20:8144/")
        host = Friend("Mum", None, abilities={"serve": lambda: serving, "copy": print})
        host.open_disk("sorry").press("Play with friends").press("Host on this machine")
        code = together([host], lambda: host.table).table.code
        guests = [Friend(name, server.address).sit_down(code) for name in ("Gran", "Junior")]
        together([host, *guests], lambda: host.table.sitters[2].connected).app.clear_notices()
        host.shot(path, ZOOM)


GAMES = (chase, cmaze, sorry, peanut)


def daily(path: Path) -> None:
    """Show the daily three and the calendar on two phones, after the computer has played a week."""
    import pygame

    driver = Driver(host="web", size=PHONE)
    for days_ago in range(6, -1, -1):
        driver.today = TODAY - timedelta(days_ago)
        for number, name in enumerate(daily_titles()):
            match = driver.app.shell.library(name).daily()
            bot = floppybox.bot(name, "expert" if (days_ago + number) % 3 else "normal", seed=1)
            while not match.whole.over:
                match.play(bot.choose(match.whole))
    sheet = pygame.Surface((2 * PHONE[0] + 8, PHONE[1]))
    sheet.fill("#808080")
    for column, key in enumerate("dc"):
        driver.keys(key).shot(path)
        sheet.blit(pygame.image.load(path), (column * (PHONE[0] + 8), 0))
    pygame.image.save(pygame.transform.smoothscale_by(sheet, ZOOM), path)


def themes(path: Path) -> None:
    """Every game in every theme but the default, on one sheet."""
    import pygame

    others, zoom = list(THEMES)[1:], 0.4
    width, height = (round(side * zoom) + 4 for side in DESKTOP)
    sheet = pygame.Surface((width * len(others), height * len(GAMES)))
    sheet.fill("#808080")
    with tempfile.TemporaryDirectory() as folder:
        for column, theme in enumerate(others):
            for row, game in enumerate(GAMES):
                game(theme).shot(tile := Path(folder, "tile.png"), zoom)
                sheet.blit(pygame.image.load(tile), (column * width + 2, row * height + 2))
    pygame.image.save(sheet, path)


if __name__ == "__main__":
    Driver().shot(FOLDER / "shelf.png", ZOOM)
    for game in (*GAMES, detective, alibi):
        game("default").shot(FOLDER / f"{game.__name__}.png", ZOOM)
    lobby(FOLDER / "lobby.png")
    daily(FOLDER / "daily.png")
    themes(FOLDER / "themes.png")
