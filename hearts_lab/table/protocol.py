"""All that passes between Python and a table on a screen. docs/protocol.md explains it.

The screen sends a click. Python answers with scenes, each of which is everything that the screen
shows at one moment. The server sends the same scenes, so a key may be added but never changed.
"""

from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from hearts_lab.draw.felt import Felt
from hearts_lab.engine.cards import Card, as_listed
from hearts_lab.engine.scoring import MOON_CHOICES, MoonChoice
from hearts_lab.words.user_input import one_of

# Clicks

SettingValue = str | int | bool | None
ButtonValue = SettingValue | tuple[SettingValue, SettingValue]


@dataclass(frozen=True)
class Press:
    """A button that carries no value. A table refuses any command that isn't one of its own."""

    command: str


@dataclass(frozen=True)
class ClickCard:
    card: Card


@dataclass(frozen=True)
class PassCards:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class CheckCards:
    """The cards that were picked as an exercise's answer."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class ChooseMoon:
    choice: MoonChoice


@dataclass(frozen=True)
class ChooseOption:
    """One of a question's options."""

    option: str


@dataclass(frozen=True)
class ChangeSetting:
    name: str
    value: SettingValue


@dataclass(frozen=True)
class GoTo:
    """Step to another move of a demonstration or a review."""

    place: int


@dataclass(frozen=True)
class NewGame:
    level: str | None  # of the bots, unless they stay as they are


@dataclass(frozen=True)
class AskForReview:
    seat: int
    first_deal: int


@dataclass(frozen=True)
class TypeText:
    text: str


Click = (
    Press
    | ClickCard
    | PassCards
    | CheckCards
    | ChooseMoon
    | ChooseOption
    | ChangeSetting
    | GoTo
    | NewGame
    | AskForReview
    | TypeText
)


class Refused(ValueError):
    """A request that can't be met, though it breaks no rule. The message is for the user."""

    def __init__(self, message: str = "That can't be done at this table now.") -> None:
        super().__init__(message)


def read_click(action: str, value: Any) -> Click:
    """A click from its action and value as they were sent, which may be anything."""
    try:
        match action, value:
            case "card", _:
                return ClickCard(Card(value))
            case "pass", _:
                return PassCards(as_listed(value))
            case "check", _:
                return CheckCards(as_listed(value))
            case "moon", _:
                return ChooseMoon(one_of(MOON_CHOICES, value, "moon choice"))
            case "answer", str():
                return ChooseOption(value)
            case "set", [str(name), str() | int() | None as setting]:
                return ChangeSetting(name, setting)
            case "go", int():
                return GoTo(value)
            case "new", str() | None:
                return NewGame(value)
            case "review", [int(seat), int(first_deal)]:
                return AskForReview(seat, first_deal)
            case "type", str():
                return TypeText(value)
    except ValueError as error:
        raise Refused(str(error)) from None
    return Press(action)


# Scenes

Tone = Literal["", "refused", "hint", "wrong", "right"]
Moment = tuple[Literal["hearts", "queen", "moon"], str]  # what has happened, and its caption
Mark = Literal["danger", "exit"]  # what a card is to the plan
Section = tuple[str, list[tuple[str, str]]]  # a heading, and questions with their answers


class ButtonLook(TypedDict, total=False):
    id: str  # where the action and value don't say which button this is
    main: bool  # the obvious next step
    off: bool
    takes_picks: bool  # sends the picked cards as its value
    on: bool  # whether this setting is in force
    address: str  # makes it a link to one of the course's notebooks, which sends nothing


class Button(ButtonLook):
    label: str  # for people only: no code looks at it
    action: str
    value: NotRequired[ButtonValue]


class ButtonGroup(TypedDict):
    """The values of one setting or, with no label, some switches that are each on or off."""

    label: str
    buttons: list[Button]


class Dot(TypedDict):
    """One decision on the chart of a deal."""

    label: str  # under it
    value: float
    grade: str
    said: str  # for a screen reader, and under the pointer
    place: int  # to "go" to
    current: bool


class RankedMove(TypedDict):
    cards: str
    tag: str  # such as "best" or "yours"
    figures: list[str]  # one for each of the ranking's columns
    button: NotRequired[Button]  # tries the move


class Ranking(TypedDict):
    columns: list[str]  # none, for a plain list of moves
    moves: list[RankedMove]
    note: str  # what the columns mean


class IdeaLink(TypedDict):
    name: str
    chapter: str
    address: str  # of the chapter's notebook, from this one. It is "" if that can't be found


class Footnotes(TypedDict, total=False):
    """Under the coach's words, in this order."""

    change: str  # what has happened to the plan
    quiet: str  # in small print
    key: list[tuple[Mark, str]]  # what each mark on the cards means


