"""Whatever a player and the disk do, help is never ranked and an honest game is ranked once."""

import random
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

import pytest

import floppybox
from floppybox import games
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.scores import Deal, seed_of
from floppybox.engine.thought import drain
from floppybox.match.playback import Playback
from floppybox.store import scores
from floppybox.store.saves import identity
from tests.match.evening import Evening

EASY = type(floppybox.bot("chase", "easy"))  # its hints are quick
FAILURES = ["", "", "autosave", "history", "CHASE", "saves", "replays", "finished"]


@dataclass
class Known:
    """What an onlooker knows of one seed's game."""

    ended: bool = False
    earned: bool = False  # it first ended with a score, and without help
    days_result: tuple = ()  # of a daily game: its day, and its first end's identity and help
    at_risk: bool = False  # writing has failed since it was dealt, so its result may be lost


class Player(Evening):
    """Does anything at random. The onlooker marks each copy with tags that the match ignores."""

    def __init__(self, seed):
        super().__init__()
        self.chance, self.deals, self.files = random.Random(seed), defaultdict(Known), []
        self.seeds = iter(range(seed * 1000, seed * 1000 + 1000))

    def act(self):
        anywhere = [self.start, self.daily, self.go_on, self.open_save, self.open_file]
        anywhere += [self.open_save, self.get_a_friends, self.sleep, self.break_disk, self.restart]
        playing = [self.step] * 9 + [self.play_out] * 2 + [self.save_as, self.export, self.leave]
        playing += [self.save_as, self.hint, self.undo]
        with suppress(FloppyboxError):
            self.chance.choice(anywhere + playing if self.match else anywhere)()
        if self.match:
            self.check()
        for deal in self.deals.values() if self.storage.failing else ():
            deal.at_risk = True

    def check(self):
        game = self.match.whole
        deal = self.deals[game.seed]
        deal.at_risk |= bool(self.storage.failing)
        helped = "helped" in game.tags
        assert game.assisted or not helped
        if "foreign" in game.tags:
            return
        if not (deal.ended or deal.at_risk or game.over):
            assert self.match.counts != helped
        if game.over and (not deal.ended or deal.at_risk):
            deal.earned |= not game.assisted and bool(game.state.score)
            if "daily" in game.tags and not deal.ended:
                deal.days_result = game.tags["daily"], identity(game), game.assisted
        deal.ended |= game.over

    def start(self):
        self.new(next(self.seeds))

    def go_on(self):
        self.leave()
        places = [game.path for game in self.library.autosaves.unfinished()]
        place = self.chance.choice([*places, self.library.last_finished])
        if place:
            self.open(place)

    def step(self):
        if not self.match.whole.over:
            count = len(self.match.whole.history)
            with suppress(FloppyboxError):
                self.move()
            assert len(self.match.whole.history) == count + 1

    def play_out(self):
        while not self.match.whole.over:
            self.step()
        self.match.keeper.sign("Ann")

    def hint(self):
        self.match.listener = lambda _: self.match.tag("helped", "yes")
        try:
            drain(self.match.hint())
        finally:
            self.match.listener = None

    def undo(self):
        self.match.undo()
        self.match.tag("helped", "yes")

    def save_as(self):
        if not self.match.whole.over:
            self.save(self.chance.choice("abc"))

    def export(self):
        if not self.match.whole.over:
            self.save(f"file {len(self.files)}")
            self.files.append(games.from_record(self.match.whole.record(), "file"))

    def open_save(self):
        titles = list(self.store.saves.named("chase"))
        if titles:
            self.take_up(self.load(self.chance.choice(titles)))

    def open_file(self):
        if self.files:
            self.take_up(self.chance.choice(self.files))

    def take_up(self, record):
        if self.chance.random() < 0.2:
            record = Playback(record, first=len(record.history)).taken_over()
            record.tags |= {"helped": "yes", "foreign": "yes"}
        self.leave()
        before = self.stored_games()
        self.play_on(record)
        self.leave()
        if not self.storage.failing:  # each unfinished game is still to be had, as it was
            assert {game for game in before if game[0]} <= self.stored_games(saves_too=True)
        self.go_on()

    def stored_games(self, saves_too=False):
        views = [each.view for each in self.library.autosaves.unfinished()]
        if saves_too:
            views += [self.load(title) for title in self.store.saves.named("chase")]
        slots = [view.tags.get("daily") for view in views]
        crowded = {slot for slot in slots if slots.count(slot) > 1 and not saves_too}
        views = [view for view in views if view.tags.get("daily") not in crowded]
        return {(tuple(view.history), view.tags["id"], view.assisted) for view in views}

    def get_a_friends(self):
        friend = Evening()
        friend.today = self.today
        friend.daily() if self.chance.random() < 0.5 else friend.new(next(self.seeds))
        friend.move()
        if not friend.match.whole.over:
            friend.match.whole.tags |= {"helped": "yes", "foreign": "yes"}
            self.play_on(friend.match.whole)

    def sleep(self):
        self.today += timedelta(self.chance.choice((1, 1, -1)))

    def break_disk(self):
        broken = not self.storage.failing and self.chance.random() < 0.6
        self.storage.failing = tuple(self.chance.sample(FAILURES, 2)) if broken else ()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_any_mix_of_play_help_saves_dates_failures_and_restarts(seed, monkeypatch):
    monkeypatch.setattr(scores, "PLACES", 1000)
    monkeypatch.setitem(games.part("chase", ".bots.levels").BOTS, "expert", EASY)
    # An ordinary game stands in for the day's puzzle, which takes long to compose.
    scoring = games.scoring_of("chase")._replace(daily=lambda day: Deal({}, seed_of(day)))
    monkeypatch.setattr(games.part("chase", ".rules.scoring"), "SCORING", scoring)
    player = Player(seed)
    if seed % 2:  # half of the evenings have a sound disk, so that every game is held to account
        player.break_disk = lambda: None
    for _ in range(150):
        player.act()
    player.storage.failing = ()
    player.leave()
    player.restart()
    player.library.autosaves.unfinished()
    ranked = player.ranked()
    sure = {seed for seed, deal in player.deals.items() if not deal.at_risk}
    earned = {seed for seed, deal in player.deals.items() if deal.earned}
    assert all(ranked.count(seed) == 1 for seed in earned & sure)
    assert set(ranked) <= earned
    assert all(ranked.count(seed) == 1 for seed in ranked if not player.deals[seed].days_result)
    for seed in sure:
        if player.deals[seed].days_result:
            day, known, assisted = player.deals[seed].days_result
            ends = [end for end in player.store.history.read("chase") if end.daily == day]
            assert [(end.id, end.assisted) for end in ends] == [(known, assisted)]
    player.new(next(player.seeds))
    assert player.finish().kept
