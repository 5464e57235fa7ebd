import pytest

from hearts_lab import Rules, bot, experiment


def no_opinion(view):
    print("Thinking")


def pass_low(view):
    if view.phase == "pass":
        return sorted(view.hand, key=lambda card: card.rank)[:3]
    return None


@pytest.mark.parametrize("rules", [None, Rules.preset("black-maria", players=3), Rules(trumps="S")])
def test_a_tip_with_no_opinion_comes_out_at_exactly_0(rules, capsys):
    findings = experiment(no_opinion, rules=rules, deals=100)
    assert (findings.rows, findings.changed) == ({"no_opinion": (0, 0)}, 0)
    assert capsys.readouterr().out == ""


def test_so_does_one_that_allows_everything_or_only_asks_skilled():
    def asks_skilled(view):
        if view.phase == "pass":
            return bot("skilled").choose_pass(view)
        return bot("skilled").choose_card(view) if len(view.hand) in (3, 10) else view.hand

    assert experiment(asks_skilled, deals=100).rows == {"asks_skilled": (0, 0)}


@pytest.mark.slow
def test_a_bad_tip_hurts_and_the_same_deals_give_the_opposite_for_its_rival():
    findings = experiment(pass_low, deals=200)
    ((mean, margin),) = findings.rows.values()
    assert mean < -margin < 0
    assert 0.05 < findings.changed < 0.15
    assert f"pass_low changed {findings.changed:.0%}" in repr(findings)
    assert findings.plot().axes[0].containers
    rival = experiment(no_opinion, against=pass_low, deals=200)
    assert rival.rows == {"no_opinion, against pass_low": (-mean, margin)}


def test_a_tip_that_is_only_about_cards_is_told_so():
    def lowest_lead(view):
        card = min(view.legal_cards())
        return card if len(view.hand) == 12 else None

    assert "asked only about cards" in repr(experiment(lowest_lead, deals=100))


@pytest.mark.parametrize(
    ("tip", "cause"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError on line .* It held"),
        (lambda view: view.hnad if view.phase == "pass" else None, "raised AttributeError"),
        (lambda view: True, "returned True, not cards"),
        (lambda view: view.hand[-1], "chose an illegal card"),
    ],
)
def test_a_faulty_tip_gets_its_cause(tip, cause):
    with pytest.raises(ValueError, match=cause):
        experiment(tip, deals=100)


def test_a_rule_can_be_measured():
    with_it, without = experiment("first-trick-ban", deals=300).rows.values()
    assert with_it.mean < 1 and without.mean > 10
    with pytest.raises(ValueError, match="two tips of your own"):
        experiment("ducking", against=pass_low)
    with pytest.raises(ValueError, match="four players"):
        experiment("ducking", rules=Rules(3))
