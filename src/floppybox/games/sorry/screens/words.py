"""The game in plain sentences, and what a typed line means."""

from floppybox.engine.errors import IllegalMove, quote
from floppybox.games.sorry.rules.board import (
    COLOUR_OF,
    COLOURS,
    EXITS,
    HOME,
    PAWN_NAMES,
    PAWNS,
    SAFE,
    SIDE,
    SLIDES,
    START,
    TRACK,
    TURN_OFFS,
    Board,
    places_of,
    steps_to_go,
)
from floppybox.games.sorry.rules.notation import call_pawn
from floppybox.games.sorry.screens import sentences
from floppybox.games.sorry.screens.choosing import Answer, Choosing
from floppybox.games.sorry.screens.view import View
from floppybox.ui.input import Action

_RESTS = ((START, "in Start"), (HOME, "Home"))


def _side(colour: int) -> str:
    slides = [f"{s[0]} to {s[-1]}" for first, s in SLIDES.items() if first // SIDE == colour]
    return (
        f"{COLOURS[colour].title()} leaves Start on {EXITS[colour]}, turns off to safety after "
        f"{TURN_OFFS[colour]}, and owns the slides {sentences.listed(slides)}."
    )


BOARD = " ".join([f"The squares run from 0 to {TRACK - 1}.", *map(_side, range(len(COLOURS)))])


def _place(pawn: int, place: int) -> str:
    where = "in safety" if place >= SAFE else f"on {place}"
    return f"{where} ({steps_to_go(COLOUR_OF[pawn], place)} from Home)"


def _pawns(board: Board, colour: int) -> str:
    out = [
        f"{call_pawn(p, colour)} {_place(p, board[p])}" for p in PAWNS[colour] if board[p] < HOME
    ]
    counts = ((places_of(board, colour).count(at), name) for at, name in _RESTS)
    return ", ".join([*out, *(f"{count} {name}" for count, name in counts if count)])


def standing(names: dict[int, str], board: Board) -> list[str]:
    return [f"{sentences.in_full(names, colour)}: {_pawns(board, colour)}." for colour in names]


def _answer(answer: Answer) -> str:
    """With the square where the pawn would stop, if there is only one."""
    journeys = [
        event for event in answer.events if event.kind not in ("bump", "home") and event.path
    ]
    single = sum(event.kind != "slide" for event in journeys) == 1 and answer.certain
    ending = (
        f", ending on {journeys[-1].path[-1]}" if single and journeys[-1].path[-1] < TRACK else ""
    )
    return f"{answer.key}: {answer.said}{ending}."


def tell(view: View) -> list[str]:
    if view.veiled:
        return [f"{view.headline}."]
    lines = standing(view.names, view.board)
    if view.hand:
        lines.append(
            f"Your hand: {sentences.listed([sentences.FACES[card] for card in view.hand])}."
        )
    stop = "" if view.winners else "."
    if not view.choosing:
        return [*lines, f"{view.headline}{stop}"]
    return [*lines, f"{view.headline}. {view.prompt}", *map(_answer, view.answers)]


def selected(view: View) -> str:
    """Name the answer that the arrow keys have reached, if any."""
    if not view.choosing or view.choosing.focus is None:
        return ""
    return f"Selected {_answer(view.answers[view.choosing.focus])} Return takes it."


def prompt(view: View) -> str:
    if not (choosing := view.choosing):
        return f"Press Return to {view.onward.lower().replace(' my ', ' your ')}." * bool(
            view.onward
        )
    if choosing.hinted_move:
        return f"Type {choosing.hinted_move} to follow the hint, or a choice or move of your own."
    again = ", or back to choose again" if choosing.begun else ""
    return f"Type a choice or a whole move, such as {choosing.example}{again}."


def understand(choosing: Choosing, typed: str) -> Action | None:
    """An answer's key or name. Anything else is taken for a whole move, which the rules read."""
    for number, answer in enumerate(choosing.answers):
        name, short = answer.name.lower(), [PAWN_NAMES[p] for p in [answer.pawn] if p is not None]
        if typed in (*answer.keys, name, name.rstrip("!"), *short):
            return Action("answer", number)
    if not typed:
        return None if choosing.focus is None else Action("answer", choosing.focus)
    if len(typed) <= len("r1"):
        keys = ", ".join(answer.key for answer in choosing.answers)
        raise IllegalMove(f"{quote(typed)} is not one of the choices: {keys}")
    return Action("play", typed)
