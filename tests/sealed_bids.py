"""A game of sealed bids, and two ways in which its author might let a bid slip out."""

from floppybox.engine.errors import IllegalMove
from floppybox.engine.rules import Rules

BIDS = ["1", "2", "3"]


class SealedBids(Rules):
    """Each of three seats bids once, and no bid is shown before the end. A state is the bids."""

    name = "bids"
    for_several = True
    sealed_moves = True
    seats = 3

    def start(self, chance):
        return ()

    def moves(self, state):
        return [] if self.over(state) else BIDS[:]

    def read(self, state, text):
        if text not in self.moves(state):
            raise IllegalMove("bid 1, 2 or 3")
        return text

    def play(self, state, move, chance):
        return (*state, move)

    def over(self, state):
        return len(state) == self.seats

    def seat(self, state):
        return len(state) % self.seats

    def mask(self, state, seat):
        if self.over(state):
            return state
        return tuple(bid if bidder == seat else None for bidder, bid in enumerate(state))

    def position(self, state):
        return {"bids": list(state)}

    def restore(self, position, chance):
        return tuple(bid or chance.pick(BIDS) for bid in position["bids"])

    def result(self, state):
        return self.position(state)

    def measures(self, state):
        return {}


class LeaksTheMove(SealedBids):
    sealed_moves = False


class LeaksInTheState(SealedBids):
    def mask(self, state, seat):
        return state


class LeaksWhatIsShown(SealedBids):
    def shown(self, state, move, chance):
        return move
