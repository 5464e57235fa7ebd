"""Exercises: reading them, and the kinds of table that ask them."""
