"""What is kept in the user's data folder: saved games, progress and settings."""
