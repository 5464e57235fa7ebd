"""How far a learner has got in the counting drill."""

from typing import NamedTuple

from hearts_lab.storage.progress_lines import CountedDeal, Progress

TOP_LEVEL = 6
_RECENT_DEALS = 10


class Counting(NamedTuple):
    level: int  # of their next deal
    right: int  # in their recent deals
    asked: int


def level_after(deal: CountedDeal) -> int:
    """Up with one miss or none, and down with three or more."""
    misses = deal.asked - deal.right
    level = deal.level
    if misses <= 1:
        level += 1
    elif misses >= 3:
        level -= 1
    return max(1, min(level, TOP_LEVEL))


def counting_so_far(progress: Progress) -> Counting:
    recent = sorted(progress.counted.values(), key=lambda deal: deal.day)[-_RECENT_DEALS:]
    return Counting(
        level=level_after(recent[-1]) if recent else 1,
        right=sum(deal.right for deal in recent),
        asked=sum(deal.asked for deal in recent),
    )
