"""The places where the program runs. Each drives the same `App`, and knows no game."""
