"""Alibi has no table of scores: it counts wins."""

from floppybox.engine.scores import Scoring, Verdict

SCORING = Scoring(lambda game: Verdict(winners=game.state.winners))
