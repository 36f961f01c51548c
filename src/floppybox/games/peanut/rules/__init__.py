"""The rules: state, moves, position, events and scoring. They know nothing of screens."""
