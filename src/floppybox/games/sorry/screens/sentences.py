"""Cards, moves and runs of moves, put into words. All three forms of the screen use them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from floppybox.engine.game import Step
from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.sorry.art.characters import CHARACTERS, Mood
from floppybox.games.sorry.rules.board import COLOUR_OF, COLOURS, HOME, SAFE
from floppybox.games.sorry.rules.cards import CARD_NAMES, SORRY, call
from floppybox.games.sorry.rules.events import Event, move_in, tell
from floppybox.games.sorry.rules.notation import call_pawn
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
_ORDER, _PAWN_KNOWN, _PAST = range(3)
_RECAP_LETTERS = 78  # one row of a terminal


class Entry(NamedTuple):
    """A line of the log. A reshuffle is nobody's, and has no card."""

    colour: int | None
    card: int | None
    text: str


class Reaction(NamedTuple):
    colour: int
    mood: Mood
    text: str


def rules_of(game: GameView[State]) -> SorryRules:
    assert isinstance(game.rules, SorryRules)
    return game.rules


def names_of(game: GameView[State]) -> dict[int, str]:
    """What each colour in play is called. A computer with no name of its own is its character."""
    names = {}
    for colour, player in zip(rules_of(game).colours, game.players, strict=True):
        plain = COLOURS[colour].title()
        name = player.name or plain
        names[colour] = CHARACTERS[colour].name if player.level and name == plain else name
    return names


def computers_of(game: GameView[State]) -> list[int]:
    seats = zip(rules_of(game).colours, game.players, strict=True)
    return [colour for colour, player in seats if player.level]


def viewers_colour(game: GameView[State]) -> int | None:
    return None if game.viewer is None else rules_of(game).colours[game.viewer]


def in_full(names: dict[int, str], colour: int) -> str:
    """A player's name, with the colour unless the name is the colour."""
    name = names[colour]
    return name if name.lower() == COLOURS[colour] else f"{name} ({COLOURS[colour]})"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def drew(rules: SorryRules, name: str, card: int) -> str:
    return f"{name} {'played' if rules.holds_cards else 'drew'} {call(card)}"


def won(names: dict[int, str], winners: Sequence[int]) -> str:
    return f"{listed([names[colour] for colour in winners])} won!"


def _legs(events: Sequence[Event]) -> list[list[Event]]:
    """Each pawn's journey, with all that came of it."""
    legs: list[list[Event]] = []
    for event in events:
        if event.kind in ("start", "hop", "swap", "sorry"):
            legs.append([event])
        elif event.kind in ("slide", "bump", "home"):
            legs[-1].append(event)
    return legs


def _ending(leg: Sequence[Event]) -> str:
    way = leg[0].path
    return " to Home" if way[-1] == HOME else " to safety" if way[0] < SAFE <= way[-1] else ""


def _victims(leg: Sequence[Event], mover: int, you: int | None) -> str:
    """All but the one that a Sorry! card was aimed at."""
    aimed = leg[0].other if leg[0].kind == "sorry" else None
    hit = [e.pawn for e in leg if e.kind == "bump" and e.pawn is not None and e.pawn != aimed]
    own = "your own " if you == mover else "own "
    return listed([own * (COLOUR_OF[p] == mover) + call_pawn(p, mover, you) for p in hit])


def _deed(leg: Sequence[Event], mover: int, you: int | None, backward: bool, form: int) -> str:
    """`form` picks a column of the phrases."""
    first = leg[0]
    pawn, other = (call_pawn(p or 0, mover, you) for p in (first.pawn, first.other))
    far = f"{len(first.path) - 1}{_ending(leg)}"
    way, back, bump = (
        "back" if backward else "forward",
        "back " * backward,
        f"{other} back to Start",
    )
    phrases = {
        "start": (f"bring {pawn} out", "leave Start", f"{pawn} left Start"),
        "hop": (f"move {pawn} {way} {far}", f"go {back}{far}", f"{pawn} went {back}{far}"),
        "swap": (f"swap {pawn} with {other}", f"swap with {other}", f"{pawn} swapped with {other}"),
        "sorry": (f"bump {bump}", f"bump {bump}", f"bumped {bump}"),
    }
    clauses = [phrases[first.kind][form]]
    if any(event.kind == "slide" for event in leg):
        clauses.append("slid" if form == _PAST else "slide")
    if victims := _victims(leg, mover, you):
        clauses.append(f"{'bumped' if form == _PAST else 'bump'} {victims}")
    return listed(clauses)


