"""Who Stole the Peanut Butter?, after Albert Baggetta's game for the Atari ST."""
