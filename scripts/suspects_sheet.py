"""Draw 200 of Detective's suspects at their size on a phone, to check that each can be read.

python scripts/suspects_sheet.py sheet.png
"""

import sys

import pygame

from floppybox.engine.chance import Chance
from floppybox.games.peanut.detective.rules.dealing import deal
from floppybox.games.peanut.detective.screens.board_faces import card
from floppybox.hosts.window.painter import Painter
from floppybox.ui.geometry import Box, Viewport
from floppybox.ui.picture import Picture
from floppybox.ui.theme import DEFAULT

ACROSS, DOWN, SIDE, NAME = 20, 10, 88, 17

suspects = [face for seed in range(13) for face in deal(16, Chance(seed)).faces]
sheet = Box(0, 0, ACROSS * (SIDE + 2) - 2, DOWN * (SIDE + NAME + 2) - 2)
picture = Picture(Viewport(sheet.w, sheet.h, "wide", 1), DEFAULT)
for suspect, tile in zip(suspects, sheet.tiles(ACROSS, DOWN, 2), strict=False):
    card(picture, tile, suspect)
surface = pygame.Surface((sheet.w, sheet.h), depth=32)
Painter().paint(surface, picture)
pygame.image.save(surface, sys.argv[1])
