"""Alibi: two to four players take turns to clear suspects, and their secret friends above all."""
