"""Walking through a deal that has been played, with the coach."""
