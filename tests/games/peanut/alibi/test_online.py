"""Alibi at a table, with a real server on loopback."""

import pytest

from tests.driver import PHONE
from tests.friends import Friend, serve, together


def take_turn(friend):
    """Put away a closed case, or ask the first question that there is."""
    controls = friend.stage.controls
    if friend.at_result:
        return
    if controls.board.sheet:
        friend.keys("enter")
    elif controls.ready and controls.board.can_ask:
        move = controls.game.rules.moves(controls.game.state)[0]
        if friend.host.words_only:
            friend.app.command(move)
        else:
            friend.type(move).keys("enter")


@pytest.mark.slow
def test_two_friends_and_a_computer_play_a_whole_game_and_each_sees_only_their_own(tmp_path):
    with serve(tmp_path) as server:
        ann = Friend("Ann", server.address, size=PHONE)
        bo = Friend("Bo", server.address, "lines")
        both = [ann, bo]
        bo.sit_down(ann.make_table("alibi"))
        ann.guest.ask("set", options={"players": 3}, seats=["person", "person", "easy"])
        ann.guest.ask("start")
        together(both, lambda: ann.match and bo.match)
        anns, bos = (friend.stage.game.state.friends for friend in both)
        assert [group.bit_count() for group in (*anns, *bos)] == [3, 0, 0, 0, 3, 0]

        def play_on():
            for friend in both:
                take_turn(friend)
            return ann.at_result and bo.at_result

        together(both, play_on)
        assert ann.stage.game.result() == bo.stage.game.result()
        assert " ".join(bo.heard).count("for friends") == 3 * 3
        for friend in both:
            friend.app.close()
