"""Holds the computer players of Chase, and the reasons that they give."""
