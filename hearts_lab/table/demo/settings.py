"""What can be switched during a demonstration: how it is shown, and the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from hearts_lab.engine.cards import Card
from hearts_lab.engine.deal import Deal, start_deal
from hearts_lab.engine.dealing import lay_out, opener_of_deal
from hearts_lab.engine.legality import breaks_hearts
from hearts_lab.engine.passing import USUAL_DIRECTIONS
from hearts_lab.engine.plain_tricks import PLAIN_FIELDS, is_plain, plain_rules
from hearts_lab.engine.rules import MOON_RULES, Rules
from hearts_lab.table.controls import choice_group, switch_button
from hearts_lab.table.protocol import ButtonGroup
from hearts_lab.table.rulebook import OPENING_LEAD_LABELS, SWITCHES_FOR_A_DEAL
from hearts_lab.words.card_names import SUIT_SYMBOLS, read_suit
from hearts_lab.words.english import with_minus
from hearts_lab.words.player_names import Names
from hearts_lab.words.user_input import one_of, whole_number

# By their ids, with their labels.
_QUESTIONS = {
    "winner": "who wins",
    "legal": "what is legal",
    "known": "what is known",
    "chances": "the chances",
}
_PANELS = {
    "why": "why",
    "rules": "rule switches",
    "known": "what is known",
    "chances": "chances",
    "advice": "advice",
    "notes": "notes",
}
# These are about what one seat can't see. Each is a question too, whose answer is its panel.
ABOUT_HIDDEN_CARDS = ("known", "chances")
_TRUMPS_LABELS = dict([(None, "none"), *SUIT_SYMBOLS.items()])
_JACK = Card("JD")
_JACKS_BONUS = Rules.preset("omnibus").card_points[_JACK]


@dataclass(frozen=True)
class Display:
    """How a demonstration is shown."""

    seat: int | None = None  # whose view it is, or None for every hand face up
    ask: str | None = None  # the question that is put to the class
    panel: str | None = None
    large: bool = False
    about: str = "QS"  # the card whose chances are shown, with its suit's

    def checked(self, players: int) -> "Display":
        seat = None if self.seat is None else whole_number(self.seat, "seat", 0, players - 1)
        ask = one_of(_QUESTIONS, self.ask, "question") if self.ask else None
        panel = one_of(_PANELS, self.panel, "panel") if self.panel else None
        if ask in ABOUT_HIDDEN_CARDS:
            panel = ask
        if panel in ABOUT_HIDDEN_CARDS and seat is None:
            seat = 0  # Knowledge is always somebody's.
        return Display(seat, ask, panel, bool(self.large), _read_card_or_suit(self.about))

    def changed(self, setting: str, value: Any, players: int) -> "Display":
        """With one setting changed, and any other that it would clash with put away."""
        display = replace(self, **{setting: value})
        if setting == "seat" and value is None and display.panel in ABOUT_HIDDEN_CARDS:
            display = replace(display, panel=None)
        if setting == "seat" and value is not None and display.panel is None:
            display = replace(display, panel="known")
        if setting != "ask" and display.ask in ABOUT_HIDDEN_CARDS and display.panel != display.ask:
            display = replace(display, ask=None)
        return display.checked(players)

    def buttons(self, names: Names, rules: Rules) -> list[ButtonGroup]:
        panels = dict(_PANELS)
        if is_plain(rules):
            del panels["advice"]  # The coach knows only Hearts.
        return [
            choice_group(
                "Seen by", "seat", {None: "everyone", **dict(enumerate(names))}, self.seat
            ),
            choice_group("Ask", "ask", {None: "nothing", **_QUESTIONS}, self.ask),
            choice_group("Panel", "panel", {None: "none", **panels}, self.panel),
            {"label": "", "buttons": [switch_button("Large cards", "large", self.large)]},
        ]


def _read_card_or_suit(about: str) -> str:
    """A card's code. A suit stands for its ace, or for whichever is the highest that is hidden."""
    try:
        return f"A{read_suit(str(about))}"
    except ValueError:
        return Card(about).code


