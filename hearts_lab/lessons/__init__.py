"""The course: its exercises, its map, puzzles and experiments."""
