"""Events in; pixels, cells and sound out. A host knows nothing of any game."""
