"""Small positions, put on the screen."""

from floppybox.games.chase.art import drawings
from floppybox.shell.context import Context
from floppybox.shell.pages.disk_menu import open_disk
from floppybox.ui.picture import Art, Group, Sprites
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


def disk_menu(driver):
    open_disk(Context(driver.app.shell, "chase"))
    return driver


def notices(driver):
    return " ".join(driver.app.shell.notices.texts)


def settled(driver):
    return driver.until(lambda: driver.stage.controls.ready, step=0.25)


def ended(driver):
    return driver.until(lambda: driver.app.top is not driver.stage, step=0.25)


def flat(items):
    for item in items:
        yield from flat(item.items) if isinstance(item, Group) else [item]


def centres(frame, drawing):
    batches = (i for i in flat(frame.items) if isinstance(i, Sprites) and i.svg == drawing)
    return [(b.origin[0] + x, b.origin[1] + y) for b in batches for x, y in b.centres]


def field_of(frame):
    return next(hot for hot in frame.hots if hot.label == "Field")


def near_man(driver, dx, dy):
    """The point that lies so many cells from where the man is drawn."""
    frame = driver.draw()
    box, (across, down) = field_of(frame).box, field_of(frame).cells
    wide, high = box.w / across, box.h / down
    if driver.host.draws_cells:
        x, y = driver.game.state.man_spot
        return box.x + (x + dx + 0.5) * wide, box.y + (y + dy + 0.5) * high
    poses = [drawings.man(frame.theme, "stand", left) for left in (False, True)]
    man = next(i.box for i in flat(frame.items) if isinstance(i, Art) and i.svg in poses)
    return man.cx + dx * wide, man.cy + dy * high
