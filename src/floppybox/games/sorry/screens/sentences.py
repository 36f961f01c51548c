"""Puts cards, moves and runs of moves into words, for all three forms of the screen."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from floppybox.engine.game import Step
from floppybox.engine.phrases import counted, listed
from floppybox.engine.view import GameView
from floppybox.games.sorry.rules.board import COLOUR_OF, HOME, SAFE
from floppybox.games.sorry.rules.cards import CARD_NAMES, SORRY, call
from floppybox.games.sorry.rules.events import Event, Kind, move_in, tell
from floppybox.games.sorry.rules.names import Names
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
RECAP_LETTERS = 78  # one row of a terminal

# A move is worded as an order, as an order whose pawn has been named already, or as a past deed.
Form = Literal["order", "pawn known", "past"]


class LogLine(NamedTuple):
    """A line of the log. A reshuffle is nobody's, and has no card."""

    colour: int | None
    card: int | None
    kind: Kind  # of the move's first event
    text: str


def rules_of(game: GameView[State]) -> SorryRules:
    """Return a game's rules, typed as SORRY!'s."""
    assert isinstance(game.rules, SorryRules)
    return game.rules


def names_of(game: GameView[State]) -> Names:
    """Return the players' names, as they are said to whoever has the screen."""
    colours = rules_of(game).colours
    you = None if game.viewer is None else colours[game.viewer]
    return Names.of(colours, game.players, you)


def computers_of(game: GameView[State]) -> list[int]:
    """Return the colours that computers play."""
    seats = zip(rules_of(game).colours, game.players, strict=True)
    return [colour for colour, player in seats if player.level]


def capital(text: str) -> str:
    """Make the first letter a capital, and leave the others as they are."""
    return text[:1].upper() + text[1:]


def drew(rules: SorryRules, name: str, card: int) -> str:
    """Say that a player drew a card, or played it from their hand."""
    return f"{name} {'played' if rules.holds_cards else 'drew'} {call(card)}"


def side(names: Names, colours: Collection[int]) -> str:
    """Name a player or a team at the start of a sentence: "You and Honey"."""
    in_order = sorted(colours, key=lambda colour: (colour != names.you, colour))
    return listed([names.subject(colour) for colour in in_order])


def won(names: Names, winners: Sequence[int]) -> str:
    """Say who has won."""
    return f"{side(names, winners)} won!"


def _legs(events: Sequence[Event]) -> list[list[Event]]:
    """Group a move's events into each pawn's journey, with all that came of it."""
    legs: list[list[Event]] = []
    for event in events:
        if event.kind in ("start", "hop", "swap", "sorry"):
            legs.append([event])
        elif event.kind in ("slide", "bump", "home"):
            legs[-1].append(event)
    return legs


def _ending(leg: Sequence[Event]) -> str:
    way = leg[0].path
    if way[-1] == HOME:
        return " to Home"
    return " to safety" if way[0] < SAFE <= way[-1] else ""


def _slides(leg: Sequence[Event]) -> bool:
    return any(event.kind == "slide" for event in leg)


def _victims(leg: Sequence[Event], mover: int, names: Names) -> str:
    """Name the pawns that a journey bumps, but for the one that a Sorry! card was aimed at."""
    aimed_at = leg[0].other if leg[0].kind == "sorry" else None
    victims = []
    for event in leg:
        if event.kind == "bump" and event.pawn is not None and event.pawn != aimed_at:
            name = names.pawn(event.pawn, mover)
            if COLOUR_OF[event.pawn] == mover:
                name = f"your own {name}" if names.you == mover else f"own {name}"
            victims.append(name)
    return listed(victims)


def _deed(leg: Sequence[Event], mover: int, names: Names, backward: bool, form: Form) -> str:
    """Word one pawn's journey."""
    first = leg[0]
    pawn = names.pawn(first.pawn or 0, mover)
    other = "" if first.other is None else names.pawn(first.other, mover)
    far = f"{len(first.path) - 1}{_ending(leg)}"
    back = "back " if backward else ""
    phrases: dict[Form, dict[str, str]] = {
        "order": {
            "start": f"bring {pawn} out",
            "hop": f"move {pawn} {back or 'forward '}{far}",
            "swap": f"swap {pawn} with {other}",
            "sorry": f"bump {other} back to Start",
        },
        "pawn known": {
            "start": "leave Start",
            "hop": f"go {back}{far}",
            "swap": f"swap with {other}",
            "sorry": f"bump {other} back to Start",
        },
        "past": {
            "start": f"{pawn} left Start",
            "hop": f"{pawn} went {back}{far}",
            "swap": f"{pawn} swapped with {other}",
            "sorry": f"bumped {other} back to Start",
        },
    }
    clauses = [phrases[form][first.kind]]
    if _slides(leg):
        clauses.append("slid" if form == "past" else "slide")
    victims = _victims(leg, mover, names)
    if victims:
        clauses.append(f"bumped {victims}" if form == "past" else f"bump {victims}")
    return listed(clauses)


