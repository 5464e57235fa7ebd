"""Installing Hearts Lab as its users do, and playing it there."""
