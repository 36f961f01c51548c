"""Provides input, pictures, cells, themes, tunes and pages. It knows no game and no host."""