class Aside(TypedDict, total=False):
    """A panel beside the felt."""

    title: str
    beside_title: list[Button]
    chart: list[Dot]
    paragraphs: list[str]
    idea: IdeaLink
    ranking: Ranking
    sections: list[Section]
    choices: list[ButtonGroup]
    deck: list[list[Button]]  # a row for each suit
    buttons: list[Button]  # at its foot


class Download(TypedDict):
    label: str
    name: str  # of the file
    address: str  # a data URL


class DialogParts(TypedDict, total=False):
    """They are shown in this order."""

    words: str
    picture: tuple[str, str]  # a data URL, and what it shows
    text: str  # in a box, with a button that copies it
    download: Download


class Dialog(DialogParts):
    title: str


class Tally(TypedDict):
    """How a class voted. Each list of numbers has one for each round."""

    voters: list[int]
    bars: list[tuple[str, list[int], bool]]  # a choice, its votes, and whether it is shown as right
    more: str  # about the choices that have votes and no bar


class Scene(Felt, total=False):
    """What is on the felt, and everything around it. Any key may be left out."""

    # The words
    layout: Literal["game", "demo", "lesson", "review"]
    clues: list[tuple[str, str]]  # about the hidden hands, each with a label
    spoken: str  # what a screen reader says in place of the message
    badge: str  # beside an exercise's title, once it has been solved
    tone: Tone  # of the message
    refused: str  # the card that was just refused
    notice: str  # trouble that isn't about the cards
    dialog: Dialog

    # What can be clicked
    active: list[str]
    playable: list[str]  # these go to the trick when clicked
    pick: int  # how many cards to pick, when clicks pick rather than play. 0 is any number
    buttons: list[Button]
    menu: list[Button]
    tools: list[Button]  # above the felt, in place of the usual short cuts
    entry: str  # the label of a box in which cards can be typed
    # Makes it a box for words instead, and is what it starts with. In a lesson the box keeps its
    # words, and this is what has been saved.
    entry_words: str
    entry_limit: int  # in a lesson, the most characters that can be saved
    not_entered: str  # what was typed there and refused, to be put back

    # The coach
    notes: list[tuple[str, str]]  # a card, and a short text on it
    queen_chances: list[int]  # in percent
    verdict: str  # a word or two that opens the message, such as "Mistake."
    idea: IdeaLink  # follows the message
    footnotes: Footnotes
    questions: list[Button]  # to put to the coach, in a row under its words
    marks: list[tuple[str, Mark]]  # a card, and its part in the plan
    thinks_ahead: bool  # the table has work to do between clicks, if the screen asks for it

    # The teacher
    large: bool
    aside: Aside
    settings: list[ButtonGroup]
    more_tools: list[Button]  # above the felt, however little room there is
    poll: str  # tells one of a live class's questions from the next
    tally: Tally

    # What can be looked up
    sheet: list[list[int]]  # scores, a row for each deal
    sheet_start: list[int]  # the totals before its first row
    sheet_halved: list[tuple[int, int, int]]  # a row, a seat, and the points that then came off
    sheet_open: bool
    winners: list[int]
    last_trick: list[tuple[int, str]]
    last_winner: int
    deck: list[str]
    gone: list[str]
    voids: list[str]  # the suits that each seat has failed to follow
    no_aids: bool  # the player has turned those off, so there is no button for the last trick
    rules: list[str]
    record: str  # only where the screen's owner may know every hand
    coach: str  # online: the text of the dialog, for a screen that knows only this key
    record_note: str  # what the record leaves out

    # How a scene follows the one before
    motion: Literal["deal", "pass"]
    moment: Moment
    mood: tuple[int, Literal["wince", "grin"]]  # a seat, and how its face takes this card
    must_be_seen: bool  # no click skips its pause, and nor does the speed "instant"
    pause: int  # milliseconds to stay before the next, at normal speed


# Messages


class ClickMessage(TypedDict):
    """From the screen."""

    action: str
    value: NotRequired[Any]
    step: int  # of the latest message that the screen has had


class Snapshot(TypedDict):
    """To a screen that is new or out of date: the whole scene."""

    step: int
    scene: Scene


# The keys of a scene that have changed. None removes a key, and {"keep": n, "add": more} keeps the
# start of a long list or text.
Frame = dict[str, object]


class Frames(TypedDict):
    """To a screen that is up to date: the next scenes, each as its changes from the one before."""

    step: int
    frames: list[Frame]
    first: bool  # these begin the answer to a click
    more: bool  # the answer goes on in another message


class WorkDone(TypedDict):
    """The answer to the action "work", which is no click and changes no step."""

    more_work: bool


TableMessage = Snapshot | Frames | WorkDone
