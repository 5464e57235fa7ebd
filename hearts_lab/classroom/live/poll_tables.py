"""What a poll looks like, on a phone and on the projector.

Only `_as_far_as_shown` looks at the votes of the room or at the answer, and it goes by the stage.
"""

from collections.abc import Callable

from hearts_lab.classroom.live.poll import Poll
from hearts_lab.classroom.live.question import Question, Vote
from hearts_lab.draw.felt import codes
from hearts_lab.table.base import Table
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import (
    Button,
    ChangeSetting,
    CheckCards,
    ChooseOption,
    Click,
    ClickCard,
    Press,
    Refused,
    Scene,
    Tally,
)
from hearts_lab.words.english import counted, listed

_MOST_BARS_FOR_CARDS = 5  # The other cards' votes still lie on them.
_LONGEST_SHORT_CHOICE = 20  # in letters. A longer one may be a sentence of its own.
_MOST_CARDS_WITH_ROOM = 6  # In a longer hand, a card is too narrow for both rounds side by side.


class Ballot(Table):
    """One student's phone."""

    def __init__(self, poll: Poll, student: str, cast: Callable[[Vote], None]) -> None:
        super().__init__()
        self._poll, self._student, self._cast = poll, student, cast
        self._is_changing = False  # a vote of several choices, which stands until another is sent
        self._ticked: set[str] = set()

    @property
    def _vote(self) -> Vote | None:
        return self._poll.votes.get(self._student)

    def _respond(self, click: Click) -> list[Scene]:
        match click:
            case ClickCard(card):
                self._send([card.code])
            case CheckCards(cards):
                self._send(codes(cards))
            case ChooseOption(option):
                self._send([option])
            case ChangeSetting(option, True) if option in self._poll.question["choices"]:
                self._ticked.add(option)
            case ChangeSetting(option):
                self._ticked.discard(option)
            case Press("send"):
                self._send(list(self._ticked))
            case Press("change"):
                self._is_changing = True
            case _:
                raise Refused
        return []

    def _send(self, chosen: list[str]) -> None:
        self._cast(self._poll.as_a_vote(chosen))
        self._is_changing = False

    def _resting_scene(self) -> Scene:
        poll, vote = self._poll, self._vote
        scene = _as_far_as_shown(poll, is_large=False)
        if vote and poll.question["is_on_cards"] and not self._is_changing:
            scene["picked"] = vote
        if poll.stage == "open":
            return scene | self._ask()
        if poll.stage == "answer":  # The reason needs the room, and the projector has the rest.
            scene |= {"prompt": "", "clues": [], "tally": scene["tally"] | {"bars": []}}
        scene["message"] = f"{self._what_they_chose()} {scene.get('message', '')}".strip()
        if poll.stage == "answer" and vote in poll.question["right"]:
            scene["tone"] = "right"
        elif poll.stage == "answer" and vote and poll.question["others_are_wrong"]:
            scene["tone"] = "wrong"
        return scene

    def _what_they_chose(self) -> str:
        if self._vote:
            return f"You chose {self._in_words(self._vote)}."
        if first := self._poll.rounds[0].get(self._student):
            return f"You chose {self._in_words(first)} the first time, and didn't vote again."
        return "You didn't vote."

    def _ask(self) -> Scene:
        question, vote = self._poll.question, self._vote
        scene: Scene
        if question["pick"] is None:
            scene = self._with_one_tap()
        elif vote and not self._is_changing:
            scene = {"buttons": [button("Change my answer", "change")]}
        else:
            return self._with_several_picks(question["pick"])
        if vote:
            can_change = "You can change it until the votes are shown."
            scene["message"] = f"Your answer is in: {self._in_words(vote)}. {can_change}"
        return scene

    def _with_one_tap(self) -> Scene:
        choices = self._poll.question["choices"]
        if self._poll.question["is_on_cards"]:
            return {"active": list(choices), "message": self._how_to_vote("Tap a card.")}
        buttons = [
            button(label, "answer", option, main=[option] == self._vote)
            for option, label in choices.items()
        ]
        return {"buttons": buttons, "message": self._how_to_vote("Tap your answer.")}

    def _with_several_picks(self, pick: int) -> Scene:
        choices = self._poll.question["choices"]
        if self._poll.question["is_on_cards"]:
            send = button("Send", "check", main=True, takes_picks=True)
            words = self._how_to_vote("Tap the cards, and then Send.")
            return {"active": list(choices), "pick": pick, "buttons": [send], "message": words}
        buttons = [self._tick_box(option, label) for option, label in choices.items()]
        buttons.append(button("Send", "send", main=bool(self._ticked)))
        if self._ticked:
            return {"buttons": buttons, "message": "Not sent yet. Press Send when you are ready."}
        return {"buttons": buttons, "message": self._how_to_vote("Tap the names, and then Send.")}

    def _tick_box(self, option: str, label: str) -> Button:
        is_ticked = option in self._ticked
        label = f"✓ {label}" if is_ticked else label
        return button(label, "set", (option, not is_ticked), id=f"tick:{option}")

    def _how_to_vote(self, words: str) -> str:
        voted_before = any(self._student in votes for votes in self._poll.rounds[:-1])
        return f"Vote again. {words}" if voted_before else words

    def _in_words(self, vote: Vote) -> str:
        question = self._poll.question
        words = listed(question["choices"][choice] for choice in vote).rstrip(".")
        return f"“{words}”" if _has_wordy_choices(question) else words


