"""What happens at a table, with no user interface: clicks come in, and scenes go out."""
