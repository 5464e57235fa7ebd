"""What the server and its clients say to each other. docs/protocol.md lists it.

Released clients rely on these, so a key may be added but never changed.
"""

import unicodedata
from collections.abc import Callable
from typing import Any, Literal, TypedDict

from hearts_lab.table.protocol import ClickMessage, Refused, TableMessage
from hearts_lab.words.user_input import WITHOUT_BLANKS, can_be_seen, one_line, quoted

# From a client. It may hold anything, so each value is checked where it is used.
Request = dict[str, Any]

ChatLine = tuple[str, str]  # who said it, and what


# "away" has run out of time, and "again" has left a finished game to play another.
Presence = Literal["here", "offline", "away", "left", "again"]


class ServerMessage(TypedDict, total=False):
    """To a client. An empty one only shows that the connection is alive."""

    name: str  # the answer to hello: the player's name, as it was first spelt
    error: str
    notice: str  # what happened while the player was away
    final: bool  # with an error: the server is closing the connection, so don't try again
    chat: list[ChatLine]
    said: str  # to whoever sent a line of chat: its id, once the server has it
    table: TableMessage
    seconds_left: float | None  # with a table: of the turn, unless no person's clock is running
    presence: list[tuple[str, Presence]]  # of each person at a table, whenever that changes
    screen: Literal["lobby", "queue", "room", "table"]  # the keys below come with this

    # The lobby
    leaders: list[list[Any]]  # also sent alone, whenever it changes
    presets: list[str]
    levels: list[str]

    # The queue
    waiting: int
    agreed: int  # how many would start with bots
    agrees: bool  # whether this player would

    # A waiting room or a table
    title: str
    people: list[str]
    preset: str
    players: int
    target: int | None  # None for the preset's own
    bots: str
    at_last_table: list[str]  # after "Play again": who is still at the game that finished
    offline_at_last_table: list[str]  # those of them who are offline
    starter: str | None
    turn_seconds: float


Send = Callable[[ServerMessage], None]


def read_text(request: Request, key: str, what: str, longest: int) -> str:
    """One line, without the invisible characters by which one name could pass for another."""
    typed = request.get(key)
    if not isinstance(typed, str):
        raise Refused(f"{what} must be text, not {quoted(typed)}.")
    visible = one_line(unicodedata.normalize("NFKC", typed).translate(WITHOUT_BLANKS))
    text = " ".join(visible.split())
    if not can_be_seen(text) or len(text) > longest:
        raise Refused(f"{what} needs 1 to {longest} characters.")
    return text


def read_chat(request: Request, longest: int) -> str:
    """As it was typed, but on one line. Emoji and many scripts need their invisible characters."""
    typed = request.get("text")
    if not isinstance(typed, str):
        raise Refused(f"A message must be text, not {quoted(typed)}.")
    letters = " ".join(typed.split())
    text = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Cc", "Cs"))
    if not can_be_seen(text) or len(text) > longest:
        raise Refused(f"A message needs 1 to {longest} characters.")
    return text


def read_click_message(request: Request) -> ClickMessage:
    action, step = request.get("action"), request.get("step")
    if not isinstance(action, str) or not isinstance(step, int):
        raise Refused("A click needs an action and a step.")
    return {"action": action, "value": request.get("value"), "step": step}
