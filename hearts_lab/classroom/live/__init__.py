"""A live class, with no network in it: its questions, its votes, its set work and its file."""
