"""Short ways to sit down at a game of SORRY! in the real program."""

from floppybox.engine.record import Player
from tests.driver import Driver
from tests.games.sorry.tables import table

NAMES = ("Ann", "Ben", "Cal", "Dee")
BUSY = {
    "red": [20, 57, "safe2"],
    "blue": [25, "home", 36],
    "yellow": [9, 44],
    "green": [50, "safe4", "home", "home"],
}


def sit(game, people=1, settings=(), **more):
    """The first seats are people's, and the rest are the computer's."""
    driver = Driver(**more)
    for name, value in dict(settings).items():
        driver.app.shell.store.settings.set(name, value)
    seats = range(game.rules.seats)
    game.players = [Player(NAMES[n], None if n < people else "easy") for n in seats]
    driver.start(game)
    return driver


def busy(card, **more):
    return sit(table(card, **BUSY), **more)


def view(driver):
    return driver.stage.controls.view()


def offered(driver):
    return {answer.key: answer.name for answer in view(driver).answers}


def labels(driver):
    return [hot.label for hot in driver.draw().hots]


def over(driver):
    return driver.title.endswith("won!")