def orders(
    events: Sequence[Event], mover: int, names: Names, backward: bool, known: bool = False
) -> str:
    """Word a move, or a part of one, as it is offered. Its first pawn may be `known` already."""
    deeds = []
    for number, leg in enumerate(_legs(events)):
        form: Form = "pawn known" if known and number == 0 else "order"
        deeds.append(_deed(leg, mover, names.to(mover), backward, form))
    if not deeds:
        return "Discard" if events[0].kind == "discard" else "Pass"
    return capital(", then ".join(deeds))


def gist(events: Sequence[Event], mover: int, names: Names) -> str:
    """Word a move for a small button, with only what its number or its pawn does not show."""
    told = []
    for number, leg in enumerate(_legs(events)):
        first = leg[0]
        if number > 0:
            told.append(f"{names.pawn(first.pawn or 0, mover)} goes {len(first.path) - 1}")
        elif first.kind == "hop" and _ending(leg):
            told.append(_ending(leg).strip())
        victims = _victims(leg, mover, names.to(None))
        if victims:
            told.append(f"bumps {victims}")
        elif _slides(leg):
            told.append("slides")
    return ", ".join(told)


def entries(rules: SorryRules, step: Step[State], names: Names) -> list[LogLine]:
    """Return the log's line for a move, and one for any reshuffle that followed it."""
    move = move_in(step)
    events = tell(rules, step)
    mover = step.before.turn
    kind = events[0].kind
    deeds = [_deed(leg, mover, names, move.distance < 0, "past") for leg in _legs(events)]
    lines = [LogLine(mover, move.card, kind, "; ".join(deeds) or _PASSES[kind])]
    if events[-1].kind == "reshuffle":
        lines.append(LogLine(None, None, "reshuffle", RESHUFFLED))
    return lines


def sentence(rules: SorryRules, names: Names, entry: LogLine) -> str:
    """Word a line of the log as a whole sentence."""
    if entry.colour is None or entry.card is None:
        return entry.text
    name = names.subject(entry.colour)
    if entry.kind == "discard":
        return f"{name} discarded {call(entry.card)}."
    return f"{drew(rules, name, entry.card)}: {entry.text}."


def your_last_turn(entry: LogLine) -> str:
    """Word the viewer's latest line of the log, to stand under another player's headline."""
    card = call(entry.card or 0)
    passes = {
        "forfeit": f"no move with {card}",
        "decline": f"passed with {card}",
        "discard": f"discarded {card}",
    }
    return f"Your last turn: {passes.get(entry.kind, entry.text)}."


class _News(NamedTuple):
    """Something that happened in moves that were skipped."""

    urgent: bool
    text: str


def _news(step: Step[State], event: Event, names: Names) -> _News | None:
    """Word an event for a recap, unless it is of no note."""
    if event.kind == "reshuffle":
        return _News(True, "the deck was reshuffled")
    if event.pawn is None:
        return None
    involved = [pawn for pawn in (event.pawn, event.other) if pawn is not None]
    yours = any(COLOUR_OF[pawn] == names.you for pawn in involved)
    pawn = names.pawn(event.pawn, None)
    phrases = {
        "start": f"{pawn} left Start",
        "swap": f"{pawn} swapped with {names.pawn(involved[-1], None)}",
        "bump": f"{names.who(step.before.turn)} bumped {pawn}",
        "home": f"{pawn} got Home",
    }
    if yours:
        back = "back " if move_in(step).distance < 0 else ""
        phrases["hop"] = f"{pawn} went {back}{len(event.path) - 1}"
    return _News(yours, phrases[event.kind]) if event.kind in phrases else None


def recap(
    rules: SorryRules, steps: Sequence[Step[State]], names: Names, letters: int = RECAP_LETTERS
) -> str:
    """Sum up moves that were skipped. What befell the viewer's pawns is the last to be left out."""
    found = (_news(step, event, names) for step in steps for event in tell(rules, step))
    news = list(dict.fromkeys(item for item in found if item))
    ranked = sorted(news, key=lambda item: not item.urgent)
    for kept in range(len(news), -1, -1):
        shown = [item.text for item in news if item in ranked[:kept]]
        if kept < len(news):
            shown.append("more")
        text = f"Skipped {counted(len(steps), 'card')}: {listed(shown) or 'nothing of note'}."
        if len(text) <= letters:
            break
    return text
