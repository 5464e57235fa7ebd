"""Positions as text, in and out: PBN, typed hands and records."""
