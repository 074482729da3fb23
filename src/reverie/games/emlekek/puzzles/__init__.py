"""Puzzles: the collection that ships, what is shown of a position, and what is said of an answer."""
