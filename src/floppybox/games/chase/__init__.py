"""Chase, after Alan Meyer's DOS game: lure the robots into each other."""
