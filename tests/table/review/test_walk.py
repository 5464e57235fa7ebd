import re

import pytest

from hearts_lab import Cards, Deal, Rules, plan, review
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.reviews import review_deals
from hearts_lab.coach.voices import PLAIN, WITH_FIGURES, voice_for
from hearts_lab.storage import settings
from hearts_lab.table.review.walk import Walk
from tests.coach.positions import FAILED_TO_DUCK, SAVE_THE_GAME, TO_DUCK
from tests.helpers import after, click, go_on, press, random_states, sit, thought_ahead


def reviewed_game():
    table = sit(deal=FAILED_TO_DUCK)
    press(table, "Explain with figures")
    press(table, "Review")
    return table


def test_stepping_by_card_and_by_mistake():
    table = reviewed_game()
    assert table.scene()["trick"] == []
    assert press(table, "Forward")["message"] == "Fox leads 10♦."
    scene = press(table, "Next mistake")
    assert (scene["verdict"], scene["lit"], scene["notes"]) == (
        "A blunder.",
        ["4D"],
        [("QD", "yours")],
    )
    assert scene["hands"] == [["2C", "4D", "QD"], 2, 2, 2]
    assert scene["aside"]["paragraphs"] == ["You played Q♦, and took 13 points."]
    ranked = [(move["cards"], move["tag"]) for move in scene["aside"]["ranking"]["moves"]]
    assert ranked == [("4♦", ""), ("Q♦", "yours")]
    assert press(table, "All hands")["hands"][1] == ["5C", "3S"]
    assert press(table, "Back")["message"] == "Owl plays Q♠."


def test_the_chart_leads_to_each_decision():
    table = reviewed_game()
    dots = table.scene()["aside"]["chart"]
    assert [dot["grade"] for dot in dots] == ["blunder", "any", "forced", "end"]
    scene = click(table, "go", dots[2]["place"])[-1]
    assert [dot["current"] for dot in scene["aside"]["chart"]] == [False, False, True, False]


def test_a_good_card_is_praised():
    walk = Walk(Coach(), review_deals(Coach(), TO_DUCK.play("4D"), 0))
    scene = click(walk, "go", 3)[-1]
    assert (scene["tone"], scene["verdict"]) == ("right", "Good.")
    assert "You got that right" in press(walk, "The lesson")["message"]


def test_it_ends_with_the_lesson_and_the_experts_score():
    table = reviewed_game()
    press(table, "Next mistake")
    scene = press(table, "The lesson")
    assert "You left the plan at trick 1, with Q♦. The plan there: play 4♦" in scene["message"]
    assert scene["idea"]["name"] == "Duck"
    said = thought_ahead(table)["aside"]["paragraphs"][1]
    assert said == "With your cards, against the beginner bots, the expert scored 1."


@pytest.mark.parametrize(("totals", "score"), [(SAVE_THE_GAME.totals, 13), (None, 0)])
def test_the_experts_score_is_that_of_an_expert_who_knows_the_totals(totals, score, quick_coach):
    table = sit(deal=after(SAVE_THE_GAME.deal, "KD 2D 9D 3C 4C"), totals=totals)
    press(table, "Review")
    click(table, "go", 999)
    assert f"the expert scored {score}." in str(thought_ahead(table)["aside"])


def test_a_side_line_never_changes_the_game(data_folder):
    table = reviewed_game()
    game = table.game
    saved = {path: path.read_bytes() for path in data_folder.rglob("*") if path.is_file()}
    press(table, "Next mistake")
    scene = click(table, "card", "4D")[-1]
    assert ("Side line", True) in scene["status"]
    scene = press(table, "Finish the deal")
    assert scene["message"] == "In this line you score 1. In the real deal you scored 14."
    assert press(table, "Back to the review")["verdict"] == "A blunder."
    assert press(table, "Close the review")["sheet"] == [list(game.deal.scores)]
    assert table.game == game
    assert {path: path.read_bytes() for path in data_folder.rglob("*") if path.is_file()} == saved


@pytest.mark.slow
def test_another_pass_gets_the_same_cards_back_and_a_game_goes_deal_by_deal(quick_coach):
    table = sit("american", seed=7008, totals=(70, 70, 70, 70))
    while not table.game.winners:
        go_on(table, 1)
    first_deal = table.game.deals[0]
    press(table, "Review")
    scene = press(table, "Forward")
    assert scene["aside"]["title"] == "Deal 1, the pass"
    *_, arrival = (s for s in click(table, "pass", scene["active"][-3:]) if s.get("motion"))
    assert arrival["received"] == [card.code for card in first_deal.view(0).received]
    press(table, "Back to the review")
    for _ in table.game.deals[1:]:
        press(table, "Deal ›")
    scene = click(table, "go", 999)[-1]
    assert scene["aside"]["paragraphs"][-1].endswith(review(table.game, plain=True).summary)


def test_with_one_hand_known_nothing_is_made_up():
    walk = Walk(Coach(), review_deals(Coach(), FAILED_TO_DUCK.view(0), 0))
    press(walk, "Next mistake")
    assert click(walk, "hands")[-1]["tone"] == "refused"
    scene = click(walk, "card", "4D")[-1]
    assert scene["verdict"] == "Trying 4♦. Good." and "record" not in scene
    assert "expert" not in str(click(walk, "go", 999))


