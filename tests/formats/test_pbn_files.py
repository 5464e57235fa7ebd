import pytest

from hearts_lab import Deal, Rules, analyse, demo, review
from hearts_lab.formats.pbn import write_hands
from tests.helpers import click, random_states

SMALL = {number: f"N:{number}... .{number}.. ..{number}. ...{number}" for number in range(2, 10)}
ENDING = '[Deal "N:..K9. ..J.5 Q...9 .2.3."]\n'


def boards(*numbers, empty=()):
    """Each board's cards have the rank of its place in the file, plus one."""
    return "\n".join(
        (f'[Board "{number}"]\n' if number else "")
        + f'[Deal "{"" if place in empty else SMALL[place + 1]}"]\n'
        for place, number in enumerate(numbers, start=1)
    )


@pytest.mark.parametrize(
    ("text", "wanted", "place"),
    [
        (boards(1, 2, 3, 4, empty=[2]), 3, 3),
        (boards(None, None, None, None, empty=[2]), 3, 4),
        (boards(1, 2, 3, empty=[1]), None, 2),
        (boards(2, 3, 4), 3, 2),
        (boards(17, 18, 19), 18, 2),
        (boards(17, 18, 19), 3, 3),
        (boards(1, 1, 2, 2, empty=[3]), 2, 4),
        (boards(1, 1, 1), 2, 2),
        (boards(None, 2, 3), 3, 3),
        (boards(1, 2, 3).replace(f'[Deal "{SMALL[3]}"]', ""), 3, 3),
    ],
)
def test_a_board_is_chosen_by_its_number(text, wanted, place):
    assert Deal.from_text(text, board=wanted) == Deal.from_text(SMALL[place + 1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [(boards(1, 2, 3, empty=[3]), "Board 3 of this PBN has no"), (boards(1, 2, 4), "no board 3")],
)
def test_another_board_never_stands_in(text, cause):
    with pytest.raises(ValueError, match=cause):
        Deal.from_text(text, board=3)


def last_position(cell):
    assert cell.deal.tricks == ()  # It opens at the start, as a record does.
    click(cell.table, "go", 52)
    return cell.deal


def as_pbn(deal, hands=None):
    first = deal.tricks[0].leader
    lines = [f'[Deal "{hands or write_hands(deal.setup.hands)}"]', f'[Play "{"NESW"[first]}"]']
    for trick in (*deal.tricks, deal.trick):
        by_seat = {seat: card.code[::-1] for seat, card in trick.plays}
        lines.append(" ".join(by_seat.get((first + column) % 4, "-") for column in range(4)))
    return "\n".join([*lines, "*", ""])


@pytest.mark.parametrize("cards_played", [4, 7, 30, 52])
def test_the_play_is_read(cards_played):
    start = Deal.from_hands(Deal.shuffled(seed=cards_played).hands)
    real = list(random_states(start, seed=1))[cards_played]
    assert Deal.from_text(as_pbn(real)) == real
    assert Deal.from_text(boards(1) + '\n[Board "2"]\n' + as_pbn(real), board=2) == real
    assert Deal.from_text(boards(1) + "\n" + as_pbn(real)).tricks == ()
    assert last_position(demo(as_pbn(real))) == real


def test_the_play_is_read_under_other_rules():
    rules = Rules.preset("black-maria", passing="hold")
    *_, real = random_states(Deal.shuffled(rules, seed=1, number=3), seed=1)
    assert last_position(demo(as_pbn(real), rules)).tricks == real.tricks


def test_the_play_is_read_with_one_known_hand(quick_coach):
    *_, real = random_states(Deal.from_hands(Deal.shuffled(seed=2).hands), seed=1)
    south = write_hands(real.setup.hands).split()[2]
    scene = analyse(as_pbn(real, f"S:{south} - - -")).children[0].table.scene()
    assert scene["points"] == [real.scores[seat] for seat in (2, 3, 0, 1)]


def test_notes_and_comments_in_the_play_are_no_cards():
    text = ENDING + '[Play "E"] {why}\nDJ SQ! D3 =1= DK?? $4 ; oops\n-  - - D9 +\n[Note "1:a"]'
    ending = Deal.from_hands(["KD 9D", "JD 5C", "QS 9C", "2H 3D"], leader=1)
    assert Deal.from_text(text) == ending.play("JD").play("QS").play("3D").play("KD").play("9D")


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        ('[Play "E"]\nDJ SQ H2 DK', "2♥ can't be played to trick 1"),
        ('[Play "E"]\nDJ - D3 DK', "missing from trick 1"),
        ('[Play "E"]\nDJ SQ D3 DX', "'DX' is not a card"),
        ('[Play "?"]\nDJ SQ D3 DK', "name the first to lead"),
    ],
)
def test_a_play_that_cannot_be_followed_is_refused_unless_it_is_bridge(play, cause):
    with pytest.raises(ValueError, match=f"Play section, from line 2.*{cause}"):
        Deal.from_text(ENDING + play)
    assert Deal.from_text(ENDING + '[Contract "4HX"]\n' + play) == Deal.from_text(ENDING)


def test_a_review_of_nothing_says_so():
    assert review(ENDING).summary.startswith("There is nothing to review")
