"""Whatever a player and the disk do, only an honest game is ranked, and that once."""

import random
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

import pytest

import floppybox
from floppybox import games
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.thought import drain
from floppybox.match.playback import Playback
from floppybox.match.standing import daily_seed
from floppybox.store import scores
from tests.match.evening import Evening

EASY = type(floppybox.bot("chase", "easy"))  # its hints are quick
FAILURES = ["", "", "autosave", "ledger", "history", "CHASE", "saves", "replays", "finished"]


@dataclass
class Deal:
    """What an onlooker knows of one seed."""

    moves: list = field(default_factory=list)  # as last seen
    helped: bool = False  # by a hint, an undo or another's play
    repeated: bool = False
    ended: bool = False
    earned: bool = False  # it ended with a score, and with neither of those
    at_risk: bool = False  # it was under way while writing failed, so moves may be lost


class Player(Evening):
    def __init__(self, seed):
        super().__init__()
        self.chance, self.deals, self.files = random.Random(seed), defaultdict(Deal), []
        self.seeds = iter(range(seed * 1000, seed * 1000 + 1000))

    @property
    def deal(self):
        return self.deals[self.match.game.seed]

    def act(self):
        anywhere = [self.start, self.start_daily, self.go_on, self.open_save, self.open_file]
        anywhere += [self.open_save, self.get_a_friends, self.sleep, self.break_disk, self.kill]
        playing = [self.step] * 9 + [self.play_out] * 2 + [self.save, self.export, self.leave]
        playing += [self.save, self.hint, self.undo]
        with suppress(FloppyboxError):
            self.chance.choice(anywhere + playing * bool(self.match))()
        for deal in self.deals.values() if self.storage.failing else ():
            deal.at_risk = True
        if self.match:
            self.check()

    def check(self):
        deal, game = self.deal, self.match.game
        honest = not (deal.helped or deal.repeated)
        if not deal.ended:
            assert not (deal.helped and not game.assisted)
            assert deal.at_risk or game.assisted != honest
        if game.over and (not deal.ended or deal.at_risk):
            deal.earned |= not deal.helped and (honest or deal.at_risk) and bool(game.state.score)
        deal.ended |= game.over
        deal.moves = game.history[:]

    def start(self):
        self.new(next(self.seeds))

    def start_daily(self):
        self.leave()
        day, seed = self.today.isoformat(), daily_seed(self.today)
        waiting = any(game.day == day for game in self.library.unfinished())
        if not any(day.encode() in data for data in self.storage.files.values()):
            self.deals.pop(seed, None)  # no trace of an earlier try could be written
            self.deals[seed].at_risk = bool(self.store.ledger.unwritten("chase"))
        elif seed in self.deals and not waiting:
            self.deals[seed].repeated = True
        self.daily()

    def go_on(self):
        self.leave()
        places = [game.path for game in self.library.unfinished()] + [self.library.last_finished]
        if place := self.chance.choice(places):
            self.open(place)

    def step(self):
        if not self.match.game.over:
            count = len(self.match.game.history)
            with suppress(FloppyboxError):
                self.move()
            assert len(self.match.game.history) == count + 1

    def play_out(self):
        while not self.match.game.over:
            self.step()
        self.match.keeper.sign("Ann")

    def hint(self):
        self.match.listener = lambda _: setattr(self.deal, "helped", True)
        try:
            drain(self.match.hint())
        finally:
            self.match.listener = None

    def undo(self):
        self.match.undo()
        self.deal.helped = True

    def save(self):
        if not self.match.game.over:
            self.library.save(self.match.game, self.chance.choice("abc"))

    def export(self):
        if not self.match.game.over:
            self.library.note_copy(self.match.game)
            self.files.append(games.from_record(self.match.game.record(), "file"))

    def open_save(self):
        if titles := list(self.store.saves.named("chase")):
            self.take_up(self.load(self.chance.choice(titles)), own=True)

    def open_file(self):
        if self.files:
            self.take_up(self.chance.choice(self.files), own=False)

    def take_up(self, record, own):
        deal, count = self.deals[record.seed], len(record.history)
        if over_taken := self.chance.random() < 0.2:
            record = Playback(record, first=count).taken_over()
        self.play_on(record, own)
        deal.repeated |= deal.ended or record.history != deal.moves
        deal.repeated |= over_taken and self.match.game.assisted

    def get_a_friends(self):
        friend = Evening()
        friend.new(next(self.seeds))
        friend.move()
        if not friend.match.game.over:
            self.deals[friend.match.game.seed].helped = True
            self.play_on(friend.match.game, own=False)

    def sleep(self):
        self.today += timedelta(self.chance.choice((1, 1, -1)))

    def break_disk(self):
        broken = not self.storage.failing and self.chance.random() < 0.6
        self.storage.failing = tuple(self.chance.sample(FAILURES, 2)) if broken else ()

    def kill(self):
        self.restart()


@pytest.mark.parametrize("seed", range(60))
def test_any_mix_of_play_help_saves_dates_failures_and_restarts(seed, monkeypatch):
    monkeypatch.setattr(scores, "PLACES", 1000)
    monkeypatch.setitem(games.part("chase", ".bots.levels").BOTS, "expert", EASY)
    player = Player(seed)
    if seed % 2:  # half of the evenings have a sound disk, so that every game is held to account
        player.break_disk = lambda: None
    for _ in range(150):
        player.act()
    player.storage.failing = ()
    player.leave()
    player.restart()
    player.library.unfinished()
    ranked = player.ranked()
    earned = {seed for seed, deal in player.deals.items() if deal.earned}
    assert len(set(ranked)) == len(ranked)
    assert {seed for seed in earned if not player.deals[seed].at_risk} <= set(ranked) <= earned
    player.new(next(player.seeds))
    assert player.finish().kept
