"""The questions for a room: each has the right answer, and shows a phone nothing that is hidden."""

import json
import random
from itertools import permutations

import pytest

from hearts_lab import Card, Cards, Deal, Rules, demo
from hearts_lab.classroom.live.exercise_questions import question_on
from hearts_lab.classroom.live.poll import Poll
from hearts_lab.classroom.live.poll_tables import Ballot, projector_scene
from hearts_lab.classroom.live.position_questions import offers_on
from hearts_lab.lessons.chapters import course_exercises
from hearts_lab.lessons.kinds import table_for

ABOUT_A_MOVE = ("What would you play?", "What would you lead?", "What would you pass?")


def questions_on(cell, *, but=ABOUT_A_MOVE):
    offers = offers_on(cell.table.demonstration)
    return {offer.title: offer.question() for offer in offers if offer.title not in but}


def short_deal(seed):
    """Three cards are left in each hand, or fewer."""
    rng = random.Random(seed)
    rules = Rules(players=rng.choice([3, 4]), trumps=rng.choice([None, None, "S"]))
    cards = rng.sample([card for card in rules.deck if card.rank > 8], 3 * rules.players)
    deal = Deal.from_hands(
        [cards[seat :: rules.players] for seat in range(rules.players)], rules, leader=0
    )
    for _ in range(rng.randrange(2 * rules.players + 1)):
        deal = deal.play(rng.choice(deal.legal_cards()))
    return deal, rng.randrange(rules.players)


def holders_by_brute_force(deal, seat, card):
    """How many ways to share out the hidden cards allow the same play, by who then holds it."""
    plays = [play for trick in (*deal.tricks, deal.trick) for play in trick.plays]
    others = [other for other in range(len(deal.hands)) if other != seat]
    places = [other for other in others for _ in deal.hands[other]]
    hidden = [each for other in others for each in deal.hands[other]]
    counts = dict.fromkeys(others, 0)
    for owners in set(permutations(places)):
        owned = [*zip(owners, hidden, strict=True), *plays]
        owned += [(seat, each) for each in deal.hands[seat]]
        hands = [[each for owner, each in owned if owner == n] for n in range(len(deal.hands))]
        replay = Deal.from_hands(hands, deal.rules, leader=0)
        for _, played in plays:
            if replay.why_not(played):
                break
            replay = replay.play(played)
        else:
            counts[owners[hidden.index(card)]] += 1
    return counts


@pytest.mark.parametrize("seed", range(30))
def test_a_positions_questions_agree_with_the_deal(seed):
    deal, seat = short_deal(seed)
    cell = demo(deal, seat=seat)
    names = cell.table.demonstration.names
    hidden = Cards(card for n, hand in enumerate(deal.hands) if n != seat for card in hand)
    questions = questions_on(cell)
    assert ("Which cards may be played?" in questions) == (deal.turn == seat)
    assert ("Which card wins?" in questions) == bool(deal.tricks and not deal.trick.cards)
    for title, question in questions.items():
        on_the_felt = json.dumps([question["scene"][key] for key in ("hands", "trick")])
        assert not any(card.code in on_the_felt for card in hidden)
        (right,) = question["right"]
        if title == "Which card wins?":
            trick = deal.tricks[-1].cards
            trumps = [card for card in trick if card.suit == deal.rules.trumps]
            best = max(trumps or [card for card in trick if card.suit == trick[0].suit])
            assert right == [best.code]
            assert not {"winner", "points", "tricks"} & question["scene"].keys()
            assert question["scene"]["turn"] is None
        elif title == "Which cards may be played?":
            assert Cards(right) == Cards(c for c in deal.hands[seat] if not deal.why_not(c))
            assert "dimmed" not in question["scene"]
        elif len(hidden) <= 7:
            counts = holders_by_brute_force(deal, seat, Card(title.split()[-1][:-1]))
            enough = 1 if title.startswith("Who could") else max(counts.values())
            assert right == [names[other] for other in counts if counts[other] >= enough]


def test_the_coach_answers_what_would_you_play(quick_coach):
    cell = demo("KD 9D 3D / JD 5C 4D / QS 9C 6S / 2D JC 8S", leader=1, played="JD QS 2D")
    question = questions_on(cell, but=())["What would you play?"]
    assert ["9D"] in question["right"]
    assert ["KD"] not in question["right"]
    assert question["answer"]["message"].startswith("The coach says: Play ")


def test_with_no_points_a_move_is_for_the_class_to_argue():
    cell = demo("KD 9D / JD 5C / QS 9C / 2D JC", points=False, played="KD JD QS 2D")
    assert "tricks" not in questions_on(cell)["Which card wins?"]["scene"]
    question = questions_on(demo("KD 9D / JD 5C", points=False), but=())["What would you lead?"]
    poll = Poll("1", question, "answer", [{"ann": ["KD"]}])
    assert "tone" not in Ballot(poll, "ann", print).scene()
    assert "verdict" not in projector_scene(poll, 1)


def test_several_names_make_one_vote():
    cell = demo("KD 4C / 7D JC / 8H QS / 9D 8S", leader=0, played="KD 7D 8H 9D")
    poll = Poll("1", questions_on(cell)["Who could hold Q♠?"])
    phone = Ballot(poll, "ann", lambda vote: poll.votes.update(ann=vote))
    for click in [["Hare", True], ["Owl", True], ["Fox", True], ["Owl", False], ["Wren", True]]:
        list(phone.act("set", click))
    assert poll.votes == {}
    list(phone.act("send"))
    assert poll.votes == {"ann": ["Fox", "Hare"]}


EXERCISES = course_exercises()


def test_a_forced_card_is_played_so_that_the_vote_is_on_the_choice():
    question = question_on(table_for(EXERCISES["moon/subtract"]))
    # Adding 26 to 90 ends the game, and 40 is then the lowest total.
    assert (list(question["choices"]), question["right"]) == (["add", "subtract"], [["add"]])


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.slow] if table_for(each).is_simulated else [])
        for name, each in EXERCISES.items()
    ],
)
def test_any_exercise_can_be_asked_and_its_right_votes_are_right_on_its_table(name):
    asked = table_for(EXERCISES[name])
    question = question_on(asked)
    assert len(json.dumps(question)) < 100_000
    assert question["right"]
    assert "You did well" not in question["answer"]["message"]
    assert not {"buttons", "active", "record", "tone"} & question["scene"].keys()
    if asked.is_a_whole_deal or name == "moon/subtract":
        return
    votes = [[choice] for choice in question["choices"]] if question["pick"] is None else []
    for vote in votes or question["right"][:3]:
        table = table_for(EXERCISES[name])
        table.coach = asked.coach
        sends_picks = [b["action"] for b in table.scene()["buttons"] if b.get("takes_picks")]
        one_tap = "card" if question["is_on_cards"] else "answer"
        list(table.act(*sends_picks, vote) if sends_picks else table.act(one_tap, vote[0]))
        has_failed = bool(table.refusal or (table.result and not table.result.right))
        if vote in question["right"]:
            assert not has_failed
        else:
            assert not table.is_solved


def test_while_a_table_asks_who_wins_nothing_tells_it_or_is_out_of_date():
    cell = demo("7D 3C / AS 5C / 9D 8C / KH JC", leader=0, played="7D AS 9D KH", ask="winner")
    assert list(questions_on(cell)) == ["Which card wins?"]
    assert cell.table.scene()["status"] == []
    list(cell.table.act("reveal"))
    assert "Which cards may be played?" in questions_on(cell)
