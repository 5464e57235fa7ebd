"""People against bots: who sits where, whose move it is, and going back."""
