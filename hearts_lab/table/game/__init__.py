"""The table of `play`, and the coach who sits at it."""
