"""Puzzles: those that ship, and a person's own errors."""
