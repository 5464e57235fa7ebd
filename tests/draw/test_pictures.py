import base64
import re
from xml.etree import ElementTree

import pytest

from hearts_lab import Card, Cards, Deal, Game, Rules, play, show
from hearts_lab.draw.felt import fanned
from tests.helpers import after


def svg_of(html):
    return ElementTree.fromstring(base64.b64decode(re.search(r'base64,([^"]+)', html)[1]))


def faces(html):
    """The cards that a picture draws. Each shape that it refers to has to be there."""
    if "<br>" in html:
        return Cards(card for row in html.split("<br>") for card in faces(row))
    root = svg_of(html)
    used = {node.get("href")[1:] for node in root.iter() if node.get("href")}
    assert used <= {node.get("id") for node in root.iter()}
    return Cards(name[3:] for name in used if re.fullmatch(r"hl-[2-9TJQKA][CDHS]", name))


def test_cards_tricks_and_deals_draw_themselves_face_up():
    deal = after(Deal.from_hands(["2C 5D", "9C KH"]), "2C 9C")
    assert faces(Card("QS")._repr_html_()) == Cards("QS")
    assert faces(Cards()._repr_html_()) == Cards()
    assert faces(Rules().deck._repr_html_()) == Rules().deck
    assert faces(deal.tricks[0]._repr_html_()) == Cards("2C 9C")
    assert faces(deal._repr_html_()) == Cards("2C 5D 9C KH")


@pytest.mark.parametrize("players", range(2, 7))
def test_a_game_or_a_view_shows_one_hand(players):
    game = Game.new(Rules(players=players), seed=1)
    assert faces(game._repr_html_()) == game.deal.hands[0]
    assert faces(game.view(1)._repr_html_()) == game.deal.hands[1]


@pytest.mark.parametrize("thing", ["2c qs", ["2C", Card("QS")], "2C / QS", "N:...2 Q..."])
def test_show_takes_text(thing):
    assert faces(show(thing).value) == Cards("2C QS")


def test_show_refuses_what_it_cannot_draw():
    with pytest.raises(TypeError, match="can be drawn"):
        show(3.5)


def test_a_name_stays_text_in_a_picture():
    data, _ = play(names=['"><b>&\x01'])._repr_mimebundle_()
    assert '"><b>&' not in data["text/html"]
    assert '"><b>&' in svg_of(data["text/html"]).itertext()


@pytest.mark.parametrize("hand", ["2C 2D 2H 2S", "2C 2S 2H", "2C 2D 2H", "2C 2D 2S", "2D 2H 2S"])
def test_suits_alternate_in_colour(hand):
    colours = "".join("r" if code[1] in "DH" else "b" for code in fanned(Cards(hand)))
    assert "rr" not in colours
    assert "bb" not in colours
