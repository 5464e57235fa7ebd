"""Thirteen real tricks, with no pass, against opponents who go easy."""

from collections.abc import Iterator

from hearts_lab.bots.gentle import Gentle
from hearts_lab.course.contents import CHAPTER_ON, address_of
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import all_plays
from hearts_lab.engine.game import Game
from hearts_lab.table import scenes
from hearts_lab.table.controls import button, dialog
from hearts_lab.table.first_deal import ending
from hearts_lab.table.first_deal.guide import Guide
from hearts_lab.table.match.deal_table import DealTable
from hearts_lab.table.match.match import Match
from hearts_lab.table.match.seating import seat_players
from hearts_lab.table.protocol import Button, Click, Press, Scene
from hearts_lab.words.player_names import Names

# The learner starts, soon has a suit to discard on, and holds Q♠ with enough guards to be safe.
_KIND_SEED = 1455
_DEAL_WITH_NO_PASS = 4
_PAUSE_FOR_A_RULE = 2600
WHERE_THE_RULES_ARE = dialog(
    "The rules, step by step",
    words="They are in the course's notebooks, from “Tricks” on. "
    "In a terminal, hearts-lab opens those.",
)


def way_into_the_lessons(label: str, *, main: bool) -> Button:
    """A link or, away from the course's folder, a button that comes back as `Press("rules")`."""
    lessons = button(label, "rules", main=main)
    if address := address_of(CHAPTER_ON["tricks"]):
        lessons["address"] = address
    return lessons


class FirstDealTable(DealTable):
    """The game's table that it is open over answers "close"."""

    def __init__(self, names: Names, seed: int | None = None) -> None:
        deal = Deal.shuffled(seed=_KIND_SEED if seed is None else seed, number=_DEAL_WITH_NO_PASS)
        match = Match(Game.new(seed=0, deal=deal), seat_players(4, Gentle(), list(names)))
        self._guide = Guide(match.names)
        self._said: list[str] = []  # since the learner's last card
        self._rules_before = 0  # how many had been told by then
        self._cards_seen = 0
        for _ in match.bots_move():
            self._follow_the_play(match.game.deal)
        super().__init__(match)
        self._prompt = self._guide.on_the_learners_turn(self.game.view(0))

    def __repr__(self) -> str:
        return f"A first deal of Hearts: {self.game.deal.hands[0]}\n{self.scene()['message']}"

    def _respond(self, click: Click) -> Iterator[Scene]:
        if click == Press("rules"):
            self._remark = WHERE_THE_RULES_ARE.copy()
            return
        for number, scene in enumerate(super()._respond(click)):
            if number == 0:  # A card that is refused shows no scene, and leaves the words alone.
                self._said, self._rules_before = [], self._guide.rules_told
            has_news = self._follow_the_play(self.game.deal)
            if has_news and scene["pause"]:
                scene["pause"] = max(scene["pause"], _PAUSE_FOR_A_RULE)
            # A line for every card would be more to read than all the rules together.
            yield scene | {"message": " ".join(self._said), "spoken": scene["message"]}
        if self.game.deal.phase == "play":
            self._prompt = self._guide.on_the_learners_turn(self.game.view(0))

    def _follow_the_play(self, deal: Deal) -> bool:
        """Says whether the latest card has brought up a rule."""
        if len(all_plays(deal)) == self._cards_seen:
            return False
        self._cards_seen = len(all_plays(deal))
        told = self._guide.rules_told
        self._said += self._guide.on_the_last_card(deal)
        return self._guide.rules_told > told

    def _draw_table(self, *, hold_trick: bool = False) -> Scene:
        scene = super()._draw_table(hold_trick=hold_trick)
        tricks = len(self.game.deal.tricks)
        number = tricks if "winner" in scene or tricks == 13 else tricks + 1
        return scene | {"status": [(f"Trick {number} of 13", False)], "tools": []}

    def _resting_scene(self) -> Scene:
        if self.match.due() != 0:
            return super()._resting_scene()
        message = " ".join([*self._said, *self._prompt])
        return self._draw_table() | scenes.ready_to_play(self.game.view(0)) | {"message": message}

    def _result(self) -> Scene:
        deal, names, scores = self.game.deal, self.match.names, self.game.totals
        rules = way_into_the_lessons("Learn the rules step by step", main=True)
        said = [ending.the_score(deal, names), ending.one_thing_done_well(deal, names)]
        if self._guide.rules_told > self._rules_before:  # The queen may fall on the last trick.
            said = self._said + said
        return {
            "message": " ".join(said),
            "sheet_open": True,
            "winners": [seat for seat, score in enumerate(scores) if score == min(scores)],
            "buttons": [button("Play a real game", "close"), rules],
        }
