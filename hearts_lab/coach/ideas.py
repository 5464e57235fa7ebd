"""Every idea that the coach can name. The modules in `reasons` say when each one applies."""

from typing import Literal, NamedTuple

from hearts_lab.course.contents import CHAPTER_ON, Chapter
from hearts_lab.engine.view import View

# In place of an idea: no move is clearly worse, or one is and no idea says why.
ANY, OTHER = "any", "other"
AGAINST_A_MOON = ("stop-the-moon", "keep-a-stopper", "starve-the-moon")


Theme = Literal["pass", "lead", "follow", "discard"]


def theme_of(view: View) -> Theme:
    """The kind of choice that this seat has."""
    if view.phase == "pass":
        return "pass"
    if view.trick.suit_led is None:
        return "lead"
    return "follow" if view.hand.of_suit(view.trick.suit_led) else "discard"


class Idea(NamedTuple):
    name: str
    advice: str  # as the lesson of a deal
    chapter: Chapter


def _idea(topic: str, name: str, advice: str) -> Idea:
    return Idea(name, advice, CHAPTER_ON[topic])


IDEAS = {
    # Tricks
    "duck": _idea("ducking", "Duck", "Let somebody else win a trick that may hold points."),
    "duck-high": _idea("ducking", "Duck high", "Duck with your highest card that still loses."),
    "lead-low": _idea("exits", "Lead low", "Lead a card that somebody else has to beat."),
    "shed": _idea(
        "ducking", "Shed a high card", "Play a high card while its trick is still cheap."
    ),
    "pay-now": _idea("hearts", "Pay a little now", "Take a cheap trick to avoid a dear one."),
    "discard-high": _idea("ducking", "Discard a danger", "Discard what could win a later trick."),
    "discard-points": _idea("hearts", "Discard points", "Give a costly card away while you can."),
    "keep-low": _idea("hearts", "Keep low cards", "Keep a low card to duck with in a risky suit."),
    "make-a-void": _idea("planning", "Make a void", "Empty a short suit, so that you can discard."),
    # The queen
    "own-queen": _idea(
        "queen", "Don't take your own queen", "Play Q♠ only to a trick that she loses."
    ),
    "drop-the-queen": _idea("queen", "Drop the queen", "Be rid of Q♠ while you have the chance."),
    "stay-under": _idea(
        "queen", "Stay under the queen", "Play below Q♠ if she could come after you."
    ),
    "shed-high-spades": _idea("queen", "Shed A♠ and K♠", "Lose A♠ and K♠ before they catch Q♠."),
    "keep-guards": _idea("queen", "Keep your guards", "Keep low spades until Q♠ has gone."),
    "force-her-out": _idea("queen", "Force her out", "With no high spade, lead spades at Q♠."),
    # Counting, and the lead
    "dead-suit": _idea("exits", "Avoid a dead suit", "Never lead a suit that nobody else holds."),
    "mind-voids": _idea("exits", "Mind the voids", "Don't win a trick that a void player joins."),
    "count-the-suit": _idea("odds", "Count the suit", "When few of a suit are left, play low."),
    "keep-an-exit": _idea("exits", "Keep an exit", "Keep a low card to give the lead away with."),
    "lose-the-lead": _idea(
        "exits", "Stay off lead", "Don't win a trick with nothing safe to lead."
    ),
    "take-the-lead": _idea(
        "planning", "Take the lead", "Win a cheap trick when you have a good lead."
    ),
    # Passing
    "bare-queen": _idea("shape", "Pass a bare queen", "Pass Q♠ unless you have three guards."),
    "guarded-queen": _idea("shape", "Keep a guarded queen", "With three guards, you can keep Q♠."),
    "pass-high-spades": _idea("shape", "Pass A♠ and K♠", "Pass A♠ and K♠ unless they are guarded."),
    "pass-no-guards": _idea("shape", "Never pass guards", "Keep every spade below the queen."),
    "pass-a-suit": _idea("shape", "Pass a whole suit", "Empty a short suit with your pass."),
    "pass-dangers": _idea(
        "shape", "Pass from a risky suit", "Pass from the suit that lacks low cards."
    ),
    # Moons
    "stop-the-moon": _idea("moons", "Stop the moon", "When one player has every point, take one."),
    "keep-a-stopper": _idea("moons", "Keep a stopper", "Against a moon, keep a card that wins."),
    "starve-the-moon": _idea("moons", "Don't feed a moon", "Give a shooter no more points."),
    "shoot": _idea("moons", "Shoot the moon", "When your cards can take every point, go for it."),
    # The game
    "aim": _idea("leader", "Aim at the leader", "Give points to the rival who matters most."),
    "keep-it-going": _idea("leader", "Keep the game going", "Don't end a game while behind."),
    "end-it": _idea("leader", "End it while ahead", "With the lowest total, end the game."),
    # Other rules
    "take-the-bonus": _idea(
        "variants", "Take the bonus", "Play to win a card that takes points off."
    ),
    "take-points": _idea(
        "variants", "Take points", "On the way down, win the points that you can."
    ),
}
