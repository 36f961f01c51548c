"""The pages that open over the work area: the rules and the bank book."""

from floppybox.games.peanut.rules.scoring import dollars
from floppybox.games.peanut.rules.state import (
    FORTUNE,
    FULL_TIME,
    LAST_ROUND,
    LEAST_REWARD,
    ROUNDS,
    State,
)
from floppybox.games.peanut.screens import words
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Heading, Paragraph, Row, TextTable
from floppybox.ui.page import Page

_COMMANDS = (
    ("mug", "Look through the mug file, once a case"),
    ("lineup", "The same, with all the faces side by side"),
    ("accuse NAME", "Name the thief and close the case"),
    ("cross NAME", "Cross a suspect off the wanted list, or put one back. A click does it too"),
    ("bank", "See what each suspect has paid you"),
    ("restart", f"In round {LAST_ROUND}, go on with the same case as round 1"),
    ("help", "Show this page"),
    ("exit", "Leave, keeping your fortune for next time"),
)
_MUG_KEYS = (
    ("Return", "The next face; so does the blue bar. The arrows go both ways"),
    ("L", "The line-up, where a click turns a face down; or one face at a time again"),
    ("X", "Cross this suspect off"),
    ("A", "Accuse the thief"),
    ("Esc", "Back to the prompt; so does the right button"),
)


def how_to_play(services: Services) -> list[Block]:
    """Return the page on how to play."""
    chart = [
        (str(number), str(offset), f"{dollars(LEAST_REWARD)} to {dollars(top)}")
        for number, (offset, top) in ROUNDS.items()
    ]
    mug_keys: list[Block] = [Heading("In the mug file"), TextTable(_MUG_KEYS, keys=True)]
    return [
        Paragraph(
            "One of eleven crooks has emptied the jar. Work out who, collect the reward, and go "
            f"on until you have {dollars(FORTUNE)}, in as few cases as you can."
        ),
        Heading("A case"),
        Paragraph(
            "You are asked about one part of the thief's looks at a time. Answer in your own "
            "words: “blue”, “a big nose”, “specs”. The three examples are only some of the "
            "answers, and say nothing about the thief. A guess that the game cannot read is handed "
            "back, free."
        ),
        Paragraph(
            f"A match goes in the notebook and is free. You have {FULL_TIME} time points, a wrong "
            "guess costs the round's offset, and now and then the thief steals a few more. At 0 "
            "you must name the thief."
        ),
        Paragraph(
            "A miss is a clue too. Gather a few clues, then open the mug file and find the face "
            "that fits."
        ),
        Paragraph("Once you know these faces, meet a new gang from the disk's menu."),
        TextTable(chart, head=("Round", "Offset", "Reward")),
        Paragraph(f"Each case is one round on, and round {LAST_ROUND} repeats.", "dim"),
        Heading("Type at any prompt, for free"),
        TextTable(_COMMANDS, keys=True),
        *([] if services.words_only or services.by_controller else mug_keys),
    ]


def bank_book(services: Services, state: State) -> Page:
    """Return the page that shows what each suspect's captures have paid."""
    rows = [(name, str(captures), dollars(paid)) for name, captures, paid in words.accounts(state)]
    table = TextTable(rows, head=("Suspect", "Captures", "Paid"), right=(1, 2), mark=len(rows) - 1)
    back = Row(Button("Back to the case", services.close, primary=True))
    return Page("Bank book", [table, Paragraph(words.to_go(state.ledger), "dim"), back])
