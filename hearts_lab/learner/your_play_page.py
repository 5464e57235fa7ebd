"""The "Your play" part of `progress`, in HTML. widgets/css/your_play.css gives it its looks."""

from collections.abc import Mapping
from html import escape
from statistics import fmean

from hearts_lab.bots.standings import Estimate
from hearts_lab.coach.ideas import IDEAS
from hearts_lab.draw.charts import trend_chart
from hearts_lab.draw.pictures import image
from hearts_lab.learner.coming_back import questions_due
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
from hearts_lab.words.english import counted, listed

_THEMES = {"pass": "Passing", "lead": "Leading", "follow": "Following", "discard": "Discarding"}
_TODAYS_PRACTICE = "practice.ipynb#cell-id=today"
_IDEAS_SHOWN = 4
_MOST_DOTS, _FEWEST_DEALS_IN_A_DOT = 20, 5


def your_play_html(progress: Progress) -> str:
    """Nothing, until there is something to say."""
    parts = []
    if play := latest_play(progress):
        parts.append(_figures(play, play.lost) if play.lost else _too_few(play))
        others = [other for other in play_by_setting(progress) if other.setting != play.setting]
        parts += [f"<p>{_in_brief(other)}</p>" for other in others]
    if about_puzzles := _about_puzzles(progress):
        parts.append(f"<p>{about_puzzles}</p>")
    return f'<p class="hl-part">Your play</p>{"".join(parts)}' if parts else ""


def _setting_in_words(setting: Setting) -> str:
    preset, is_changed, _ = setting.rules.partition("+")
    rules = f"changed {preset} rules" if is_changed else f"{preset} rules"
    opponents = listed(setting.opponents.split("+"))
    return escape(f"against {opponents} bots, with {rules} and {setting.players} players")


def _too_few(play: YourPlay) -> str:
    count = len(play.deals)
    return (
        f"<p>The coach has gone over {counted(count, 'deal')} {_setting_in_words(play.setting)}. "
        f"That is too few to tell how you play: it needs {ENOUGH_DEALS - count} more.</p>"
    )


def _in_brief(play: YourPlay) -> str:
    where = f"{counted(len(play.deals), 'deal')} {_setting_in_words(play.setting)}"
    if play.lost is None:
        return f"Also {where}: too few to tell."
    return f"Also {where}: lately, mistakes cost {_in_points(play.lost)} a deal."


def _in_points(lost: Estimate) -> str:
    return f"{lost.mean:.1f} ± {lost.margin:.1f} points"


def _figures(play: YourPlay, lost: Estimate) -> str:
    by_theme = {name: play.lost_by_theme.get(theme, 0) for theme, name in _THEMES.items()}
    ideas = [(IDEAS[idea].name, cost) for idea, cost in play.lost_by_idea.items() if idea in IDEAS]
    longest = max(*by_theme.values(), 0.1)
    return (
        f"{_next_step(play)}<p>Mistakes cost you <b>{_in_points(lost)}</b> a deal, in your last "
        f"{len(play.recent)} deals {_setting_in_words(play.setting)}. "
        "Choices that you had a hint for, or took back, are left out.</p>"
        f'<div class="hl-your-play">{_chart(play)}<div>{_bars("Where", by_theme, longest)}'
        f"{_bars('Which ideas', dict(ideas[:_IDEAS_SHOWN]), longest)}</div></div>"
    )


def _next_step(play: YourPlay) -> str:
    step = play.next_step
    if step is None:
        return '<p class="hl-next-step">No one habit stands out. Try stronger opponents.</p>'
    _, advice, chapter = IDEAS[step.idea]
    return (
        f'<p class="hl-next-step"><b>Your next step.</b> {escape(step.habit)}: that costs you '
        f'{step.cost:.1f} a deal. {escape(advice)} Read <a href="{chapter.path}.ipynb">'
        f'{chapter.title}</a>, and then <a href="{_TODAYS_PRACTICE}">do the drill</a>.</p>'
    )


def _chart(play: YourPlay) -> str:
    """Each dot is the mean of a run of deals, and the last ends with the latest."""
    size = max(_FEWEST_DEALS_IN_A_DOT, len(play.deals) // _MOST_DOTS)
    ends = range(len(play.deals) % size + size, len(play.deals) + 1, size)
    dots = [(str(end), fmean(map(points_lost, play.deals[end - size : end]))) for end in ends]
    has_bots_figures = (play.setting.rules, play.setting.players) == ("standard", 4)
    levels = LOST_BY_LEVEL if has_bots_figures else {}
    chart = trend_chart(dots, levels, "points lost in a deal, by deals played")
    figures = [f"{name} {lost}" for name, lost in levels.items()]
    words = f"Points lost in a deal: from {dots[0][1]:.1f} at first to {dots[-1][1]:.1f} lately."
    return image(chart, f"{words} The bots lose: {listed(figures)}." if figures else words)


def _bars(heading: str, costs: Mapping[str, float], longest: float) -> str:
    rows = [
        f'<span>{escape(name)}</span><i style="width: {min(cost / longest, 1):.0%}"></i>'
        f"<span>{cost:.1f}</span>"
        for name, cost in costs.items()
    ]
    return f'<div class="hl-bars"><b>{heading}</b>{"".join(rows)}</div>' if rows else ""


def _about_puzzles(progress: Progress) -> str:
    sentences = []
    if progress.rated:
        puzzles = counted(len(progress.rated), "puzzle")
        sentences.append(
            f"Your puzzle rating is <b>{puzzle_rating(progress)}</b>, after {puzzles}."
        )
    if due := len(questions_due(progress)):
        things = f"{counted(due, 'thing')} that you got wrong {'has' if due == 1 else 'have'}"
        sentences.append(f'{things} come back: <a href="{_TODAYS_PRACTICE}">try again</a>.')
    return " ".join(sentences)
