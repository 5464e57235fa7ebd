"""Still pictures of cards and tables, as SVG, each with the same in words."""

import base64
import math

from markupsafe import Markup

from hearts_lab.draw.canvas import GREEN, Canvas
from hearts_lab.draw.felt import Felt, coded_plays, codes, fanned, felt_for
from hearts_lab.draw.table_picture import narrow_table_svg, table_svg
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names
from hearts_lab.words.user_input import quoted

_WIDEST = 760


def as_html(thing: object) -> Markup:
    """A picture of cards, a trick, a deal (face up), a view, or a game (as seat 0 sees it)."""
    match thing:
        case Card():
            return as_html(Cards(thing))
        case Cards():
            return image(_cards_svg(fanned(thing)), _cards_in_words(codes(thing)))
        case tuple() if all(isinstance(hand, Cards) for hand in thing):
            return Markup("<br>").join(as_html(hand) for hand in thing)
        case Trick():
            return trick_html(thing, Names.usual(thing.rules.players))
        case Deal():
            names = Names.usual(thing.rules.players)
            return table_html(felt_for(thing.view(0), names, thing.hands, hold_trick=True))
        case Game():
            return as_html(thing.view(0))
        case View():
            names = Names.usual(thing.rules.players, you=thing.seat)
            felt = felt_for(thing, names, hold_trick=True)
            if thing.rules.players == 4:
                return image(narrow_table_svg(felt), felt_in_words(felt))
            return table_html(felt)
    raise TypeError(
        f"Only cards, tricks, deals, views and games can be drawn, not {quoted(thing)}."
    )


def trick_html(trick: Trick, names: Names) -> Markup:
    felt: Felt = {"names": list(names), "trick": coded_plays(trick)}
    felt["plain_queen"] = QUEEN_OF_SPADES not in trick.rules.penalty_cards
    if len(trick.cards) == trick.rules.players:
        felt["winner"] = trick.winner
    return image(_trick_svg(felt), felt_in_words(felt))


def table_html(felt: Felt) -> Markup:
    return image(table_svg(felt), felt_in_words(felt))


def image(svg: str, description: str) -> Markup:
    # A notebook that isn't trusted shows an <img>, but not inline SVG.
    return Markup('<img src="{}" alt="{}">').format(data_url(svg), description)


def chart_image(content: str | bytes, description: str, kind: str = "image/svg+xml") -> Markup:
    """Unlike cards, a chart is turned dark in a dark theme, by widgets/css/dark.css."""
    tag = Markup('<img class="hl-chart-image" src="{}" alt="{}">')
    return tag.format(data_url(content, kind), description)


def data_url(content: str | bytes, kind: str = "image/svg+xml") -> str:
    data = content.encode() if isinstance(content, str) else content
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def felt_in_words(felt: Felt) -> str:
    """For somebody who can't see the picture."""
    sentences = [felt.get("prompt", "")]
    for seat, hand in enumerate(felt.get("hands", [])):
        held = f"{hand} cards" if isinstance(hand, int) else _cards_in_words(hand)
        sentences.append(f"{felt['names'][seat]}: {held}.")
    for seat, code in felt.get("trick", []):
        sentences.append(f"{felt['names'][seat]} played the {Card(code).name}.")
    if "row" in felt:
        sentences.append(f"On the table: {_cards_in_words(felt['row'])}.")
    return " ".join(sentences).strip()


def _cards_in_words(cards: list[str]) -> str:
    return listed(Card(code).name for code in cards) if cards else "no cards"


def _cards_svg(cards: list[str]) -> str:
    """Cards in a row, or in two when there are very many."""
    canvas = Canvas()
    width = min(_WIDEST, 76 + 82 * max(len(cards) - 1, 0))
    half = math.ceil(len(cards) / 2)
    rows = [cards] if len(cards) <= 26 else [cards[:half], cards[half:]]
    for number, row in enumerate(rows):
        canvas.hand(row, width / 2, 55 + 112 * number, 76, width)
    return canvas.svg(width, 112 * len(rows) - 2)


def _trick_svg(felt: Felt) -> str:
    """A trick in the order played, with who played each card."""
    canvas = Canvas()
    canvas.has_a_plain_queen = felt["plain_queen"]
    width = max(1, len(felt["trick"])) * 104 + 24
    canvas.box(0, 0, width, 174, GREEN)
    for place, (seat, code) in enumerate(felt["trick"]):
        x = 64 + 104 * place
        wins = seat == felt.get("winner")
        tags = ["led"] if place == 0 else []
        if wins:
            tags.append("wins")
        canvas.card(code, x, 84, 76, wins=wins)
        canvas.text(x, 15, ", ".join(tags), size=13)
        canvas.label(x, 156, felt["names"][seat], bright=wins)
    return canvas.svg(width, 174)
