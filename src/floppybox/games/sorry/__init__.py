"""SORRY!, after Joe Glockner's EGA version of the board game."""
