"""A game being played, with no screen: seats, turns, computers, help, saving and scoring."""
