"""Remake the weights of the SORRY! expert by self-play. It needs numpy (the `dev` extra).

    python scripts/train_sorry.py [classic] [teams] [points] [--rounds N] [--out DIR]

Many games run side by side under the real rules, and the network learns by TD(lambda) to foretell
who wins. The teams and points networks start from the classic one, so make that first.
"""

import argparse
import itertools
import json
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from floppybox.engine.chance import Chance
from floppybox.games.sorry.bots import network
from floppybox.games.sorry.rules.board import (
    COLOUR_OF,
    COLOURS,
    HOME,
    PAWNS,
    PLACES,
    START,
    steps_to_go,
)
from floppybox.games.sorry.rules.cards import CARDS, COPIES, DRAW_AGAIN, PACK, SORRY
from floppybox.games.sorry.rules.notation import parse
from floppybox.games.sorry.rules.rules import SorryRules

WEIGHTS = Path(network.__file__).parent.parent / "data"
ROUNDS = {"classic": 420, "teams": 60, "points": 60}
UNITS = 32
GAMES = 400  # side by side
CARDS_A_ROUND = 128  # in each game, between two lessons
BATCH = 512
EXPLORE = 0.04  # the coach must also judge places that only a poor move leads to
LAMBDA = (0.95, 0.7)  # first and last
RATES = {"classic": (3e-3, 1e-4), "teams": (1e-3, 3e-5), "points": (1.5e-3, 3e-5)}
CHUNK = 256  # boards at a time, so that their inputs stay in the processor's cache

SEATS = np.arange(len(COLOURS))
OWNER = np.array(COLOUR_OF)
PAWN_INPUTS = np.array(network.PAWN_INPUTS).transpose(1, 2, 0)  # colour, place, viewer
DANGER_INPUTS = np.array(network.DANGER_INPUTS)
HITS = np.array(network.HITS, np.uint8).reshape(-1, len(PLACES))
SHARES = np.array([COPIES[card] / len(PACK) for card in CARDS], np.float32)


class Views(NamedTuple):
    """Many boards, each with what `Network.chances` is told about it."""

    boards: np.ndarray  # board, pawn
    turns: np.ndarray
    cards: np.ndarray  # board, colour, card
    playing: np.ndarray  # board, colour

    def take(self, rows):
        return Views(*(part[rows] for part in self))


def card_inputs(piles):
    sizes = np.array([len(pile) for pile in piles])
    slots = np.repeat(np.arange(len(piles)) * (SORRY + 1), sizes)
    slots += np.frombuffer(b"".join(piles), np.uint8)
    counts = np.bincount(slots, minlength=len(piles) * (SORRY + 1)).reshape(len(piles), -1)
    scale = network.CARD_SCALE / np.maximum(sizes, network.CARD_HORIZON)
    return ((counts[:, CARDS] - sizes[:, None] * SHARES) * scale[:, None]).astype(np.float32)


