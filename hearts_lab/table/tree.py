"""The positions that a table has been in, as a tree with a cursor.

Undo goes up the tree, and redo goes down it. Another move from an earlier position starts a
branch, and the line that it left is still there.

    start ── 2♣ ── 9♣ ── K♥ ── 5♦
                └─ A♣ ── 3♦
"""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from typing import Generic, TypeVar

Position = TypeVar("Position")


@dataclass(frozen=True, eq=False, repr=False)
class Node(Generic[Position]):
    position: Position
    parent: Node[Position] | None  # None for a start
    place: int  # how many steps it is from the start


class Tree(Generic[Position]):
    """It begins as one line, with the cursor at the end.

    Attributes:
        here: the node that the cursor is on.
        line: the nodes from the start, through `here`, and on by the way that was last taken.
        notes: words about any of the nodes.
    """

    here: Node[Position]
    line: list[Node[Position]]

    def __init__(self, positions: Iterable[Position]) -> None:
        self.notes: dict[Node[Position], str] = {}
        # By parent, with the one that was taken last in front. The starts are under None.
        self._children: dict[Node[Position] | None, tuple[Node[Position], ...]] = {}
        self.add_line(positions)

    @property
    def position(self) -> Position:
        return self.here.position

    def add(self, position: Position) -> None:
        """Go on to a position. If it has been reached from here before, what followed is kept."""
        self.here = self._take_the_way_to(position, self.here)
        self.line = self.line[: self.here.place] + self._onward_from(self.here)

    def add_line(self, positions: Iterable[Position]) -> None:
        """Go through these positions. The first is a start, which may be a new one."""
        node = None
        for position in positions:
            node = self._take_the_way_to(position, node)
        assert node is not None
        self.go_to(node)

    def add_start(self, position: Position) -> None:
        """Begin a line of its own, even if another begins with the same position."""
        self.go_to(Node(position, parent=None, place=0))

    def go_to(self, node: Node[Position]) -> None:
        self.here = node
        self.line = self.line_through(node)
        for step in self.line[: node.place + 1]:
            self._put_in_front(step)

    def go_to_place(self, place: int) -> None:
        """Step along the line, but no further than either end."""
        self.here = self.line[max(0, min(place, len(self.line) - 1))]

    def line_through(self, node: Node[Position]) -> list[Node[Position]]:
        earlier = []
        step = node.parent
        while step:
            earlier.append(step)
            step = step.parent
        return [*reversed(earlier), *self._onward_from(node)]

    def copy(self) -> Tree[Position]:
        """One that can grow without changing this one."""
        twin = copy(self)
        twin.notes = dict(self.notes)
        twin._children = dict(self._children)
        return twin

    def _onward_from(self, node: Node[Position]) -> list[Node[Position]]:
        line = [node]
        while children := self._children.get(line[-1]):
            line.append(children[0])
        return line

    def _take_the_way_to(self, position: Position, parent: Node[Position] | None) -> Node[Position]:
        known = [child for child in self._children.get(parent, ()) if child.position == position]
        node = known[0] if known else Node(position, parent, parent.place + 1 if parent else 0)
        self._put_in_front(node)
        return node

    def _put_in_front(self, node: Node[Position]) -> None:
        others = [other for other in self._children.get(node.parent, ()) if other is not node]
        self._children[node.parent] = (node, *others)
