"""Detective: catch three slippery thieves in as few questions as you can."""
