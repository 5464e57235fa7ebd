"""Still pictures for notebook cells, and the same in words."""

import base64
from collections.abc import Sequence
from html import escape

from hearts_lab.draw.scene import NAMES, Scene, codes, fanned, plays, position
from hearts_lab.draw.svg import cards_svg, table_svg, trick_svg
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.words.english import listed
from hearts_lab.words.user_input import quoted


def as_html(thing: object, names: Sequence[str] = NAMES) -> str:
    """A picture of cards, a trick, a deal (face up), a view, or a game (as seat 0 sees it)."""
    match thing:
        case Card():
            return as_html(Cards(thing))
        case Cards():
            return image(cards_svg(fanned(thing)), _spoken(codes(thing)))
        case tuple() if all(isinstance(hand, Cards) for hand in thing):
            return "<br>".join(map(as_html, thing))
        case Trick():
            scene: Scene = {"names": list(names), "trick": plays(thing)}
            if len(thing.cards) == thing.rules.players:
                scene["winner"] = thing.winner
            return image(trick_svg(scene), described(scene))
        case Deal():
            return scene_html(position(thing.view(0), open_hands=thing.hands, hold_trick=True))
        case Game():
            return as_html(thing.view(0))
        case View():
            names = [*names[1 : thing.seat + 1], names[0], *names[thing.seat + 1 :]]
            return scene_html(position(thing, names, hold_trick=True))
    raise TypeError(
        f"Only cards, tricks, deals, views and games can be drawn, not {quoted(thing)}."
    )


def scene_html(scene: Scene, banner: str = "") -> str:
    return image(table_svg(scene, banner), f"{banner} {described(scene)}".strip())


def image(svg: str, description: str) -> str:
    # A notebook that isn't trusted shows an <img>, but not inline SVG.
    return f'<img src="{data_url(svg)}" alt="{escape(description)}">'


def data_url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def described(scene: Scene) -> str:
    """A scene for somebody who can't see it."""
    names, parts = scene.get("names", []), [scene.get("prompt", "")]
    for name, hand in zip(names, scene.get("hands", []), strict=False):
        parts.append(f"{name}: {f'{hand} cards' if isinstance(hand, int) else _spoken(hand)}.")
    parts += [
        f"{names[seat]} played the {Card(code).name}." for seat, code in scene.get("trick", [])
    ]
    if "row" in scene:
        parts.append(f"On the table: {_spoken(scene['row'])}.")
    return " ".join(parts).strip()


def _spoken(cards: list[str]) -> str:
    return listed(Card(code).name for code in cards) if cards else "no cards"
