"""An exercise as data, made from a TOML table. docs/exercises.md describes the format."""

from dataclasses import dataclass, field
from typing import Any

from hearts_lab.engine.cards import Card, in_order
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import FIELDS, Rules
from hearts_lab.formats.records import read_deal
from hearts_lab.words.user_input import one_of, quoted, whole_number

WORDING = {"title": str, "prompt": str, "right": str, "wrong": str, "why": dict}
WORDING |= {"hints": list, "best": str, "tempting": str}
_POSITION = {"hands": list, "trick": str, "position": str, "played": str}
_RULES = {"rules": str, "house_rules": dict}
_SETUP = {"leader": int, "taken": list, "hearts_broken": bool, "direction": str, "leg": str}
_LOOKS = {"hide": list, "open": bool, "lit": bool, "guided": bool}
_TASK = {"kind": str, "goal": dict, "tricks": int, "options": list, "pile": str, "totals": list}
_TYPES = (
    WORDING
    | _POSITION
    | _RULES
    | _SETUP
    | _LOOKS
    | _TASK
    | {"number": int, "seed": int, "about": str}
)
_TYPE_NAMES = {
    str: '"text in quotes"',
    int: "a whole number",
    bool: "true or false",
    list: "a [list]",
    dict: "{ key = value }",
}

# Each kind, and what it asks unless the exercise has a prompt of its own.
PROMPTS = {
    "play": "Play a card that the rules allow.",
    "winner": "Which card wins this trick?",
    "legal": "Pick every card that you may play.",
    "pass": "Choose your pass.",
    "count": "How many points are these cards worth?",
    "score": "What do you score?",
    "broken": "Are hearts broken?",
    "leader": "Who leads?",
    "receiver": "Who gets your pass?",
    "champion": "Who has won?",
    "ending": "",  # Its goal has to be put into words.
    "best-card": "Find the best card.",
    "best-pass": "Choose the best pass.",
    "holder": "Who could hold {}? Name everyone who might.",
    "void": "Who is sure to have no {}?",
    "still-out": "How many {} do the others hold between them?",
    "deal": "Take as few points as you can.",
}


@dataclass(frozen=True)
class Exercise:
    name: str
    kind: str
    title: str
    prompt: str
    rules: Rules
    deal: Deal | None
    hands: list[str]  # as typed, which is the order in which opponents prefer their cards
    right: str = ""
    wrong: str = ""
    why: dict[str, str] = field(default_factory=dict)
    open: bool = True
    lit: bool = False
    hide: list[str] = field(default_factory=list)
    guided: bool = False
    goal: dict[str, Any] = field(default_factory=dict)
    tricks: int | None = None
    options: list[Any] = field(default_factory=list)
    pile: str = ""
    totals: list[int] | None = None
    number: int = 1
    about: str = ""
    hints: list[str] = field(default_factory=list)
    best: str = ""  # These two are the author's claims, which the checker tests.
    tempting: str = ""

    @property
    def position(self) -> Deal:
        if self.deal is None:
            keys = "'seed'" if self.kind == "deal" else "'hands', 'position' or 'trick'"
            raise ValueError(f"A {self.kind!r} exercise needs {keys}.")
        return self.deal


def key_faults(table: dict[str, Any]) -> list[str]:
    """Every key that is misspelt, missing or of the wrong type."""
    faults = [] if "kind" in map(str.lower, table) else ["It needs a 'kind'."]
    for typed, value in table.items():
        try:
            wanted = _TYPES[one_of(_TYPES, typed, "key")]
        except ValueError as error:
            faults.append(str(error))
        else:
            if type(value) is not wanted:
                faults.append(f"{typed!r} must be {_TYPE_NAMES[wanted]}, not {quoted(value)}.")
    return faults


def make_exercise(name: str, table: dict[str, Any]) -> Exercise:
    """From a table with no key faults."""
    data = {key.strip().lower(): value for key, value in table.items()}
    data["kind"] = kind = one_of(PROMPTS, data["kind"], "kind of exercise")
    if data.get("goal") and "prompt" not in data:
        raise ValueError("It has a goal, so it needs a 'prompt' that says what the goal is.")
    data.setdefault("prompt", PROMPTS[kind].format(data.get("about", "")))
    data["hints"] = [str(hint) for hint in data.get("hints", [])]
    data.setdefault("title", name.rpartition("/")[2].replace("-", " ").capitalize())
    data["why"] = {_answer_key(key): str(text) for key, text in data.get("why", {}).items()}
    data["goal"] = {key.strip().lower(): value for key, value in data.get("goal", {}).items()}
    data["hide"] = [one_of(("points", "status"), p, "part to hide") for p in data.get("hide", [])]
    if "totals" in data:
        data["totals"] = [whole_number(total, "A total") for total in data["totals"]]
    played = in_order(data.pop("played", ""))
    rules, deal, hands = _laid_out(data)
    for card in played:
        if deal and (refusal := deal.why_not(card)):
            raise ValueError(f"In 'played', {card} isn't legal. {refusal}")
        deal = deal and deal.play(card)
    return Exercise(name=name, rules=rules, deal=deal, hands=hands, **data)


def _laid_out(data: dict[str, Any]) -> tuple[Rules, Deal | None, list[str]]:
    """Takes the keys that describe the position out of the data."""
    sources: list[str] = [key for key in ("hands", "position", "trick", "seed") if key in data]
    clashes = sources[1:] or [
        key for key in (*_RULES, *_SETUP) if key in data and "position" in data
    ]
    if clashes:
        raise ValueError(f"It can't have both {sources[0]!r} and {clashes[0]!r}.")
    if "position" in data:
        deal = read_deal(data.pop("position"))
        return deal.rules, deal, [str(hand) for hand in deal.hands]
    hands, setup = data.pop("hands", []), {key: data.pop(key) for key in _SETUP if key in data}
    trick = in_order(data.pop("trick", ""))
    if trick:
        leader = setup.setdefault("leader", 0)
        hands = [trick[(seat - leader) % len(trick)].code for seat in range(len(trick))]
    changes = {one_of(FIELDS, k, "rule"): v for k, v in data.pop("house_rules", {}).items()}
    players = len(hands or data.get("totals", [])) or 4
    rules = Rules.preset(data.pop("rules", "standard"), **({"players": players} | changes))
    if "seed" in data:
        if extra := sorted(setup.keys() - {"leg"}):
            raise ValueError(f"It can't have both 'seed' and {extra[0]!r}.")
        deal = Deal.shuffled(rules, seed=data.pop("seed"), number=data.get("number", 1), **setup)
        return rules, deal, [str(hand) for hand in deal.hands]
    if not hands:
        return rules, None, []
    if data["kind"] in ("pass", "best-pass"):
        setup.setdefault("direction", "left")
    deal = Deal.from_hands(hands, rules, **setup)
    for card in trick:
        deal = deal.play(card)
    return rules, deal, hands


def _answer_key(typed: str) -> str:
    """A card's code, however it was typed. Any other answer stays as it is."""
    try:
        return Card(typed).code
    except ValueError:
        return typed
