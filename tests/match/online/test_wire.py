import json
from types import SimpleNamespace

from floppybox.match.online.wire import Wire


def silent_wire():
    """Its far end sends only what a test puts in `coming`."""
    far = SimpleNamespace(now=0.0, sent=[], coming=[], ended="", close=lambda: None)
    far.send = lambda text: far.sent.append(json.loads(text)["do"])
    far.take = lambda: [far.coming.pop()] if far.coming else []
    wire = Wire(lambda url: far, "ws://127.0.0.1/play", lambda: far.now)
    wire.open({"do": "join"})
    return wire, far


def test_a_line_that_has_died_without_a_word_is_given_up_within_half_a_minute():
    wire, far = silent_wire()
    far.coming.append("{}")
    while not wire.take()[1]:
        far.now += wire.wake()
    assert far.sent == ["join", "ping"]
    assert far.now <= 30


def test_a_quiet_line_that_answers_is_kept():
    wire, far = silent_wire()
    while far.now < 600:
        far.coming += ["{}"] * wire.expecting
        assert not wire.take()[1]
        far.now += 1


def test_tries_come_less_and_less_often_but_never_stop():
    wire, far = silent_wire()
    waits = []
    for _ in range(8):
        wire.drop()
        assert not wire.may_open
        waits.append(round(wire.wake(), 3))
        far.now += wire.wake() + 1e-9
        assert wire.may_open
    assert waits == sorted(waits)
    assert waits[0] < 1 < waits[-1] <= 5
