"""Runs games with no screen: seats, turns, computer players, help, saving and scoring."""
