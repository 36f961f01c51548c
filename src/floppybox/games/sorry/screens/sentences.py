"""Cards, moves and runs of moves, put into words. All three forms of the screen use them."""

from collections.abc import Sequence
from typing import NamedTuple

from floppybox.engine.game import Step
from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.sorry.rules.board import COLOURS, PAWN_NAMES, SAFE
from floppybox.games.sorry.rules.cards import CARD_NAMES, SORRY, call
from floppybox.games.sorry.rules.events import Event, move_in, tell
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.rules.state import State

CARD_RULES = {
    1: "Start a pawn, or go 1",
    2: "Start a pawn, or go 2. Draw again",
    3: "Go 3",
    4: "Go back 4",
    5: "Go 5",
    7: "Go 7, or split it between two pawns",
    8: "Go 8",
    10: "Go 10, or back 1",
    11: "Go 11, or swap with an opponent",
    12: "Go 12",
    SORRY: "Leave Start and take an opponent's square",
}
FACES = CARD_NAMES | {SORRY: "Sorry!"}
RESHUFFLED = "The deck ran out, so the discards were reshuffled."

_PASSES = {"forfeit": "no move", "decline": "passed", "discard": "discarded"}
_RECAP_LETTERS = 78  # one row of a terminal


class Entry(NamedTuple):
    """A line of the log. A reshuffle is nobody's, and has no card."""

    colour: int | None
    card: int | None
    text: str


def rules_of(game: GameView[State]) -> SorryRules:
    assert isinstance(game.rules, SorryRules)
    return game.rules


def names_of(game: GameView[State]) -> dict[int, str]:
    """What each colour in play is called."""
    seats = zip(rules_of(game).colours, game.players, strict=True)
    return {colour: player.name or COLOURS[colour].title() for colour, player in seats}


def in_full(names: dict[int, str], colour: int) -> str:
    """A player's name, with the colour unless the name is the colour."""
    name = names[colour]
    return name if name.lower() == COLOURS[colour] else f"{name} ({COLOURS[colour]})"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capital(text: str) -> str:
    """For the start of a sentence. A pawn's name stays as it is typed."""
    return text if text[:2] in PAWN_NAMES else text[:1].upper() + text[1:]


def drew(rules: SorryRules, name: str, card: int) -> str:
    return f"{name} {'played' if rules.holds_cards else 'drew'} {call(card)}"


def won(names: dict[int, str], winners: Sequence[int]) -> str:
    return f"{listed([names[colour] for colour in winners])} won!"


def _name(pawn: int | None) -> str:
    return "" if pawn is None else PAWN_NAMES[pawn]


def _legs(events: Sequence[Event]) -> list[list[Event]]:
    """Each pawn's journey, with all that came of it."""
    legs: list[list[Event]] = []
    for event in events:
        if event.kind in ("start", "hop", "swap", "sorry"):
            legs.append([event])
        elif event.kind in ("slide", "bump", "home"):
            legs[-1].append(event)
    return legs


def _deed(leg: Sequence[Event], backward: bool, past: bool) -> str:
    """Such as "goes 5, slides and bumps b2"."""
    first, kinds = leg[0], {event.kind for event in leg}
    far, other = f"{'back ' * backward}{len(first.path) - 1}", _name(first.other)
    hit = [
        e.pawn for e in leg if e.kind == "bump" and (first.kind, e.pawn) != ("sorry", first.other)
    ]
    victims = listed([_name(pawn) for pawn in hit])
    safe = first.kind == "hop" and first.path[0] < SAFE <= first.path[-1] and "home" not in kinds
    clauses = (
        (first.kind == "start", "leaves Start", "left Start"),
        (first.kind == "hop", f"goes {far}", f"went {far}"),
        (first.kind == "swap", f"swaps with {other}", f"swapped with {other}"),
        (first.kind == "sorry", f"sends {other} to Start", f"sent {other} to Start"),
        ("slide" in kinds, "slides", "slid"),
        (bool(victims), f"bumps {victims}", f"bumped {victims}"),
        (safe, "is safe", "reached safety"),
        ("home" in kinds, "is Home", "got Home"),
    )
    return listed([then if past else now for holds, now, then in clauses if holds])


def deeds(events: Sequence[Event], backward: bool = False, past: bool = False) -> str:
    """What the pawns do in a move, or in a part of one."""
    told = (f"{_name(leg[0].pawn)} {_deed(leg, backward, past)}" for leg in _legs(events))
    return "; ".join(told) or _PASSES[events[0].kind]


def entries(rules: SorryRules, step: Step[State]) -> list[Entry]:
    move, events = move_in(step), tell(rules, step)
    entry = Entry(step.before.turn, move.card, deeds(events, move.distance < 0, past=True))
    return [entry, *[Entry(None, None, RESHUFFLED)] * (events[-1].kind == "reshuffle")]


def sentence(rules: SorryRules, names: dict[int, str], entry: Entry) -> str:
    if entry.colour is None or entry.card is None:
        return entry.text
    name = names[entry.colour]
    if entry.text == _PASSES["discard"]:
        return f"{name} discarded {call(entry.card)}."
    return f"{drew(rules, name, entry.card)}: {entry.text}."


def recap(rules: SorryRules, steps: Sequence[Step[State]], own: Sequence[int]) -> str:
    """What mattered in moves that were skipped. What befell the `own` pawns comes first."""
    told: list[tuple[bool, str]] = []
    for step, event in ((each, e) for each in steps for e in tell(rules, each)):
        way = "back " * (move_in(step).distance < 0)
        pawn, other = _name(event.pawn), _name(event.other)
        mine = event.pawn in own or event.other in own
        phrases = {
            "start": f"{pawn} left Start",
            "hop": f"{pawn} went {way}{len(event.path) - 1}" * mine,
            "swap": f"{pawn} swapped with {other}",
            "bump": f"{other} bumped {pawn}",
            "home": f"{pawn} got Home",
            "reshuffle": "the deck was reshuffled",
        }
        item = (event.kind == "reshuffle" or mine, phrases.get(event.kind, ""))
        if item[1] and item not in told:
            told.append(item)
    ranked, kept = sorted(told, key=lambda item: not item[0]), len(told)
    while True:
        shown = [item[1] for item in told if item in ranked[:kept]] + ["more"] * (kept < len(told))
        text = f"Skipped {counted(len(steps), 'card')}: {listed(shown) or 'nothing of note'}."
        if len(text) <= _RECAP_LETTERS:
            return text
        kept -= 1
