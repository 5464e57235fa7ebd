"""The coach's advice as scenes. Importing this loads NumPy, so a table does it only when asked."""

from collections.abc import Generator

from hearts_lab.coach.hints import expected_scores, hint, queen_chances
from hearts_lab.coach.reviews import Review, judge_move, make_review, moves_made
from hearts_lab.draw.felt import codes
from hearts_lab.draw.pictures import data_url
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.view import View
from hearts_lab.table.protocol import Scene
from hearts_lab.words.english import with_minus


def hint_scene(view: View) -> Scene:
    advice = hint(view)
    return {"message": advice.reason, "tone": "hint", "lit": codes(advice.cards)}


def odds_scene(view: View) -> Scene:
    scores = expected_scores(view)
    scene: Scene = {
        "notes": [(card.code, with_minus(f"{score:.1f}")) for card, score in scores.items()],
        "message": "Each number is your expected score for this deal, if you play that card.",
        "tone": "hint",
    }
    if chances := queen_chances(view):
        scene["queen_chances"] = [round(100 * chance) for chance in chances]
        scene["message"] += " By each name is the chance that they hold Q♠."
    return scene


def review_with_progress(
    deals: dict[int, Deal], seat: int, backdrop: Scene
) -> Generator[Scene, None, Review]:
    """Yields a scene before each decision is judged, and returns the review."""
    moves = list(moves_made(deals, seat))
    decisions = []
    for done, move in enumerate(moves):
        message = f"Going over your decisions: {done} of {len(moves)}…"
        yield backdrop | {"message": message, "pause": 0}
        decisions.append(judge_move(move, seat))
    return make_review(deals, seat, decisions)


def review_scene(review: Review) -> Scene:
    mistakes = [str(mistake) for mistake in review.worst]
    return {"review": (review.summary, data_url(review.chart()), mistakes)}
