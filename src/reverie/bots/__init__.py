"""Bots, hints and review. Nothing here knows a game by name, or sees more than a view."""

from reverie.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