class Learner:
    """`network.Network` over many boards at once, with the means to improve it."""

    def __init__(self, weights, teams):
        self.weights = weights.astype(np.float32)  # a row for each input, then the output's
        apart = (SEATS[:, None] - SEATS) % (2 if teams else len(SEATS))
        self.allied = (apart == 0).astype(np.float32)
        self._opposed = (apart[OWNER] != 0).astype(np.uint8)  # pawn, colour
        self._mean, self._square = np.zeros((2, *weights.shape), np.float32)

    def inputs(self, views):
        boards, count = views.boards, len(views.boards)
        inputs = np.zeros((count, len(SEATS), network.INPUTS), np.float32)
        flat = inputs.reshape(-1)
        origins = np.arange(count * len(SEATS)).reshape(count, -1) * network.INPUTS
        present = views.playing[:, OWNER].astype(np.float32)
        slots = origins[:, None] + PAWN_INPUTS[OWNER, boards]
        np.add.at(flat, slots.ravel(), present.repeat(len(SEATS)))
        hits = HITS[OWNER * len(PLACES) + boards].reshape(count, len(SEATS), -1, len(PLACES))
        hits = hits.sum(2, np.uint8)[np.arange(count)[:, None], :, boards]  # board, pawn, hitter
        danger = np.einsum("bpc,pc->bp", hits, self._opposed) * np.float32(network.DANGER_SCALE)
        np.add.at(flat, (origins[:, OWNER] + DANGER_INPUTS[OWNER, boards]).ravel(), danger.ravel())
        flat[origins + network.TURN_INPUTS + (views.turns[:, None] - SEATS) % len(SEATS)] = 1
        inputs[:, :, network.CARD_INPUTS :] = views.cards
        return inputs.reshape(-1, network.INPUTS)

    def _forward(self, views):
        inputs = self.inputs(views)
        hidden = np.maximum(inputs @ self.weights[:-1], 0)
        ratings = (hidden @ self.weights[-1]).reshape(-1, len(SEATS)) @ self.allied
        odds = np.exp(ratings - ratings.max(1, keepdims=True)) * views.playing
        return inputs, hidden, (odds / odds.sum(1, keepdims=True)) @ self.allied

    def chances(self, views):
        parts = (views.take(slice(at, at + CHUNK)) for at in range(0, len(views.boards), CHUNK))
        chances = np.concatenate([self._forward(part)[-1] for part in parts])
        away = (views.boards != HOME).reshape(-1, len(SEATS), len(PAWNS[0])).any(2)
        won = away @ self.allied == 0
        return np.where(won.any(1, keepdims=True), won, chances)

    def learn(self, views, targets, rate):
        """One step of Adam on the cross-entropy."""
        inputs, hidden, chances = self._forward(views)
        error = (chances - targets).reshape(-1, 1) / len(targets)
        back = error * self.weights[-1] * (hidden > 0)
        slope = np.vstack([inputs.T @ back, error.T @ hidden])
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.01 * (slope * slope - self._square)
        self.weights -= rate * self._mean / (np.sqrt(self._square) + 1e-6)


class Tables:
    """Games in progress, of every size. One that ends is started again."""

    def __init__(self, variant):
        seatings = [COLOURS] * 9
        if variant != "teams":
            seatings += [*itertools.combinations(COLOURS, 3), *itertools.combinations(COLOURS, 2)]
            seatings += [("red", "yellow")] * 2
        kinds = [SorryRules({"colours": list(names), "variant": variant}) for names in seatings]
        self.rules = list(itertools.islice(itertools.cycle(kinds), GAMES))
        self.playing = np.array([np.isin(SEATS, rules.colours) for rules in self.rules])
        self.chance = Chance(f"training {variant}")
        self.states = [rules.start(self.chance) for rules in self.rules]
        self.finished = 0

    def prospects(self):
        """Every legal move of every game: its text, its game's number, and where it leads."""
        moves = [move for state in self.states for move in state.legal]
        games = np.repeat(np.arange(GAMES), [len(state.legal) for state in self.states])
        boards = b"".join([board for state in self.states for board in state.legal.values()])
        turns = np.array([state.turn for state in self.states])[games]
        after = [r.next_turn[s.turn] for r, s in zip(self.rules, self.states, strict=True)]
        if self.rules[0].holds_cards:
            spent, cards = self._hands(games, turns)
        else:
            spent = np.array([state.hand[0] for state in self.states])[games]
            cards = card_inputs([state.deck for state in self.states])[games, None]
        turns = np.where(spent == DRAW_AGAIN, turns, np.array(after)[games])
        boards = np.frombuffer(boards, np.uint8).reshape(len(moves), -1)
        return moves, games, Views(boards, turns, cards, self.playing[games])

    def _hands(self, games, turns):
        spent, kept = [], []
        for state in self.states:
            for move in state.legal:
                spent.append(parse(move, state.hand).card)
                kept.append(state.hand.replace(bytes(spent[-1:]), b"", 1))
        waiting = card_inputs([hand for state in self.states for hand in state.hands])
        cards = waiting.reshape(GAMES, len(SEATS), -1)[games]
        cards[np.arange(len(games)), turns] = card_inputs(kept)
        return np.array(spent), cards

    def play(self, moves):
        """Play one move in each game, and tell which have ended."""
        ended = np.zeros(GAMES, bool)
        for game, (rules, move) in enumerate(zip(self.rules, moves, strict=True)):
            state = rules.play(self.states[game], move, self.chance)
            if not state.legal:
                ended[game], state = True, rules.start(self.chance)
            self.states[game] = state
        self.finished += ended.sum()
        return ended


