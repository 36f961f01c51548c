"""Games that are one move from their end."""

import floppybox
from tests.hosts.terminal.pseudo import store

# The ball starts beside a row of targets, and has twelve moves.
SHORT_MAZE = "4,12,$\n5,12,$\n6,12,$\n0,0,0\n5,11\n0,1\n12\n"


def played_out(name, seed=1, **options):
    game = floppybox.new(name, seed=seed, **options)
    bot = floppybox.bot(name, "normal", seed=seed)
    while not game.over:
        game.play(bot.choose(game))
    return game


def autosave_before_the_end(game):
    """Leave it for the shelf to continue. Returns the move that ends it."""
    last = game.history[-1]
    game.undo()
    game.assisted = False
    store().saves.begin(game).close()
    return last
