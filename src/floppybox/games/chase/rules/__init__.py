"""Holds the rules of Chase: its field, moves, puzzles and scoring."""
