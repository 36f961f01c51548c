"""Small positions, put on the screen."""

from tests.driver import Driver
from tests.games.chase.boards import board

# One robot is far to the east, so every step is safe and none clears the round.
OPEN = "&" + "." * 20 + "R"
# The robots stand in each other's way: standing still wrecks both.
DOOMED = "...R.. &..... ...R.."
# Only a step to the west is safe.
CHASED = "&R"


def playing(picture, *, settings=None, host="window", size=None, theme=None, **position):
    driver = Driver(host=host, size=size, theme=theme)
    for name, value in (settings or {}).items():
        driver.app.shell.store.settings.set(name, value)
    driver.start(board(picture, **position))
    return driver


def notices(driver):
    return " ".join(driver.app.shell.notices.texts)


def settled(driver):
    return driver.until(lambda: driver.stage.controls.ready, step=0.25)


def ended(driver):
    return driver.until(lambda: driver.app.top is not driver.stage, step=0.25)
