"""Who Stole the Peanut Butter?, a guessing game that Albert Baggetta wrote for the Atari ST."""
