"""From a typed line to the move that the record keeps.

A move is `accuse NAME`, a command, traits by their own names, or `unknown: WORDS`. None of these
is looked up among the synonyms, so a record replays the same when they grow.
"""

from floppybox.engine.errors import IllegalMove, quote
from floppybox.games.peanut.rules import answers, spelling
from floppybox.games.peanut.rules.state import LAST_ROUND, State
from floppybox.games.peanut.rules.traits import spell, spelt

MUG, BANK, RESTART = "mug", "bank", "restart"
WAIT = "wait"  # an empty line
ACCUSE = "accuse "
UNKNOWN = "unknown: "
EXIT, HELP = "exit", "help"  # the screen's commands, not moves

LONGEST_LINE = 200  # letters that are read of a line; a longer one is not understood
LONGEST_NOTE = 40

_COMMANDS = {
    **dict.fromkeys(("mug", "mugs", "mug file", "mug shot", "mug shots", "mugshots"), MUG),
    **dict.fromkeys(("bank", "bank book", "bankbook"), BANK),
    **dict.fromkeys(("", "wait"), WAIT),
    **dict.fromkeys(("exit", "quit"), EXIT),
    "restart": RESTART,
    "help": HELP,
    "accuse": ACCUSE,
}


def command(text: str) -> str | None:
    """Return the command that a whole line is, if it is one."""
    return _COMMANDS.get(" ".join(spelling.words(text)))


def note(text: str) -> str:
    """Tidy typed text into one short line for the notebook or the record."""
    printable = "".join(c if c.isprintable() else " " for c in text[:LONGEST_LINE])
    return " ".join(printable.split())[:LONGEST_NOTE].strip()


def read(state: State, text: str) -> str:
    """Return the move that a typed line means, or raise `IllegalMove`."""
    if state.rich:
        raise IllegalMove("the fortune is made and the game is over")
    text = text.strip()
    if len(text) > LONGEST_LINE:
        text = UNKNOWN + (note(text) or "?")
    order = command(text)
    if order:
        return _order(state, order)
    first, *rest = spelling.words(text)
    if first == ACCUSE.strip():
        return _accusation(state, " ".join(rest))
    if state.prompt is None:
        return _accusation(state, text)
    if answers.is_only_a_name(state.prompt, text, state.gang.names):
        return _unknown(state.prompt, text)
    return _guess(state.prompt, text)


def _order(state: State, order: str) -> str:
    if order == HELP:
        return WAIT
    if order == EXIT:
        raise IllegalMove(f"{order} is a command for the screen, not a move")
    if order == ACCUSE:
        raise IllegalMove(f"accuse whom? The suspects are {', '.join(state.gang.names)}")
    if order == RESTART and state.round != LAST_ROUND:
        raise IllegalMove(f"restart works only in round {LAST_ROUND}; this is round {state.round}")
    if order == RESTART and state.prompt is None:
        raise IllegalMove("it is too late to restart: name the thief")
    return order


def _accusation(state: State, text: str) -> str:
    names = state.gang.names
    name = answers.suspect_named(text, names)
    if name:
        return ACCUSE + name
    raise IllegalMove(f"{quote(text)} is not on the wanted list: name one of {', '.join(names)}")


def _guess(category: str, text: str) -> str:
    if text.startswith(UNKNOWN):
        return _unknown(category, text.removeprefix(UNKNOWN))
    traits = spelt(category, text) or answers.understand(category, text)
    return _unknown(category, text) if traits is None else spell(category, traits)


def _unknown(category: str, text: str) -> str:
    """Write a guess that was not understood, so that it can never pass for a trait."""
    noted = note(text)
    return UNKNOWN + (noted if noted and not spelt(category, noted) else "?")
