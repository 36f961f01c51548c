"""Sends whole programs through a random evening at a real server, and checks what must hold."""

import json
import random
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from functools import partial

from floppybox import games
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.view import GameView
from floppybox.hosts.sockets import Socket
from floppybox.server.messages import key_of
from floppybox.server.sqlite import FILE
from floppybox.server.table import Change, Table
from floppybox.shell.online.lobby import LobbyPage
from floppybox.shell.online.result import TableResult
from floppybox.shell.online.table import TableScene
from floppybox.store.storage import MemoryStorage
from floppybox.ui.blocks import Button
from tests.friends import Friend, serve, together


class Line(Socket):
    """A real connection that its device can lose at any message, coming or going."""

    def __init__(self, device, url):
        self._device, self._token, self._cut = device, None, device.offline
        super().__init__(lambda: None, url)

    def _passes(self):
        self._device.fuse -= 1
        if self._device.fuse == 0:
            self._device.did["lost a message"] += 1
            self._device.offline = True
        self._cut |= self._device.offline
        return not self._cut

    def send(self, text):
        if self._passes():
            super().send(text)
            if json.loads(text)["do"] == "move":
                self._device.moved_at.add(self._device.frames[-1][1]["table"])

    def take(self):
        texts = [text for text in super().take() if self._passes()]
        for frame in map(json.loads, texts):
            if frame["is"] == "seat":
                self._token = frame["token"]
                self._device.tokens.add(frame["token"])
            elif frame["is"] == "table":
                self._device.frames.append((self._token, frame))
        if self._cut or self._device.offline:
            self.close()
            self.ended = "cut"
        return texts


class Device:
    """One phone: its storage outlives the program on it."""

    def __init__(self, name, address, did):
        self.name, self._address, self.did = name, address, did
        self.storage, self.offline, self.fuse = MemoryStorage(), False, -1
        self.tokens, self.frames, self.moved_at = set(), [], set()
        self.boot()

    def boot(self):
        connect = {"connect": partial(Line, self)}
        self.player = Friend(self.name, self._address, "lines", connect, storage=self.storage)

    def reload(self):
        place = self.player.app.place
        if self.player.guest:
            self.player.guest._wire.drop()
        self.boot()
        if place:
            assert self.player.app.resume(place)


