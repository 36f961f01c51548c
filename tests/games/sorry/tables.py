"""Short ways to set up a game of SORRY! and to look at it."""

import floppybox

COLOURS = ("red", "blue", "yellow", "green")
# Every variant and size, and two colours that sit side by side.
SETUPS = [
    {"players": 4},
    {"players": 3, "slide_after_swap": False},
    {"colours": ["blue", "yellow"]},
    {"players": 2, "variant": "quick"},
    {"variant": "teams"},
    {"players": 4, "variant": "points"},
    {"players": 2, "variant": "points"},
]


def label(options):
    return "-".join(str(value) for value in options.values())


def table(cards, *, turn="red", discards=(), seed=0, **given):
    """A game with this card, or this hand. Pawns and colours that are not named are in Start."""
    pawns = {colour: [*given.pop(colour, []), *["start"] * 4][:4] for colour in COLOURS}
    position = {"pawns": pawns, "turn": turn, "discards": list(discards)}
    if isinstance(cards, list):
        position["hand"], given["variant"] = [str(card) for card in cards], "points"
    else:
        position["card"] = str(cards)
    return floppybox.new("sorry", seed=seed, position=position, **given)


def out(game):
    """The place of each pawn that is not in Start, as in {"r1": 12}."""
    return {
        f"{colour[0]}{number}": place
        for colour, places in game.position()["pawns"].items()
        for number, place in enumerate(places, 1)
        if place != "start"
    }


def after(game, move):
    game = game.copy()
    game.play(move)
    return out(game)


def playing(seed, level="random", **options):
    """One game, before each of its moves and once more at its end."""
    game, bot = (
        floppybox.new("sorry", seed=seed, **options),
        floppybox.bot("sorry", level, seed=seed),
    )
    yield game
    while not game.over:
        game.play(bot.choose(game))
        yield game


def finished(seed, level="random", **options):
    *_, game = playing(seed, level, **options)
    return game
