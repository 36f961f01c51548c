"""Input, pictures, cells, themes, tones and pages. It knows nothing of games or hosts."""
