"""How far behind the best move another has to be, to earn each grade."""

from typing import NamedTuple


class Threshold(NamedTuple):
    points: float
    win: float  # of the chance of winning the game
    errors: float  # A gap also has to be this many standard errors.


CLEARLY_WORSE = Threshold(points=0.4, win=0.015, errors=2)
MISTAKE = Threshold(points=1, win=0.03, errors=3)
BIG_MISTAKE = Threshold(points=2, win=0.06, errors=3)  # the least that a learner is blamed for
BLUNDER = Threshold(points=4, win=0.15, errors=3)