def projector_scene(poll: Poll, voters: int) -> Scene:
    """`voters` counts everybody who is here, or has voted."""
    scene = _as_far_as_shown(poll, is_large=True) | {"large": True, "poll": poll.id}
    question, close = poll.question, button("Close", "close")
    if poll.stage == "open":
        has = "has" if len(poll.votes) == 1 else "have"
        count = f"{len(poll.votes)} of {voters} {has} answered."
        scene["message"] = count if voters else "Nobody has joined yet."
        if len(poll.rounds) > 1:
            scene["message"] = f"Second vote. {scene['message']}"
        if not question["is_on_cards"]:
            scene["clues"] = [*scene.get("clues", []), *_choices_as_clues(question)]
        scene["buttons"] = [button("Show the votes", "show-votes", main=True), close]
    elif poll.stage == "votes":
        again = [button("Ask again", "ask-again")] if poll.can_be_asked_again else []
        scene["message"] = f"{counted(len(poll.votes), 'student')} voted."
        scene["buttons"] = [button("Show the answer", "show-answer", main=True), *again, close]
    else:
        if question["right"] and question["others_are_wrong"] and poll.votes:
            scene["verdict"] = _how_many_were_right(poll)
        scene.pop("clues", None)  # The reason needs their room.
        scene["buttons"] = [close]
    return scene


def _choices_as_clues(question: Question) -> list[tuple[str, str]]:
    labels = list(question["choices"].values())
    if _has_wordy_choices(question):
        return [("Choices", labels[0]), *(("or", label) for label in labels[1:])]
    return [("Choices", " · ".join(labels))]


def _has_wordy_choices(question: Question) -> bool:
    return any(len(label) > _LONGEST_SHORT_CHOICE for label in question["choices"].values())


def _how_many_were_right(poll: Poll) -> str:
    counts = [f"{poll.right_in(votes)} of {len(votes)}" for votes in poll.rounds]
    if len(counts) == 1:
        return f"{counts[0]} got it."
    return f"{counts[0]} got it at first, and then {counts[-1]}."


def _as_far_as_shown(poll: Poll, *, is_large: bool) -> Scene:
    question = poll.question
    scene = question["scene"] | {"layout": "lesson"}
    if poll.stage == "open":
        return scene
    right: set[str] = set()
    if poll.stage == "answer":
        scene |= question["answer"]
        # Several right passes would between them light most of the hand.
        if question["pick"] is None or len(question["right"]) == 1:
            right = {choice for vote in question["right"] for choice in vote}
    tallies = poll.tallies()
    counts = {choice: [tally[choice] for tally in tallies] for choice in question["choices"]}
    with_a_bar = list(counts)
    if question["is_on_cards"]:
        voted_for = [card for card in counts if any(counts[card])]
        is_crowded = len(counts) + len(scene.get("dimmed", [])) > _MOST_CARDS_WITH_ROOM
        scene["notes"] = [
            (card, _on_a_card(counts[card], is_crowded, is_large)) for card in voted_for
        ]
        scene["lit"] = [card for card in counts if card in right]
        voted_for.sort(key=lambda card: counts[card][::-1], reverse=True)
        with_a_bar = voted_for[:_MOST_BARS_FOR_CARDS]
        if len(right) <= _MOST_BARS_FOR_CARDS:
            with_a_bar += [card for card in scene["lit"] if card not in with_a_bar]
    left_out = [each for each in counts if any(counts[each]) and each not in with_a_bar]
    scene["tally"] = Tally(
        more=f"and {len(left_out)} more, on the cards" if left_out else "",
        voters=[len(votes) for votes in poll.rounds],
        bars=[(question["choices"][each], counts[each], each in right) for each in with_a_bar],
    )
    return scene


def _on_a_card(counts: list[int], is_crowded: bool, is_large: bool) -> str:
    if not is_crowded:
        return "→".join(map(str, counts))
    return "\n↓\n".join(map(str, counts)) if is_large else str(counts[-1])
