"""Defines what a game's screens and the shell give each other, so neither imports the other."""
