"""A real terminal and real plain lines at a table, each a process of its own."""

import pytest

from tests.friends import Cable, move_once, together
from tests.hosts.terminal import pseudo
from tests.support import posix_only

F6 = "\x1b[17~"


def joining(name, ui, link):
    pseudo.skip_guides(name)
    return pseudo.Pseudo(*pseudo.FLOPPYBOX, "join", link, "--ui", ui, "--data-dir", name)


@posix_only
@pytest.mark.slow
def test_they_sit_down_survive_a_cut_line_and_let_a_computer_stand_in(friend, server):
    ann = friend("Ann")
    link = f"#join/{ann.make_table()}"
    with (
        Cable(server.port) as cable,
        joining("Bob", "terminal", cable.address + link) as bob,
        joining("Cy", "lines", cable.address + link) as cy,
    ):
        for name, player in ("Bob", bob), ("Cy", cy):
            player.see("Your name").answer(f"{name}\r").see("Waiting for Ann")
        cable.cut()
        for player in bob, cy:
            player.see("The line is down")
        cable.plugged = True
        together([ann], lambda: [s.connected for s in ann.table.others.values()] == [True, True])
        bob.lose("The line is down")
        together([ann.click("Start")], lambda: ann.match)
        while ann.table.turn == 0:
            told = move_once(ann, [ann])
            together([ann], lambda told=told: ann.match.told > told)
        waited_for = ann.table.turn
        if waited_for == 1:
            cy.see("Bob is taking a while").send("stand in\r")
        else:
            bob.see("F6: Let a computer play for Cy").answer(F6)
        together([ann], lambda: ann.table.sitters[waited_for].stand_in)
        assert (cy.send("quit\r").status(), b"Traceback" in cy.output + bob.output) == (0, False)
