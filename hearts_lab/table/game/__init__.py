"""A game at one screen."""
