"""The rules and the scoring."""
