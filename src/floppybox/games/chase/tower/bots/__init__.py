"""Holds the computer players of the Tower, and the reasons that they give."""
