"""The positions from which the training's games start. Each is the spots of both gangs' slots."""

import numpy as np

from game.bots.field.duel.board import GONE, ON_FIELD, RESERVE, SIZE, SPOTS, STEPS, WIDTH
from game.bots.field.duel.webs import SLOTS

SCATTERED = 0.7  # the share of open games that start with their mushrooms strewn about
ON_THE_FIELD, LEADER_LOST = 0.8, 0.3  # how often a strewn mushroom is there, and a leader is gone
SURPRISING, FACING = 0.55, 0.35  # the shares of fights that are played again, and that are new
HUDDLE = 0.6  # a spot this many steps further from its gang's middle is e times less likely
KEPT, KEPT_EACH, RUN_UP = 3000, 60, 6  # surprises in all, from each field, and turns before each
LARGEST_SURPRISE = 0.25
_SPOTS = ON_FIELD.nonzero()[0]
_HALF_TURNED = np.where(ON_FIELD, (SIZE - 1) * (WIDTH + 1) - np.arange(SPOTS), np.arange(SPOTS))


class OpenGames:
    """Starts games from the opening, or from anywhere, and lets them run."""

    def __init__(self, luck):
        self._luck = luck

    def start(self, turn):
        luck, spots = self._luck, np.full((2, SLOTS), RESERVE)
        if luck.random() < SCATTERED:
            strewn = luck.choice(_SPOTS, spots.shape, replace=False)
            spots = np.where(luck.random(spots.shape) < ON_THE_FIELD, strewn, spots)
            spots[luck.random(2) < LEADER_LOST, 0] = GONE
        return spots

    def given_up(self, worths):
        """Say which games are too dull to go on with, given what each one's mover expects."""
        return False

    def note(self, spots, surprises):
        """Hear where a field's games stood, and how wrong the network was, by turn and game."""


class Fights(OpenGames):
    """Starts games where there is most to learn: face to face, or just before a surprise."""

    DULL, GIVING_UP = 0.06, 0.1  # below this worth, a game is given up this often in a turn

    def __init__(self, luck):
        super().__init__(luck)
        self._kept = []  # as if the first gang were to move

    def start(self, turn):
        draw = self._luck.random()
        if draw < SURPRISING and self._kept:
            return _from_other_corner(self._kept[self._luck.integers(len(self._kept))], turn)
        return self._facing() if draw < SURPRISING + FACING else super().start(turn)

    def given_up(self, worths):
        return (abs(worths) < self.DULL) & (self._luck.random(len(worths)) < self.GIVING_UP)

    def note(self, spots, surprises):
        odds = np.minimum(abs(surprises), LARGEST_SURPRISE).reshape(-1) ** 2
        picks = self._luck.choice(odds.size, KEPT_EACH, replace=False, p=odds / odds.sum())
        for turn, game in zip(*np.unravel_index(picks, surprises.shape), strict=True):
            earlier = max(0, turn - self._luck.integers(RUN_UP))
            self._kept.append(_from_other_corner(spots[earlier][..., game], earlier))
        del self._kept[:-KEPT]

    def _facing(self):
        """Huddle each gang round a spot, with the two a few steps apart."""
        luck = self._luck
        one = luck.choice(_SPOTS)
        other = luck.choice(np.isin(STEPS[one], (3, 4)).nonzero()[0])
        spots = []
        for middle in luck.permutation([one, other]):
            odds = np.exp(-STEPS[middle] / HUDDLE) * ON_FIELD
            odds[spots] = 0
            spots += luck.choice(SPOTS, SLOTS, replace=False, p=odds / odds.sum()).tolist()
        spots = luck.permuted(np.reshape(spots, (2, SLOTS)), axis=1)
        spots[luck.random(2) < LEADER_LOST, 0] = GONE
        return spots


def _from_other_corner(spots, turn):
    """On an odd turn the mover has the other home, so turn the field half round."""
    return _HALF_TURNED[spots] if turn % 2 else spots
