"""The "Your play" part of `progress`."""

from statistics import fmean

from markupsafe import Markup

from hearts_lab.coach.ideas import IDEAS
from hearts_lab.draw.charts import trend_chart
from hearts_lab.draw.pictures import chart_image
from hearts_lab.learner.coming_back import questions_due
from hearts_lab.learner.counting_level import TOP_LEVEL, counting_so_far
from hearts_lab.learner.rating import puzzle_rating
from hearts_lab.learner.your_play import (
    ENOUGH_DEALS,
    LOST_BY_LEVEL,
    YourPlay,
    latest_play,
    play_by_setting,
    points_lost,
)
from hearts_lab.storage.progress_lines import Progress, Setting
from hearts_lab.templates import render
from hearts_lab.words.english import listed

_THEMES = {"pass": "Passing", "lead": "Leading", "follow": "Following", "discard": "Discarding"}
_IDEAS_SHOWN = 4
_MOST_DOTS, _FEWEST_DEALS_IN_A_DOT = 20, 5


def your_play_html(progress: Progress) -> Markup:
    """Nothing, until there is something to say."""
    play = latest_play(progress)
    return render(
        "your_play.html",
        progress=progress,
        play=play,
        others=[other for other in play_by_setting(progress) if other != play],
        rating=puzzle_rating(progress),
        due=len(questions_due(progress)),
        counting=counting_so_far(progress),
        top_level=TOP_LEVEL,
        enough_deals=ENOUGH_DEALS,
        ideas=IDEAS,
        in_words=_setting_in_words,
        chart=_chart,
        bars=_bars,
    )


def _setting_in_words(setting: Setting) -> str:
    preset, is_changed, _ = setting.rules.partition("+")
    rules = f"changed {preset} rules" if is_changed else f"{preset} rules"
    opponents = listed(setting.opponents.split("+"))
    return f"against {opponents} bots, with {rules} and {setting.players} players"


def _chart(play: YourPlay) -> Markup:
    """Each dot is the mean of a run of deals, and the last ends with the latest."""
    size = max(_FEWEST_DEALS_IN_A_DOT, len(play.deals) // _MOST_DOTS)
    ends = range(len(play.deals) % size + size, len(play.deals) + 1, size)
    dots = [(str(end), fmean(map(points_lost, play.deals[end - size : end]))) for end in ends]
    has_bots_figures = (play.setting.rules, play.setting.players) == ("standard", 4)
    levels = LOST_BY_LEVEL if has_bots_figures else {}
    chart = trend_chart(dots, levels, "points lost in a deal, by deals played")
    figures = [f"{name} {lost}" for name, lost in levels.items()]
    words = f"Points lost in a deal: from {dots[0][1]:.1f} at first to {dots[-1][1]:.1f} lately."
    return chart_image(chart, f"{words} The bots lose: {listed(figures)}." if figures else words)


def _bars(play: YourPlay) -> dict[str, list[tuple[str, float, float]]]:
    """By heading, each bar's name, its cost, and its length as a share of the longest."""
    themes = [(name, play.lost_by_theme.get(theme, 0)) for theme, name in _THEMES.items()]
    ideas = [(IDEAS[idea].name, cost) for idea, cost in play.lost_by_idea.items() if idea in IDEAS]
    longest = max(0.1, *(cost for _, cost in themes))
    return {
        heading: [(name, cost, min(cost / longest, 1)) for name, cost in costs]
        for heading, costs in (("Where", themes), ("Which ideas", ideas[:_IDEAS_SHOWN]))
    }
