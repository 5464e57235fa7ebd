"""Text and files, in and out: PBN, records, saved games and progress."""
