from hearts_lab.table.tree import Tree


def line_of(tree):
    return "".join(node.position for node in tree.line)


def test_the_cursor_steps_along_the_line_and_stops_at_its_ends():
    tree = Tree("abc")
    assert tree.position == "c"
    for place, position in [(1, "b"), (-1, "a"), (9, "c")]:
        tree.go_to_place(place)
        assert (tree.position, line_of(tree)) == (position, "abc")


def test_another_move_starts_a_branch_and_the_old_move_finds_its_line_again():
    tree = Tree("abcd")
    tree.go_to_place(1)
    tree.add("x")
    assert (tree.position, line_of(tree)) == ("x", "abx")
    tree.go_to_place(1)
    tree.add("c")
    assert (tree.position, line_of(tree)) == ("c", "abcd")


def test_a_line_goes_on_by_the_way_that_was_last_taken():
    tree = Tree("abc")
    start, end = tree.line[0], tree.here
    tree.add_line("axy")
    tree.go_to(start)
    assert line_of(tree) == "axy"
    tree.go_to(end)
    tree.go_to(start)
    assert line_of(tree) == "abc"


def test_a_copy_has_its_own_branches_and_notes():
    tree = Tree("ab")
    twin = tree.copy()
    twin.add("c")
    twin.notes[twin.here] = "a note"
    tree.go_to(tree.line[0])
    assert (line_of(tree), tree.notes, line_of(twin)) == ("ab", {}, "abc")
