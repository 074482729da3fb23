"""Bots, hints and review. Nothing here knows a game by name, or sees more than a view."""

from reverie.bots.ladder import LEVELS, RUNGS, Rating, ratings, rung_of, searches
from reverie.bots.levels import Bot, bot

__all__ = ["LEVELS", "RUNGS", "Bot", "Rating", "bot", "ratings", "rung_of", "searches"]
