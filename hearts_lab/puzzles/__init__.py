"""Puzzles: making them, choosing the next one, and the table that sets them."""
