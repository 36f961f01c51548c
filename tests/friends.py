"""Whole programs at a real server on loopback, and a line to it that can be cut."""

import os
import socket
import threading
import time
from contextlib import suppress
from functools import partial

from floppybox.hosts.sockets import Socket
from floppybox.server.limits import Limits
from floppybox.server.running import Server
from floppybox.shell.online.table import TableScene
from tests.driver import HOSTS, Driver

PATIENCE = int(os.environ.get("FLOPPYBOX_PATIENCE", 40))  # seconds


def serve(folder, port=0, **limits):
    return Server("127.0.0.1", port, folder, limits=Limits(message_burst=100_000, **limits))


class Friend(Driver):
    def __init__(self, name, server, host="window", abilities=None, **more):
        connect = partial(Socket, lambda: None)
        more.setdefault("size", (80, 24) if host == "terminal" else None)
        super().__init__(
            host=HOSTS[host]._replace(**{"connect": connect} | (abilities or {})), **more
        )
        self.name, self.heard = name, []
        self.app.shell.store.settings.set("name", name)
        if server:
            self.app.shell.store.settings.set("server", server)

    @property
    def guest(self):
        return self.app.shell.visit and self.app.shell.visit.guest

    @property
    def table(self):
        return self.guest and self.guest.table

    @property
    def match(self):
        return self.guest and self.guest.match

    @property
    def at_result(self):
        return any(isinstance(s, TableScene) and s.ended for s in self.app.shell.stack)

    @property
    def to_choose(self):
        match = self.match
        return bool(match and match.persons_turn and match.shown == match.told)

    def press(self, label):
        if self.host.words_only:
            self.app.command(label)
        else:
            self.click(label)
        return self

    @property
    def seats(self):
        return self.app.shell.store.seats.of()

    def finishes(self, game):
        return self.app.shell.store.history.read(game)

    def has_heard(self, words):
        return any(words in line for line in self.heard)

    def open_disk(self, game):
        self.app.shell.go_home()
        self.app.top.command(game)
        return self

    def make_table(self, game="sorry"):
        self.open_disk(game).press("Play with friends").press("Make a table")
        return together([self], lambda: self.table).table.code

    def sit_down(self, code, how="Sit down"):
        self.app.join(code)
        return together([self.press(how)], lambda: self.table)

    def step(self):
        self.app.tick(0.5)
        if self.host.words_only:
            self.app.play_out()
        self.heard += self.app.take_spoken()

    def answer(self):
        """Take the first of whatever the game offers, by its own controls."""
        scene = self.app.top
        if not (
            isinstance(scene, TableScene) and scene.match.persons_turn and scene.controls.ready
        ):
            return
        if self.match.rules.name == "tricks":
            move = self.match.rules.moves(scene.game.state)[0]
            self.app.command(move) if self.host.words_only else self.keys(move)
        elif self.host.words_only:
            self.app.command(scene.controls.view().answers[0].key)
        else:
            self.keys("enter")


def together(friends, holds, playing=False):
    """Let time pass for all of them until something holds. Returns the first."""
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, "\n---\n".join(friend.text() for friend in friends)
        for friend in friends:
            friend.step()
            if playing:
                friend.answer()
        time.sleep(0.0005)
    return friends[0]


class Cable:
    """A relay to a port on loopback."""

    def __init__(self, port):
        self._port, self._ends, self.plugged = port, [], True
        self._muted, self.swallows_new = set(), False
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._door.accept()[0]
                try:
                    if not self.plugged:
                        raise ConnectionRefusedError
                    far = socket.create_connection(("127.0.0.1", self._port))
                except OSError:
                    near.close()
                    continue
                self._ends += [near, far]
                if self.swallows_new:
                    self._muted |= {near, far}
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._relay, args=pair, daemon=True).start()

    def _relay(self, source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if source not in self._muted:
                    sink.sendall(data)
        if source not in self._muted:
            with suppress(OSError):
                sink.shutdown(socket.SHUT_RDWR)

    def fall_silent(self):
        """Let the open connections swallow all that they are sent, as after a failover."""
        self._muted |= set(self._ends)

    def cut(self):
        self.plugged = False
        ends, self._ends = self._ends, []
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        with suppress(OSError):
            self._door.shutdown(socket.SHUT_RDWR)
        self._door.close()


def started(host, *guests, game="sorry", **options):
    """All of them at a game that has begun. With options, there is no seat to spare."""
    code = host.make_table(game)
    everyone = [host, *(guest.sit_down(code) for guest in guests)]
    if options:
        host.guest.ask("set", options=options, seats=["person"] * options["players"])
    host.guest.ask("start")
    together(everyone, lambda: all(each.match for each in everyone))
    return everyone


def until_turn_of(player, everyone):
    """The others play on until the game waits for this one's choice."""
    deadline = time.monotonic() + PATIENCE
    while not (player.to_choose and player.app.shell.visit.your_turn):
        assert time.monotonic() < deadline, player.text()
        for each in everyone:
            if each is not player or not each.to_choose:
                each.answer()
            each.step()
    return player


def move_once(player, everyone):
    told = until_turn_of(player, everyone).match.told
    player.stage.match.play(player.match.rules.moves(player.stage.game.state)[0])
    return told


def finish(everyone):
    """Play until all of them have the result on their screens."""
    return together(everyone, lambda: all(each.at_result for each in everyone), playing=True)
