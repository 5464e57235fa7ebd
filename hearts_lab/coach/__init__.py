"""Advice: hints and reviews from one seat's view, and an exact solver for open hands."""
