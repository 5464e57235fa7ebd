"""Following a deal with only one hand known, as at a kitchen table."""