def orders(events: Sequence[Event], mover: int, backward: bool, known: bool = False) -> str:
    """A move or a part of one, as it is offered. Its first pawn may be `known` already."""
    told = (
        _deed(leg, mover, mover, backward, _PAWN_KNOWN if known and not n else _ORDER)
        for n, leg in enumerate(_legs(events))
    )
    return capital(", then ".join(told)) or ("Discard" if events[0].kind == "discard" else "Pass")


def gist(events: Sequence[Event], mover: int) -> str:
    """For a small button: only what its number or its pawn does not show."""
    told = []
    for n, leg in enumerate(_legs(events)):
        first, victims = leg[0], _victims(leg, mover, None)
        place = _ending(leg).strip() if first.kind == "hop" else ""
        if n:
            place = f"{call_pawn(first.pawn or 0, mover)} goes {len(first.path) - 1}"
        slides = any(event.kind == "slide" for event in leg)
        told += [place, f"bumps {victims}" if victims else "slides" * slides]
    return ", ".join(filter(None, told))


def entries(rules: SorryRules, step: Step[State], you: int | None) -> list[Entry]:
    move, events, mover = move_in(step), tell(rules, step), step.before.turn
    told = (_deed(leg, mover, you, move.distance < 0, _PAST) for leg in _legs(events))
    entry = Entry(mover, move.card, "; ".join(told) or _PASSES[events[0].kind])
    return [entry, *[Entry(None, None, RESHUFFLED)] * (events[-1].kind == "reshuffle")]


def sentence(rules: SorryRules, names: dict[int, str], entry: Entry) -> str:
    if entry.colour is None or entry.card is None:
        return entry.text
    name = names[entry.colour]
    if entry.text == _PASSES["discard"]:
        return f"{name} discarded {call(entry.card)}."
    return f"{drew(rules, name, entry.card)}: {entry.text}."


def reactions(rules: SorryRules, step: Step[State], computers: Collection[int]) -> list[Reaction]:
    """What the computers have to say of a move's bumps: the bumper first, then one victim."""
    mover = step.before.turn
    hit = [COLOUR_OF[e.pawn or 0] for e in tell(rules, step) if e.kind == "bump"]
    gloats = mover in computers and any(colour in rules.sides[mover].rivals for colour in hit)
    moods: dict[int, Mood] = {mover: "glad"} if gloats else {}
    hurt = [colour for colour in hit if colour in computers and colour not in moods]
    moods |= dict.fromkeys(hurt[:1], "sad")
    found = []
    for colour, mood in moods.items():
        lines = CHARACTERS[colour].glad if mood == "glad" else CHARACTERS[colour].sad
        found.append(Reaction(colour, mood, lines[step.before.played % len(lines)]))
    return found


def quoted(names: dict[int, str], reaction: Reaction) -> str:
    return f'{names[reaction.colour]}: "{reaction.text}"'


def recap(rules: SorryRules, steps: Sequence[Step[State]], you: int | None) -> str:
    """What mattered in moves that were skipped. What befell your pawns comes first."""
    told: list[tuple[bool, str]] = []
    for step, event in ((each, e) for each in steps for e in tell(rules, each)):
        way, mover = "back " * (move_in(step).distance < 0), step.before.turn
        pawn, other = (call_pawn(p or 0, None, you) for p in (event.pawn, event.other))
        mine = any(COLOUR_OF[p] == you for p in (event.pawn, event.other) if p is not None)
        phrases = {
            "start": f"{pawn} left Start",
            "hop": f"{pawn} went {way}{len(event.path) - 1}" * mine,
            "swap": f"{pawn} swapped with {other}",
            "bump": f"{'you' if mover == you else COLOURS[mover].title()} bumped {pawn}",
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
