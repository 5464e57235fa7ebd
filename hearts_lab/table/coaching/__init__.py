"""The coach at a table. `adviser.py` takes a player's questions, and the rest make its scenes."""
