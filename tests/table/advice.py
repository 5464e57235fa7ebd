"""What the tests of advice at a table share."""

from tests.helpers import press

A_CHOICE = "ducking/find-duck"
BARE_QUEEN = ["Q.K872.9432.9432", "JT9.QJT.765.T876", "A876.A9.T8.AKQJ5", "K5432.6543.AKQJ."]


def questions(scene):
    return [question["label"] for question in scene["questions"]]


def hint_in_full(table):
    press(table, "Hint")
    return press(table, "Tell me more")
