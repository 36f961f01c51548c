"""Tells the game in plain sentences, and reads what is typed."""

from floppybox.engine.errors import IllegalMove, quote
from floppybox.engine.phrases import listed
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
from floppybox.games.sorry.rules.names import BY_COLOUR, Names
from floppybox.games.sorry.screens import sentences
from floppybox.games.sorry.screens.choosing import Answer, Choosing
from floppybox.games.sorry.screens.view import View
from floppybox.ui.commands import key_label
from floppybox.ui.input import Action

_RESTS = ((START, "in Start"), (HOME, "Home"))


def _side(colour: int) -> str:
    slides = [f"{s[0]} to {s[-1]}" for first, s in SLIDES.items() if first // SIDE == colour]
    return (
        f"{COLOURS[colour].title()} leaves Start on {EXITS[colour]}, turns off to safety after "
        f"{TURN_OFFS[colour]}, and owns the slides {listed(slides)}."
    )


BOARD = " ".join([f"The squares run from 0 to {TRACK - 1}.", *map(_side, range(len(COLOURS)))])


def _place(pawn: int, place: int) -> str:
    where = "in safety" if place >= SAFE else f"on {place}"
    return f"{where} ({steps_to_go(COLOUR_OF[pawn], place)} from Home)"


def _pawns(names: Names, board: Board, colour: int) -> str:
    out = [pawn for pawn in PAWNS[colour] if board[pawn] < HOME]
    told = [f"{names.pawn(pawn, colour)} {_place(pawn, board[pawn])}" for pawn in out]
    for place, where in _RESTS:
        count = places_of(board, colour).count(place)
        if count:
            told.append(f"{count} {where}")
    return ", ".join(told)


def standing(names: Names, board: Board) -> list[str]:
    """Say where each player's pawns are."""
    colours = names.by_colour
    return [f"{names.in_full(colour)}: {_pawns(names, board, colour)}." for colour in colours]


def _answer(answer: Answer) -> str:
    """Word an answer, with the square where its pawn would stop if there is only one."""
    journeys = [each for each in answer.events if each.path and each.kind not in ("bump", "home")]
    pawns_moved = len([journey for journey in journeys if journey.kind != "slide"])
    ending = ""
    if answer.certain and pawns_moved == 1 and journeys[-1].path[-1] < TRACK:
        ending = f", ending on {journeys[-1].path[-1]}"
    return f"{answer.key}: {answer.said}{ending}."


def tell(view: View) -> list[str]:
    """Describe the game as it stands, and any question with its answers."""
    if view.veiled:
        return [f"{view.headline}."]
    lines = standing(view.names, view.board)
    if view.hand:
        lines.append(f"Your hand: {listed([sentences.FACES[card] for card in view.hand])}.")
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
    """Say what may be typed."""
    choosing = view.choosing
    if view.awaited:
        wish = "show your hand" if view.veiled else "turn your card"
        return f"Press {key_label(view.awaited.key)} to {wish}."
    if not choosing:
        return ""
    if choosing.hinted_move:
        return f"Type {choosing.hinted_move} to follow the hint, or a choice or move of your own."
    again = ", or back to choose again" if choosing.begun else ""
    return f"Type a choice or a whole move, such as {choosing.example}{again}."


def understand(choosing: Choosing, typed: str) -> Action | None:
    """Read an answer's key or name. Anything longer is taken for a whole move."""
    for number, answer in enumerate(choosing.answers):
        name = answer.name.lower()
        spellings = [*answer.keys, name, name.rstrip("!")]
        if answer.pawn is not None:
            by_colour = BY_COLOUR.pawn(answer.pawn, None).lower()
            spellings += [PAWN_NAMES[answer.pawn], by_colour]
        if typed in spellings:
            return Action("answer", number)
    if not typed:
        return None if choosing.focus is None else Action("answer", choosing.focus)
    if len(typed) <= len("r1"):
        keys = ", ".join(answer.key for answer in choosing.answers)
        raise IllegalMove(f"{quote(typed)} is not one of the choices: {keys}")
    return Action("play", typed)
