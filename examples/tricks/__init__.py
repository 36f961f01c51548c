"""Tricks: the smallest game for two seats, to copy from. `docs/new-game.md` explains it."""
