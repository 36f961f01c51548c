"""The window, its sound and its mouse, through pygame."""
