"""Shows how a lost game could have been saved, and offers to go back to that moment."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from floppybox.engine.phrases import counted
from floppybox.engine.thought import Thought
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Figure, Paragraph, Row
from floppybox.ui.page import Page


class Rescue(NamedTuple):
    """A way out, ready to be shown."""

    kept: int  # the number of moves before it
    claim: str  # such as "you could still clear the field: west twice, last stand"
    moment: Figure
    plan: str  # as the game's `Controls.hinted` takes it


def button(
    services: Services, played: int, search: Callable[[], Thought[Rescue | None]], none: str
) -> Button:
    """Return the button that searches a game of `played` moves. `none` says that it failed."""

    def look_back() -> None:
        blocks: list[Block] = [Paragraph("Searching for a way out.", "dim")]
        page = Page("Looking back…", blocks, wide=True)

        def found(rescue: Rescue | None) -> None:
            if rescue:
                page.title = "The way out"
                blocks[:] = _rescue(services, played, rescue)
            else:
                page.title = "No sure way out"
                blocks[:] = _no_rescue(services, played, none)
            page.refresh()

        services.open(page)
        services.work(search(), found)

    return Button("Find the way out", look_back, "w", detail="see the last chance, and retry")


def _no_rescue(services: Services, played: int, text: str) -> list[Block]:
    buttons = [Button("Close", services.close)]
    if played:
        take_back = partial(services.retry, played - 1)
        buttons.insert(0, Button("Take the last move back", take_back, "r", primary=True))
    return [Paragraph(text), Row(*buttons)]


def _rescue(services: Services, played: int, rescue: Rescue) -> list[Block]:
    def guide() -> None:
        services.retry(rescue.kept)
        services.point_out(rescue.plan)

    retry = Button("Retry from there", partial(services.retry, rescue.kept), "r", primary=True)
    return [
        Paragraph(f"{counted(played - rescue.kept, 'move')} before the end, {rescue.claim}."),
        rescue.moment,
        Row(retry, Button("Guide me", guide, "g"), Button("Close", services.close)),
    ]