def test_in_a_notebook_a_review_is_the_walk():
    data, _ = review(FAILED_TO_DUCK)._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    opening, summary, _ = data["text/plain"].splitlines()
    assert opening == f"The plan at your first turn: {plan(TO_DUCK.view(0)).text}"
    assert summary.startswith("You scored 14.") and data["text/html"].startswith(f"<p>{opening}")


def test_a_review_from_the_function_keeps_its_own_voice():
    settings.keep_wants_plain_words(True)
    for is_plain, heading in [(False, "A blunder."), (True, "There was a better card.")]:
        deals = review_deals(Coach(), FAILED_TO_DUCK, 0)
        walk = Walk(Coach(), [deal.in_voice(voice_for(plain=is_plain)) for deal in deals])
        scene = press(walk, "Next mistake")
        assert scene["verdict"] == heading and "Explain" not in str(scene["menu"])
        assert bool(scene["aside"]["ranking"]["columns"]) != is_plain
        assert scene["message"].startswith("I prefer 4♦:" if is_plain else "4♦ is better:")


def test_the_voice_is_switched_without_losing_the_place():
    table = reviewed_game()
    press(table, "Next mistake")
    assert press(table, "Explain in plain words")["verdict"] == "There was a better card."
    assert "Explain with figures" in str(press(table, "Close the review")["menu"])


@pytest.mark.slow
@pytest.mark.parametrize("voice", [PLAIN, WITH_FIGURES], ids=["plain", "figures"])
@pytest.mark.parametrize("seed", range(2))
def test_the_plan_is_carried_through_and_every_move_that_is_named_can_be_seen(
    seed, voice, quick_coach
):
    *_, deal = random_states(Deal.shuffled(seed=seed), seed)
    (reviewed,) = review_deals(Coach(), deal, 0)
    walk = Walk(Coach(), [reviewed.in_voice(voice)])
    scene = walk.scene()
    assert scene["verdict"] == "The plan at the pass:" and scene["marks"]
    dangers = {card for card, mark in scene["marks"] if mark == "danger"}
    for dot in scene["aside"]["chart"][:-1]:
        scene = click(walk, "go", dot["place"])[-1]
        listed = [Cards(move["cards"]) for move in scene["aside"]["ranking"]["moves"]]
        for named in re.findall(r"Passing (\w+., \w+. and \w+.)", scene["message"]):
            assert Cards(named.replace(" and", "")) in listed
        assert {card for card, _ in scene["marks"]} <= set(scene["hands"][0])
        earlier, dangers = dangers, {card for card, mark in scene["marks"] if mark == "danger"}
        if dangers - earlier and "moon" not in str(scene["footnotes"]):
            assert scene["footnotes"]["change"]


def test_a_slip_is_not_called_going_wrong():
    deal = after(Deal.shuffled(Rules(passing="hold"), seed=1), "2C 7C")
    walk = Walk(Coach(), review_deals(Coach(), deal, 0))
    scene = press(walk, "The lesson")
    assert [dot["grade"] for dot in scene["aside"]["chart"]] == ["slip"]
    assert scene["aside"]["paragraphs"] == ["I found no clear mistake."]
    assert scene["message"].endswith("That would have saved you a little at trick 1.")


def labels(scene):
    return [question["label"] for question in scene["questions"]]


def test_a_decision_keeps_a_hints_questions_behind_one_button():
    table = reviewed_game()
    assert "questions" not in table.scene()
    first = press(table, "Next mistake")
    assert labels(first) == ["Show me", "Ask a question"]
    opened = press(table, "Ask a question")
    assert opened | {"questions": []} == first | {"questions": []}
    assert labels(opened)[1:] == [
        "What is my plan?",
        "Where is the queen?",
        "Is a moon on?",
        "Why not this card?",
    ]
    scene = press(table, "Where is the queen?")
    assert scene["message"] == "Q♠ is in this trick." and "verdict" not in scene
    assert "nobody can" in press(table, "Is a moon on?")["message"]
    press(table, "Why not this card?")
    scene = click(table, "card", "4D")[-1]
    assert scene["verdict"] == "Why not 4♦?" and scene["hands"] == first["hands"]
    assert "Show me" in labels(click(table, "card", "QD")[-1])
    assert "Q♦" in press(table, "Show me")["message"]
    press(table, "Go back")
    assert press(table, "Back to the review") == opened
    press(table, "Back")
    assert press(table, "Forward") == first


@pytest.mark.usefixtures("quick_coach")
def test_the_plan_that_is_asked_for_is_the_one_that_the_review_carries():
    table = sit()
    while table.game.deal.phase != "over":
        go_on(table, 1)
    for dot in press(table, "Review")["aside"]["chart"][:-1]:
        carried = click(table, "go", dot["place"])[-1]
        asked = click(table, "ask-plan")[-1]
        assert asked["marks"] == carried["marks"]
        assert asked["footnotes"]["change"] == carried["footnotes"]["change"]
