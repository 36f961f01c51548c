"""Small mazes and whole games for the CMAZE tests."""

import floppybox


def dta(cells="", ball=(10, 40), heading=(0, 1), moves=1000):
    """DTA text from cells written as "row,col,char" with spaces between."""
    lines = [*cells.split(), "0,0,0", "{},{}".format(*ball), "{},{}".format(*heading), str(moves)]
    return "\n".join(lines) + "\n"


def game_on(cells="", ball=(10, 40), heading=(0, 1), moves=1000, *, mode="classic", **position):
    """A game on a small maze. In classic mode chance is off unless `randomness` is given."""
    start = {
        "row": ball[0],
        "col": ball[1],
        "drow": heading[0],
        "dcol": heading[1],
        "score": 0,
        "moves_used": 0,
        "randomness": int(mode == "sweep"),
        "maze": dta(cells, ball, heading, moves),
    }
    seed = position.pop("seed", 1)
    return floppybox.new("cmaze", seed=seed, mode=mode, position=start | position)


def play(game, keys):
    for key in keys:
        game.play(key)
    return game


def ball(game):
    return game.state[:4]


def finish(game, level, seed=1):
    player = floppybox.bot("cmaze", level, seed=seed)
    while not game.over:
        game.play(player.choose(game))
    return game
