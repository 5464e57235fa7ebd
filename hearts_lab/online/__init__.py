"""Playing together: a small server, its page, and its notebook client."""