def rule_buttons(deal: Deal) -> list[ButtonGroup]:
    """A switch for each rule that bears on this deal."""
    rules = deal.rules
    plain = switch_button("Plain trick-taking, as in whist", "plain", is_plain(rules))
    trumps = choice_group("Trumps", "trumps", _TRUMPS_LABELS, rules.trumps)
    if is_plain(rules):
        return [{"label": "", "buttons": [plain]}, trumps]
    is_from_the_start = deal.setup.leader is None
    switches = [
        switch_button(label, rule, getattr(rules, rule))
        for rule, label in SWITCHES_FOR_A_DEAL.items()
        if is_from_the_start or rule != "sun"  # Nobody knows who took the earlier tricks.
    ]
    switches += [
        switch_button(
            f"{_JACK} is worth {with_minus(_JACKS_BONUS)}", "bonus", _JACK in rules.card_points
        ),
        switch_button("Points count down, as in Dutch", "down", deal.leg == "down"),
        plain,
    ]
    groups: list[ButtonGroup] = [
        {"label": "", "buttons": switches},
        choice_group("A moon", "moon", {way: way for way in MOON_RULES}, rules.moon),
        trumps,
    ]
    if is_from_the_start:
        groups.append(
            choice_group("Open with", "opening_lead", OPENING_LEAD_LABELS, rules.opening_lead)
        )
    could_have_a_pass = is_from_the_start and len(deal.setup.hands[0]) >= rules.pass_count
    if could_have_a_pass:
        ways = {way: way.replace("-", " ") for way in USUAL_DIRECTIONS[rules.players]}
        groups.append(choice_group("The pass", "direction", ways, deal.direction))
    return groups


def start_with_switches(deal: Deal, switches: Mapping[str, Any]) -> Deal:
    """The start of a deal, with these switches set."""
    setup = deal.setup
    changes = dict(switches)
    if changes.pop("plain", is_plain(deal.rules)):
        return _plain_start(deal, changes.get("trumps", deal.rules.trumps))
    if is_plain(deal.rules):
        standard = Rules(**{field: getattr(deal.rules, field) for field in PLAIN_FIELDS})
        deal = replace(deal, rules=standard)
    counts_down = changes.pop("down", deal.leg == "down")
    direction = changes.pop("direction", setup.direction)
    if counts_down:
        changes["reset_on_target"] = False  # which can't go with it, and is only about totals
    if "bonus" in changes:
        value = _JACKS_BONUS if changes.pop("bonus") else 0
        changes["card_points"] = {**deal.rules.card_points, _JACK: value}
    # If it was the cards taken that broke hearts, the new rules decide that afresh.
    broken_by_a_card = any(breaks_hearts(card, deal.rules) for pile in setup.taken for card in pile)
    said_to_be_broken = setup.hearts_broken and not broken_by_a_card
    rules = deal.rules.replace(two_legs=counts_down or deal.rules.two_legs, **changes)
    laid_out = lay_out(
        rules,
        setup.hands,
        direction=direction,
        leader=setup.leader,
        taken=setup.taken,
        hearts_broken=True if said_to_be_broken else None,
        leg="down" if counts_down else "up",
        opener=setup.opener if setup.number is None else opener_of_deal(rules, setup.number),
    )
    return start_deal(rules, laid_out)


def _plain_start(deal: Deal, trumps: str | None) -> Deal:
    """Whoever led first still does, so that the same cards can follow."""
    rules = plain_rules(deal.rules.replace(trumps=trumps))
    opener = start_deal(deal.rules, deal.setup).trick.leader
    setup = deal.setup
    if setup.leader is not None:
        return start_deal(rules, lay_out(rules, setup.hands, leader=setup.leader))
    return start_deal(rules, lay_out(rules, setup.hands, opener=opener))
