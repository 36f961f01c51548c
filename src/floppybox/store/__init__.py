"""Saves, scores and settings, kept in a folder or in a browser."""
