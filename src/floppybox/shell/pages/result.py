"""The end of a game: the result, the name, the table, and what to do next."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from floppybox import games
from floppybox.engine.scores import Standing
from floppybox.kit.match import Match
from floppybox.match.keeper import NAME_LIMIT, Keeper, Result
from floppybox.match.playback import Playback
from floppybox.shell.context import Context
from floppybox.shell.pages import saving, scores, starting
from floppybox.store.saves import identity
from floppybox.ui.blocks import Block, Button, Heading, Paragraph, Row, TextField
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page

_NOT_KEPT = "This result could NOT be kept. It will be entered if saving works again."


def show(
    context: Context,
    match: Match[Any],
    keeper: Keeper | None,
    signing: bool = False,
    again: Sequence[Button] | None = None,
) -> None:
    """It only shows: the game was entered as it ended. A trial has no keeper.

    `again` takes the place of "Play again".
    """
    game = match.game.revealed()
    verdict = games.scoring_of(game.name).verdict(game)
    result = keeper.result() if keeper else Result(Standing(verdict))
    outcome = context.disk.outcome(context, match, result.standing)
    blocks: list[Block] = [*outcome.blocks, *[Paragraph(_NOT_KEPT, "bad")] * (not result.kept)]
    if keeper and not game.assisted:
        before, now = context.progress(identity(game)).goals, context.progress().goals
        blocks += [Paragraph(f"Goal reached: {g}!", "good") for g in now if now[g] > before[g]]
    if keeper and result.wants_name and (signing or not (outcome.keeps_name and keeper.name)):
        name = TypedLine(keeper.name, NAME_LIMIT, selected=True)

        def sign() -> None:
            context.close()
            keeper.sign(name.text.strip())
            show(context, match, keeper)

        blocks += [Heading("A place in the table"), TextField("Your name", name, first=True)]
        blocks.append(Row(Button("Enter it", sign, primary=True)))
        context.open(Page(outcome.headline, blocks, on_back=sign))
        return
    if result.share:
        blocks += scores.daily_blocks(context, result.share, result.streak)
    blocks += outcome.buttons
    if verdict.table and result.scores:
        table = scores.table_block(verdict.table, result.scores, result.standing.place)
        blocks += [Heading(verdict.table.title), table]
    if keeper and result.wants_name:

        def rename() -> None:
            context.close()
            show(context, match, keeper, signing=True)

        blocks.append(Button("Change the name", rename))
    if not keeper:
        blocks.append(Row(Button("Go back", match.leave, primary=True)))
    else:
        if game.assisted and (verdict.table or verdict.winners):
            blocks.append(Paragraph("An assisted game stays off the tables.", "dim"))
        primary = not any(button.primary for button in outcome.buttons)
        play_again = outcome.again or partial(starting.again, context, match.game)
        buttons = (
            *([Button("Play again", play_again, "a", primary)] if again is None else again),
            Button("Replay", lambda: context.watch(Playback(game)), "r"),
            Button("Save", partial(saving.ask_name, context, game), "s"),
            Button("Shelf", match.leave, "q"),
        )
        blocks.append(Row(*buttons))
    context.open(Page(outcome.headline, blocks, wide=True))
