"""Sends a challenge, opens one, and compares the two results."""

from contextlib import suppress
from functools import partial
from typing import Any

from floppybox import games
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.names import NAME_LIMIT, tidy_name
from floppybox.engine.view import GameView
from floppybox.match import challenge, daily
from floppybox.match.playback import Playback
from floppybox.match.tags import CHALLENGE
from floppybox.shell import dialogs, sharing
from floppybox.shell.context import Context
from floppybox.shell.pages import starting
from floppybox.shell.state import Shell
from floppybox.ui.blocks import Block, Button, Paragraph, Row, TextTable
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page


def send(context: Context, game: Game[Any]) -> None:
    """Hand over a link that holds a finished game. It asks for the player's name, once."""
    shell = context.shell

    def send_as(typed: str) -> None:
        name = tidy_name(typed)
        if not name:
            raise FloppyboxError("the name is empty")
        shell.store.settings.set("name", name)
        link = challenge.write(game, name)
        site = sharing.site(shell)
        if site:
            sharing.hand_over(shell, "Your challenge", f"{site}#{link}", "Send it to a friend.")
        else:
            advice = "A friend opens it with Join on the shelf, or with floppybox join."
            sharing.hand_over(shell, "Your challenge", link, advice)

    known = shell.store.settings.get("name")
    if isinstance(known, str) and tidy_name(known):
        send_as(known)
    else:
        line = TypedLine("", NAME_LIMIT)
        dialogs.ask_text(shell, "Who is it from?", "Your name", line, "Go on", send_as)


def open_link(shell: Shell, link: str) -> None:
    """Show the result to beat, and offer the same deal."""
    link = challenge.short_form(link)
    rival = challenge.read(link)
    context = Context(shell, rival.name)
    name = rival.players[0].name
    blocks: list[Block] = [
        Paragraph(f"{name} challenges you to play {context.label.title} on the very same deal."),
        Paragraph(f"To beat: {_result_in_words(context, rival)}.", "accent"),
    ]
    if _is_todays(context, rival):
        blocks.append(Paragraph("It is one of today's daily three.", "dim"))
        begin = partial(starting.daily_game, context, shell.today(), link)
    else:
        game = challenge.same_deal(rival)
        game.tags[CHALLENGE] = link
        begin = partial(starting.start, context, game)
    play = Button("Play", partial(context.after_guide, begin), primary=True)
    shell.go_home()
    context.open(Page("A challenge", [*blocks, Row(Button("Not now", context.close), play)]))


def _is_todays(context: Context, rival: Game[Any]) -> bool:
    if not context.label.daily or rival.start is not None:
        return False
    today = context.shell.today()
    todays = daily.deal(context.name, today, today)
    return (todays.seed, todays.options) == (rival.seed, rival.options)


def rival_of(game: Game[Any]) -> Game[Any] | None:
    """Return the friend's game that this one answers, if any."""
    if CHALLENGE in game.tags:
        with suppress(FloppyboxError):  # the tag comes from a file
            return challenge.read(game.tags[CHALLENGE])
    return None


def comparison(context: Context, game: Game[Any], rival: Game[Any]) -> list[Block]:
    """Return the blocks that show both results, and say whose is better."""
    name = rival.players[0].name
    own, theirs = challenge.rank(game), challenge.rank(rival)
    if own > theirs:
        verdict = Paragraph(f"You beat {name}!", "good")
    elif own < theirs:
        verdict = Paragraph(f"{name} wins this one.", "accent")
    else:
        verdict = Paragraph(f"You and {name} are level.", "accent")
    rows = [("You", _result_in_words(context, game)), (name, _result_in_words(context, rival))]
    return [verdict, TextTable(rows)]


def buttons(context: Context, game: Game[Any], rival: Game[Any]) -> list[Button]:
    """Return the two things to do after a challenge: watch the friend's game, and answer."""
    return [
        Button("Watch theirs", lambda: context.watch(Playback(rival)), "v"),
        Button("Answer", partial(send, context, game), "f"),
    ]


def _result_in_words(context: Context, game: Game[Any]) -> str:
    told = games.scoring_of(game.name).verdict(game).share
    told = told or context.disk.progress(GameView(game, None))
    return f"{told}, with help" if game.assisted else told
