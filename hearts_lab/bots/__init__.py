"""Computer players, and tournaments between them. Each sees only its own seat's view."""
