"""Builds the static site. None of this code goes to the browser."""
