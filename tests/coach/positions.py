from hearts_lab import Cards, Deal, Game
from tests.helpers import HEARTS, after

SPLIT = ["2H", "3H", "", ""]
# With Q♠ in the trick, Q♦ takes her and 4♦ doesn't.
DUCK = Deal.from_hands(["QD 4D 2C", "TD 5C 3S", "QS 9C 6S", "2D JC 8S"], leader=1, taken=SPLIT)
TO_DUCK = after(DUCK, "TD QS 2D")
FAILED_TO_DUCK = after(TO_DUCK, "QD 2C 5C 9C JC 8S 4D 3S 6S")


def laid_out(hands, played="", rules=None, **setup):
    return after(Deal.from_hands(hands.split("/"), rules, **setup), played)


MOON_OR_QUEEN = laid_out(
    "AC 2C 3D / KC AD KD / QS 8D 4D / 5C JD 7D", "KC QS 5C", leader=1, taken=["", HEARTS, "", ""]
)
_HEARTS_LEFT = Cards(HEARTS) - "2H 4H 7H"
NEAR_THE_END = Game.new(
    totals=[60, 90, 40, 70],
    deal=laid_out(
        "QS 2H 3D / KC 5D 9D / 4C 8D 4H / 6C JD 7H",
        "KC 4C 6C",
        leader=1,
        taken=[_HEARTS_LEFT[:3], _HEARTS_LEFT[3:5], _HEARTS_LEFT[5:7], _HEARTS_LEFT[7:]],
    ),
)


# Q♠ would end the game for Fox, with Owl ahead. Only looking ahead finds that K♦ should take her.
SAVE_THE_GAME = Game.new(
    totals=[40, 90, 38, 80], deal=laid_out("KD 2D / TD 9D / QS 3C / 3D 4C", "TD QS 3D", leader=1)
)
