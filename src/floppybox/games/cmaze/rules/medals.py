"""Sets the score that each medal needs, as a share of a maze's par."""

from math import ceil

from floppybox.engine.medals import Medal, MedalScores

# The percentage of par that earns each medal.
BUNDLED_SHARES = {Medal.BRONZE: 40, Medal.SILVER: 70, Medal.GOLD: 100}
# On a numbered maze silver lies above the usual score of a player who ignores the colours.
NUMBERED_SHARES = {Medal.BRONZE: 50, Medal.SILVER: 85, Medal.GOLD: 100}


def scores_for(par: int, shares: dict[Medal, int]) -> MedalScores:
    """Return the score that each medal needs, rounded up."""
    return {medal: ceil(par * share / 100) for medal, share in shares.items()}
