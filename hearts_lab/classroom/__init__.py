"""Assignments, grading, worksheets, and the checker for a programming class."""
