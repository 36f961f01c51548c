"""Play each game from the shelf to its result with a controller alone, choosing at random.

python -m scripts.by_controller [GAME...]
"""

import sys

from floppybox import games
from floppybox.shell.input.controller import Mode
from floppybox.shell.scenes.seat import SeatScene
from floppybox.shell.state import label_of
from tests.hosts.sofa import Sofa, play_to_the_result


def play(name: str) -> None:
    disk = games.disk_of(name)
    sofa = Sofa(seed=1).pick(label_of(disk).title)
    if name != disk:
        sofa.pick(label_of(name).title)
    for _ in range(5):  # the usual answer to each question on the way
        if not isinstance(sofa.app.top, SeatScene):
            sofa.press("a")
    assert sofa.game.name == name, sofa.text()
    play_to_the_result(sofa, most=10_000)
    if sofa.app.editing:
        sofa.spell("ann").press("a")
    assert sofa.controller.mode is Mode.PAGE
    print(f"{name}: {len(sofa.game.history)} moves, then {sofa.title!r}", flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or games.NAMES:
        play(name)
