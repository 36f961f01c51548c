"""Runs the games on whatever terminal a TRM file describes."""