def play_round(learner, tables, trace, random):
    """Play on in every game. Returns the boards that were reached, and their TD(lambda) returns."""
    log = []
    for _ in range(CARDS_A_ROUND + 1):
        moves, games, views = tables.prospects()
        chances = learner.chances(views)
        movers = np.array([state.turn for state in tables.states])[games]
        best = np.lexsort((-chances[np.arange(len(moves)), movers], games))
        counts = np.bincount(games)
        firsts = counts.cumsum() - counts
        stray = firsts + random.integers(counts)
        best = best[firsts]
        chosen = np.where(random.random(GAMES) < EXPLORE, stray, best)
        ended = tables.play([moves[index] for index in chosen.tolist()])
        log.append((views.take(chosen), chances[chosen], chances[best], ended))
    seen, targets = [], []
    _, value, best, _ = log.pop()
    target = value
    for views, earlier, earlier_best, ended in reversed(log):
        target = np.where(ended[:, None], earlier, best + trace * (target - value))
        value, best = earlier, earlier_best
        seen.append(views.take(~ended))
        targets.append(target[~ended])
    return Views(*map(np.concatenate, zip(*seen, strict=True))), np.concatenate(targets)


def read_weights(folder, variant):
    return np.array(json.loads((folder / f"{variant}.json").read_text())) / network.WEIGHT_SCALE


def first_weights(variant, folder, random):
    if variant != "classic":
        weights = read_weights(folder, "classic")
        if variant == "points":
            weights[network.CARD_INPUTS : network.INPUTS] = 0
        return weights
    weights = random.normal(0, 0.1, (network.INPUTS + 1, UNITS))
    # One unit starts by counting progress, so that the first games come to an end.
    weights[:, 0] = 0
    for place in PLACES:
        weights[network.PAWN_INPUTS[0][0][place], 0] = 1 - steps_to_go(0, place) / START
    weights[-1, 0] = 1
    return weights


def train(variant, rounds, folder):
    random = np.random.default_rng(1988)
    learner = Learner(first_weights(variant, folder, random), variant == "teams")
    tables, began = Tables(variant), time.process_time()
    schedule = np.linspace(*zip(LAMBDA, RATES[variant], strict=True), rounds)
    for number, (trace, rate) in enumerate(schedule, 1):
        views, targets = play_round(learner, tables, float(trace), random)
        order = random.permutation(len(targets))
        for batch in np.array_split(order, len(order) // BATCH):
            learner.learn(views.take(batch), targets[batch], float(rate))
        if number % 10 == 0 or number == rounds:
            seconds = time.process_time() - began
            print(f"{variant}: round {number}, {tables.finished:,} games, {seconds:.0f} s")
    rows = np.rint(learner.weights * network.WEIGHT_SCALE).astype(int).tolist()
    lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
    (folder / f"{variant}.json").write_text(f"[\n{lines}\n]\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help=", ".join(ROUNDS))
    parser.add_argument("--rounds", type=int, help="fewer than usual, for a trial")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the weights")
    arguments = parser.parse_args()
    if unknown := set(arguments.variants) - set(ROUNDS):
        parser.error(f"no such network: {', '.join(sorted(unknown))}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for variant in arguments.variants or ROUNDS:
        train(variant, arguments.rounds or ROUNDS[variant], arguments.out)


if __name__ == "__main__":
    main()
