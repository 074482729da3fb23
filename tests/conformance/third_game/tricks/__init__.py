"""Tricks, a game that exists only to prove that a third game is one folder."""
