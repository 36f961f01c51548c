"""Small positions, drawn as they look on the screen, and whole games."""

import floppybox


def board(picture, *, at=(20, 8), seed=1, options=None, **fields):
    """A game from a picture of `&`, `R` and `#`, whose top left corner is the cell `at`."""
    marks = {"&": [], "R": [], "#": [], ".": []}
    for y, line in enumerate(picture.split()):
        for x, mark in enumerate(line):
            marks[mark].append([at[0] + x, at[1] + y])
    position = {"man": marks["&"][0], "robots": marks["R"], "holes": marks["#"]}
    position |= {"round": 1, "bombs": 1, "score": 0} | fields
    return floppybox.new("chase", seed=seed, position=position, **(options or {}))


def played(game, moves):
    for move in moves:
        game.play(move)
    return game


def finished(level, seed, **options):
    game = floppybox.new("chase", seed=seed, **options)
    bot = floppybox.bot("chase", level, seed=seed)
    while not game.over:
        game.play(bot.choose(game))
    return game
