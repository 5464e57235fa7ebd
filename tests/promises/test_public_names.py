"""A program written against the release keeps working: its names, arguments and flags stay."""

import inspect
import re

import pytest

import hearts_lab
from hearts_lab import Deal, Game, IllegalMove, Rules, bot
from hearts_lab.cli import main
from tests.helpers import after
from tests.promises.release import released

SIGNATURES, ATTRIBUTES, NAMES = map(released, ("signatures", "attributes", "names"))
# The release had these too, but none of its pages or notebooks shows them, so they are no promise.
CALLS_NEVER_SHOWN = {"Deal", "Game", "IllegalMove", "Refusal", "Trick", "Trick.seat_at", "View"}
ATTRIBUTES_NEVER_SHOWN = {
    "Deal": "setup shooter",
    "Game": "starting_totals",
    "Rules": "penalty_cards",
    "Trick": "plays seat_at",
    "View": "began_broken hand_sizes midway",
    "bot(random)": "seed",
    "bot(expert)": "choose effort seed",
    "review()": "chart scores seat worst",
    "review().decisions[0]": "deal_number error expected is_mistake trick_number",
    "tournament().faults[0]": "where",
    "experiment()": "deals measure",
    "check()": "lines picture",
    "demo()": "deal table",
}


def find(dotted_name):
    found = hearts_lab
    for part in dotted_name.split("."):
        found = getattr(found, part)
    return found


def parameters_of(function):
    """Each as its name, how it is passed, and its default."""
    parameters = []
    for parameter in inspect.signature(function).parameters.values():
        default = "required" if parameter.default is parameter.empty else repr(parameter.default)
        parameters.append([parameter.name, parameter.kind.name, default])
    return parameters


def positional(parameters):
    return [name for name, kind, _ in parameters if kind.startswith("POSITIONAL")]


@pytest.mark.parametrize("name", sorted(SIGNATURES.keys() - CALLS_NEVER_SHOWN))
def test_every_call_that_worked_still_fits(name):
    then, now = SIGNATURES[name], parameters_of(find(name))
    assert positional(now)[: len(positional(then))] == positional(then)
    defaults = {parameter: default for parameter, _, default in now}
    for parameter, kind, default in then:
        if kind.startswith("VAR"):
            assert kind in [kind_now for _, kind_now, _ in now]
        elif default == "required":
            assert parameter in defaults
        else:
            assert defaults[parameter] == default
    old_names = [parameter for parameter, _, _ in then]
    added = [default for p, kind, default in now if p not in old_names and "VAR" not in kind]
    assert "required" not in added


def forgetful(view):
    pass


def examples():
    """One of each public class, and of each kind of result whose attributes the manual shows."""
    hands = ["KD 9D 3D", "JD 5C 4D", "QS 9C 6S", "2D JC 8S"]
    deal = after(Deal.from_hands(hands, leader=1, taken=["2H", "3H", "", ""]), "JD QS 2D")
    standings = hearts_lab.tournament(["random", "beginner", forgetful], deals=2)
    review = hearts_lab.review(deal.play("KD"))
    return {
        "Card": hearts_lab.Card("QS"),
        "Cards": deal.hands[0],
        "Deal": deal,
        "Game": Game.new(seed=1),
        "IllegalMove": IllegalMove("follow-suit", "Follow suit."),
        "Refusal": deal.why_not("AS"),
        "Rules": Rules(),
        "Trick": deal.trick,
        "View": deal.view(0),
        **{f"bot({level})": bot(level) for level in NAMES["bots"]},
        "hint()": hearts_lab.hint(deal.view(0)),
        "review()": review,
        "review().decisions[0]": review.decisions[0],
        "tournament()": standings,
        "tournament().faults[0]": standings.faults[0],
        "tournament().lead()": standings.lead("beginner", "random"),
        "experiment()": hearts_lab.experiment("guards", deals=100),
        "check()": hearts_lab.check(forgetful),
        "demo()": hearts_lab.demo(1),
    }


def test_every_attribute_is_still_there():
    lost = [
        f"{owner}.{name}"
        for owner, example in examples().items()
        for name in ATTRIBUTES[owner]
        if name not in dir(example) and name not in ATTRIBUTES_NEVER_SHOWN.get(owner, "").split()
    ]
    assert lost == []


def test_the_classes_are_what_they_were():
    assert issubclass(IllegalMove, ValueError)
    assert issubclass(hearts_lab.Cards, tuple)


def test_every_name_is_still_exported():
    assert set(NAMES["exported"]) <= set(hearts_lab.__all__)


@pytest.mark.parametrize("name", NAMES["presets"])
def test_a_preset_keeps_its_rules(name):
    rules = Rules.preset(name)
    then = NAMES["presets"][name]
    assert {field: repr(getattr(rules, field)) for field in then} == then


@pytest.mark.parametrize(
    ("function", "names"),
    [
        ("exercise", NAMES["exercises"]),
        ("experiment", NAMES["experiments"]),
        ("puzzle", NAMES["themes"]),
    ],
)
def test_every_name_is_still_known(function, names):
    """A misspelling is answered with the nearest known name, which is quicker than making it."""
    for name in names:
        with pytest.raises(ValueError, match=f"Did you mean '{name}'"):
            find(function)(f"{name}?")


def flags_of(command, capsys):
    with pytest.raises(SystemExit) as stop:
        main([*command.split(), "--help"])
    assert stop.value.code == 0
    usage = capsys.readouterr().out.partition("\n\n")[0]
    return re.findall(r"--[\w-]+(?: [A-Z]+)?|(?<=\s)[A-Z]+$", usage)


@pytest.mark.parametrize("command", NAMES["commands"])
def test_a_command_keeps_its_flags(command, capsys):
    assert set(NAMES["commands"][command]) <= set(flags_of(command, capsys))
