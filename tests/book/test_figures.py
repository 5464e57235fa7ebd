"""What the strategy chapters say of their experiments, against the plots that the reader sees.

The notebooks' own tests run each experiment again.
"""

from pytest import approx

from tests.book.pages import plot


def in_ten(times):
    """As a percentage, which rounds to that."""
    return approx(10 * times, abs=5)


def one_in(times):
    return approx(100 / times, rel=0.15)


def test_ducking():
    found = plot("ducking", "ducking")
    discarding, ducking, free = found.figures
    found.says("Discarding high saves about two points", round(discarding) == 2)
    found.says("ducking high over half a point", 0.5 < ducking < 1)
    found.says("The third habit saves less", 0 < free < ducking)


def test_guards():
    found = plot("queen", "guards")
    none, _, two, three, _ = found.figures
    found.says("With no guard you take her nine times in ten", none == in_ten(9))
    found.says("With two it is about four in ten", two == in_ten(4))
    found.says("with three about two in ten", three == in_ten(2))
    found.says("Every guard buys time", found.figures == sorted(found.figures, reverse=True))


def test_passing_the_queen():
    found = plot("shape", "passing-the-queen")
    few, many = found.figures
    found.says("saves about four points", round(few) == 4)
    found.says("nothing that this experiment can find", abs(many) < found.margins[1])


def test_passing_to_stop_a_moon():
    found = plot("shape", "passing-and-moons")
    ace, _, middling = found.figures
    found.says("about one deal in twenty", ace == one_in(20))
    found.says("about one in sixty", middling == one_in(60))
    found.says("that falls", ace - middling > found.margins[0] + found.margins[2])


def test_leads():
    found = plot("exits", "leads")
    found.says("between half a point and two", all(0.5 < saved < 2 for saved in found.figures))


def test_moons():
    found = plot("moons", "moon-watch")
    duckers, good_players = found.figures
    found.says("about twice as many", duckers / good_players == approx(2, abs=0.3))
    found = plot("moons", "moon-hands")
    found.says("about one deal in ten", found.figures[-1] == one_in(10))


def test_luck():
    found = plot("long-game", "luck")
    one_deal, ten_deals, _ = found.figures
    found.says("After one deal, about three times in ten", one_deal == in_ten(3))
    found.says("roughly one time in eight", ten_deals == one_in(8))


def test_first_tricks():
    found = plot("planning", "first-tricks")
    found.says("roughly half a point", found.figures == approx([0.5] * 3, abs=0.2))


def test_reading_the_pass():
    found = plot("reading", "pass-directions")
    left, _, right = found.figures
    found.says("right, and you take her about two times in ten", right == in_ten(2))
    found.says("and it is about three", left == in_ten(3))
    found = plot("reading", "what-a-pass-says")
    none, _, two, three = found.figures
    found.says("almost never", none < 3)
    found.says("With two, it is one time in four", two == one_in(4))
    found.says("with three, about one in three", three == one_in(3))


def test_low_hearts():
    found = plot("hearts", "hearts")
    passing, discarding, _ = found.figures
    found.says("costs nearly three points", 2.5 < passing < 3)
    found.says("discarding them about one", round(discarding) == 1)


def test_rounds():
    found = plot("odds", "rounds")
    with_three, with_five = found.figures[:3], found.figures[3:]
    found.says("on the first round about three times in ten", with_three[0] == in_ten(3))
    found.says("on the second seven times in ten", with_three[1] == in_ten(7))
    found.says("on the third nearly always", with_three[2] > 90)
    pairs = zip(with_five, with_three, strict=True)
    found.says("With five it happens sooner", all(five > three for five, three in pairs))
    found.says("by the third round it is certain", with_five[2] == 100)
