"""How `skilled` and `expert` think: many deals at once, two networks, and look-ahead."""
