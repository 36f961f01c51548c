"""Paints a contact sheet of the Tower: all nine floors of some seeds, one run to a row.

python -m scripts.tower_sheets OUT.png [--seeds 3] [--theme default]
"""

import argparse

import pygame

import floppybox
from floppybox.games.chase.tower.rules.plans import TOP_FLOOR
from floppybox.games.chase.tower.screens import picture_board
from floppybox.hosts.window.painter import Painter
from floppybox.ui.geometry import Viewport
from floppybox.ui.picture import Picture
from floppybox.ui.theme import THEMES, theme_for

TILE = (220, 266)


def floors(seed):
    """Yield the first layout of each floor of a run."""
    game = floppybox.new("tower", seed=seed)
    bot = floppybox.bot("tower", seed=seed)
    yield game.state.layout
    while game.state.floor < TOP_FLOOR:
        climbing = bool(game.state.offer)
        game.play(bot.choose(game))
        if climbing:
            yield game.state.layout


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("out")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--theme", choices=THEMES, default="default")
    given = parser.parse_args()
    size = (TILE[0] * TOP_FLOOR, TILE[1] * given.seeds)
    p = Picture(Viewport(*size, "wide", 1), theme_for(given.theme))
    for seed, row in enumerate(p.box.rows(given.seeds)):
        for layout, tile in zip(floors(seed), row.columns(TOP_FLOOR), strict=True):
            picture_board.still(p, picture_board.camera_in(tile.inset(3)), layout, [])
    surface = pygame.Surface(size, depth=32)
    Painter().paint(surface, p)
    pygame.image.save(surface, given.out)


if __name__ == "__main__":
    main()
