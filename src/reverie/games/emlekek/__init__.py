"""Emlékek, by Richard Skifton, with the Burst of inspiration and the Sandman solitaire."""
