"""Holds the rules of the Tower: its grid, robots, gadgets, floors and scoring."""