class Evening:
    def __init__(self, folder, seed, first_game):
        self._folder, self._chance = folder, random.Random(seed)
        self.did = Counter()
        self._server = self._serve(0)
        self._devices = [Device(name, self._server.address, self.did) for name in ("Ann", "Bob")]
        self._lost = []  # devices that their owners have changed for others
        self._link = self._devices[0].player.make_table(first_game)
        self._devices[1].player.sit_down(self._link)
        self._devices.append(Device("Cy", self._server.address, self.did))

    def _serve(self, port):
        return serve(self._folder, port, stand_in_seconds=0)

    def close(self):
        for device in self._devices:
            device.player.app.close()
        self._server.stop()

    def tables(self):
        """The truth: every table, rebuilt from the database."""
        with closing(sqlite3.connect(self._folder / FILE)) as database:
            rows = database.execute("SELECT code, at, body FROM entries ORDER BY number").fetchall()
        tables = {}
        for code, at, body in rows:
            tables.setdefault(code, Table(code)).apply(Change.read(body), at)
        return tables

    def _present(self, tables):
        table = tables[self._link]
        while table.seating.rematch:
            table = tables[table.seating.rematch]
        return table

    # What people do

    def run(self, rounds):
        for _ in range(rounds):
            for _ in range(self._chance.randrange(10, 40)):
                self._something()
                for device in self._devices:
                    device.player.step()
                if self._chance.random() < 0.7:  # otherwise the next act races with this one
                    together(self._players, lambda: not any(p.app.expecting for p in self._players))
            self._settle()
        self._play_out()
        self._check_secrets()
        self._check_scores()

    @property
    def _players(self):
        return [device.player for device in self._devices]

    def _something(self):
        device = self._chance.choice(self._devices)
        accident = self._chance.choices(
            ["none", "fuse", "plug", "reload", "shelf", "new device", "restart"],
            [80, 5, 8, 3, 3, 1, 0.6],
        )[0]
        self.did[accident] += 1
        match accident:
            case "none":
                self._use_screen(device.player)
            case "fuse":
                device.fuse = self._chance.randrange(1, 5)
            case "plug":
                device.offline = False
            case "reload":
                device.reload()
            case "shelf":
                device.player.app.shell.go_home()
            case "new device":
                device.player.app.close()
                self._lost.append(device)
                new = Device(device.name, self._server.address, self.did)
                self._devices[self._devices.index(device)] = new
            case "restart":
                self._server.stop()
                self._server = self._serve(self._server.port)

    def _use_screen(self, player):
        """Do any of the things that the screen offers."""
        visit = player.app.shell.visit
        if not visit:
            self._arrive(player)
            return
        screen, top = visit.screen, player.app.top
        if isinstance(top, TableScene) and player.match.persons_turn:
            self._move(player)
        elif isinstance(top, TableScene):
            offer = screen.people.offer
            buttons = [*screen.people.free_buttons(), *([offer.button] if offer else [])]
            if buttons and self._chance.random() < 0.3:
                self._press(player, self._chance.choice(buttons))
        elif top is not screen or isinstance(top, LobbyPage):
            unwanted = (
                "Options",
                "Game:",
                "How to play",
                "Replay",
                "Save",
                "Review",
                "Forget",
                "See the",
            )
            buttons = [each for each in top.controls if isinstance(each, Button)]
            buttons = [each for each in buttons if not each.label.startswith(unwanted)]
            self._press(
                player, self._chance.choice(buttons or [Button("Esc", player.app.shell.close)])
            )

    def _press(self, player, button):
        self.did[" ".join(button.label.split()[:1])] += 1
        with player.app.input.event():
            button.press()

    def _move(self, player):
        game = player.match.game
        player.match.play(self._chance.choice(game.rules.moves(game.state)))

    def _arrive(self, player):
        held = [seat for seat in player.seats if seat.token]
        player.app.join(self._link)
        if held:
            player.press(player.app.top.controls[0].label)
        else:
            player.press(self._chance.choice(["Sit down", "Sit down", "Just watch"]))

    # What must hold

    def _settle(self):
        """Mend every line, bring back all who hold a seat, and wait until the screens are right."""
        for device in self._devices:
            device.offline, device.fuse = False, -1
            visit = device.player.app.shell.visit
            if visit and not isinstance(device.player.app.top, TableResult):
                device.player.app.shell.close_above(visit.screen)
            elif not visit and any(seat.token for seat in device.player.seats):
                self._arrive(device.player)
        self._until_all_agree()
        present = self._present(self.tables())
        for device in self._devices:
            keys = {key_of(token) for token in device.tokens if token}
            seats = [n for n, seat in present.seating.people.items() if seat.key in keys]
            if seats:
                self._take_back(device.player, present.code, seats)
        if self._seated():
            together(self._players, lambda: self._way_on() is not None)

    def _take_back(self, player, code, seats):
        """Whoever was ever given a token that still stands must get to its seat by the link."""
        for _ in range(len(player.seats) + 2):  # a seat that has lapsed is offered once
            table = player.table
            if table and (table.code, table.seat in seats) == (code, True):
                return
            if table and table.rematch and table.seat is not None:
                player.guest.follow()
            else:
                self._arrive(player)
            self._until_all_agree()
        raise AssertionError(f"{player.name} cannot get their seat back:\n{player.text()}")

    def _until_all_agree(self):
        def agree():
            if any(p.guest and (p.app.expecting or not p.guest.connected) for p in self._players):
                return False
            tables = self.tables()
            return all(_agrees(p, tables[p.table.code]) for p in self._players if p.guest)

        together(self._players, agree)

    def _seated(self):
        return [
            player for player in self._players if player.table and player.table.seat is not None
        ]

    def _way_on(self):
        """Return something that a connected player's screen offers, which moves the evening on."""
        for player in self._seated():
            screen = player.app.shell.visit.screen
            if isinstance(screen, LobbyPage):
                if player.table.hosting:
                    return partial(player.guest.ask, "start")
            elif player.table.over:
                return player.guest.follow
            elif player.match.persons_turn:
                return partial(self._move, player)
            elif screen.people.offer:
                return screen.people.offer.button.press
        return None

    def _play_out(self):
        """All but one go home, and that one finishes the game alone."""
        if not self._seated():
            return
        last = self._chance.choice(self._seated())
        for player in self._players:
            if player is not last:
                player.app.shell.go_home()

        def ended():
            way = None if last.app.expecting or last.table.over else self._way_on()
            if way:
                with suppress(FloppyboxError):
                    way()
            return last.at_result

        together([last], ended)
        self._settle()

    def _check_secrets(self):
        tables = self.tables()
        seen_by = {}
        for device in (*self._devices, *self._lost):
            for token, frame in device.frames:
                assert (token is None) == (frame["seat"] is None)
                assert ("record" in frame) == frame["over"]
                game = tables[frame["table"]].game
                if not frame["started"]:
                    continue
                assert frame["over"] or str(game.seed) not in json.dumps(frame)
                who = (frame["table"], frame["seat"])
                if who not in seen_by:
                    seen_by[who] = list(GameView(game, frame["seat"]).steps())
                for step in frame["steps"]:
                    after = seen_by[who][step["n"] - 1].after
                    assert step["position"] == json.loads(json.dumps(game.rules.position(after)))
                owners = tables[frame["table"]].seating
                if token and owners.seat_of(key_of(token)) != frame["seat"]:
                    assert key_of(token) in owners.lapsed

    def _check_scores(self):
        tables = self.tables()
        finished = [table for table in tables.values() if table.over]
        self.did["games"] += len(finished)
        for device in (*self._devices, *self._lost):
            due = {
                frame["table"]
                for token, frame in device.frames
                if token and frame["over"] and tables[frame["table"]].was_played_by(key_of(token))
            }
            for code in due - device.moved_at:
                seats = {f["seat"] for token, f in device.frames if token and f["table"] == code}
                game = tables[code].game
                moves = zip(game.steps(), tables[code].chosen_by, strict=True)
                assert not any(
                    by == "stand_in" and game.rules.seat(s.before) in seats for s, by in moves
                )
            names = {table.game.name for table in finished}
            assert sum(len(device.player.finishes(name)) for name in names) == len(due)
        score = self._present(tables).with_result()
        assert score.earlier_games == len(finished)
        winners = [games.scoring_of(t.game.name).verdict(t.game).winners for t in finished]
        assert sum(seat.wins for seat in score.seats) <= sum(map(len, winners))


def _agrees(player, table):
    """Whether a program's screen shows what the database holds."""
    shown = player.table
    seats = [(seat.name, seat.level, seat.free, seat.stand_in) for seat in table.seating.seats]
    if [(s.name, s.level, s.free, s.stand_in) for s in shown.sitters] != seats:
        return False
    if (shown.started, shown.rematch) != (bool(table.game), bool(table.seating.rematch)):
        return False
    if not table.game:
        return isinstance(player.app.shell.visit.screen, LobbyPage)
    match = player.match
    if match.persons_turn and match.shown < match.told:  # it is shown as a turn, to be tapped
        match.play_next()
    caught_up = match.shown == len(table.game.history) and not match.pending
    truth = GameView(table.game, shown.seat)
    return caught_up and (match.game.position(), match.game.history) == (
        truth.position(),
        truth.history,
    )
