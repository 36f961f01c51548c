"""Every level can move, and say why, wherever the pawns stand."""

import random

import pytest

import floppybox
from floppybox.games.sorry.bots.levels import BOTS
from floppybox.games.sorry.rules.cards import CARD_NAMES, PACK
from tests.games.sorry.tables import SETUPS, label

_RESTS = ["start", "home", *(f"safe{n}" for n in range(1, 6))]


def scattered(luck, options):
    """From all in Start to one step from the end, with a deck from full to nearly spent."""
    rules = floppybox.new("sorry", seed=0, **options).rules
    track, pawns = luck.sample(range(60), 16), {}
    for colour in rules.options["colours"]:
        mixed = [*luck.sample(_RESTS, 4), *(track.pop() for _ in range(4))]
        last = luck.choice([place for place in mixed if place != "home"])
        kinds = (luck.sample(mixed, 4), mixed[:4], mixed[4:], ["start"] * 4, [last, *["home"] * 3])
        pawns[colour] = luck.choice(kinds)
    if rules.variant == "teams" and luck.random() < 0.3:
        pawns["red"] = ["home"] * 4
    cards = [CARD_NAMES[card] for card in luck.sample(list(PACK), len(PACK))]
    held = {"hand": cards[:5]} if rules.holds_cards else {"card": cards[0]}
    dealt = 5 * rules.seats if rules.holds_cards else 1
    discards = cards[luck.choice([dealt, 30, len(cards)]) :]
    position = {"pawns": pawns, "turn": luck.choice(list(pawns)), "discards": discards} | held
    return floppybox.new("sorry", seed=1, position=position, **options)


@pytest.mark.slow
@pytest.mark.parametrize("options", SETUPS, ids=label)
@pytest.mark.parametrize("level", BOTS)
def test_a_level_makes_a_legal_move_from_any_position(level, options):
    luck, bot = random.Random(label(options)), floppybox.bot("sorry", level, seed=1)
    for _ in range(60):
        game = scattered(luck, options)
        move = bot.choose(game)
        assert move in game.moves()
        assert bot.explain(game, move) or level == "random"
        game.play(move)
