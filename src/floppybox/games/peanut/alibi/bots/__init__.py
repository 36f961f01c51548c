"""The computer players, and the reasons that they give."""
