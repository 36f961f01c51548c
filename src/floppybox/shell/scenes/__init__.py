"""Holds the scenes that show a game: live play, replays, guides and the demo."""
