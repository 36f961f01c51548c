"""The game in a picture."""
