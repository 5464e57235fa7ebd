"""The course's notebooks, in order."""

from pathlib import Path
from typing import NamedTuple


class Chapter(NamedTuple):
    topic: str  # what its exercises are filed under
    path: str  # of its notebook
    title: str
    teaches: str


RULES_CHAPTERS = [
    Chapter("start", "00_start_here", "Start here", "two tricks, and a whole deal"),
    Chapter("tricks", "01_tricks", "Tricks", "which card you may play, and which wins"),
    Chapter("points", "02_points", "Points", "the cards that you don't want"),
    Chapter("first-trick", "03_first_trick", "The first trick", "how the play starts"),
    Chapter(
        "breaking-hearts", "04_breaking_hearts", "Breaking hearts", "when a heart may go first"
    ),
    Chapter("passing", "05_passing", "Passing", "giving three cards away"),
    Chapter("moon", "06_shooting_the_moon", "Shooting the moon", "taking every point on purpose"),
    Chapter("game", "07_play_a_game", "Play a game", "a whole game against the computer"),
]
STRATEGY_CHAPTERS = [
    Chapter("ducking", "strategy/1_ducking", "Ducking", "losing tricks on purpose"),
    Chapter("queen", "strategy/2_the_queen", "The queen", "keeping her off your score"),
    Chapter("shape", "strategy/3_passing_well", "Passing well", "what your hand needs"),
    Chapter("exits", "strategy/4_exits_and_counting", "Exits and counting", "reading the table"),
    Chapter("moons", "strategy/5_moons", "Moons", "stopping one, and shooting one"),
    Chapter("long-game", "strategy/6_the_long_game", "The long game", "playing to win, and luck"),
]
WHOLE_HAND_CHAPTERS = [
    Chapter("planning", "strategy/7_planning_a_hand", "Planning a hand", "the first few tricks"),
    Chapter("reading", "strategy/8_reading_the_pass", "Reading the pass", "what three cards say"),
    Chapter("hearts", "strategy/9_handling_hearts", "Handling hearts", "the other thirteen points"),
    Chapter("odds", "strategy/10_playing_the_odds", "Playing the odds", "which round is safe"),
    Chapter(
        "leader", "strategy/11_against_the_leader", "Against the leader", "who should get the queen"
    ),
    Chapter("deals", "strategy/12_whole_deals", "Whole deals", "six deals, card by card"),
]
APPENDIX = Chapter(
    "variants", "08_other_ways_to_play", "Other ways to play", "2 to 6 players, and more"
)
STAGES = {
    "The rules": RULES_CHAPTERS,
    "Playing well": STRATEGY_CHAPTERS,
    "The whole hand": WHOLE_HAND_CHAPTERS,
    "Appendix": [APPENDIX],
}
CHAPTERS = [chapter for stage in STAGES.values() for chapter in stage]
CHAPTER_ON = {chapter.topic: chapter for chapter in CHAPTERS}


def address_of(chapter: Chapter) -> str:
    """From the notebook that is running, or "" if that isn't in the course's folder."""
    # A kernel starts in its notebook's folder, which is the course's or one just inside it.
    for folder in ("", "../"):
        address = f"{folder}{chapter.path}.ipynb"
        if Path(address).is_file():
            return address
    return ""
