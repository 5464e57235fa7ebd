"""The coach's advice as scenes. Importing this loads NumPy, so a table does it only when asked."""

from collections.abc import Generator

from hearts_lab.coach import hints, reviews
from hearts_lab.coach.reviews import Review
from hearts_lab.draw.pictures import data_url
from hearts_lab.draw.scene import Scene, codes
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.view import View


def hint(view: View) -> Scene:
    advice = hints.hint(view)
    return {"message": advice.reason, "tone": "hint", "lit": codes(advice.cards)}


def odds(view: View) -> Scene:
    scores = hints.expected_scores(view)
    scene: Scene = {
        "notes": [(card.code, f"{score:.1f}".replace("-", "−")) for card, score in scores.items()],
        "message": "Each number is your expected score for this deal, if you play that card.",
        "tone": "hint",
    }
    if chances := hints.queen_chances(view):
        scene["queen_chances"] = [round(100 * chance) for chance in chances]
        scene["message"] += " By each name is the chance that they hold Q♠."
    return scene


def reviewing(deals: dict[int, Deal], seat: int, table: Scene) -> Generator[Scene, None, Review]:
    turns, decisions = list(reviews.turns(deals, seat)), []
    for done, turn in enumerate(turns):
        yield table | {"message": f"Going over your decisions: {done} of {len(turns)}…", "pause": 0}
        decisions.append(reviews.judged(*turn, seat))
    return reviews.collected(deals, seat, decisions)


def reviewed(review: Review) -> Scene:
    mistakes = [str(mistake) for mistake in review.worst]
    return {"review": (review.summary, data_url(review.chart()), mistakes)}
