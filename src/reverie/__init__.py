"""Learn, play and study Emlékek and Competitive Memory.

These names, with `reverie.lab` and `reverie.adapters`, are the public interface. Other modules may change.
"""

from reverie.bots import Bot, bot
from reverie.core import CHANCE, Game, IllegalMove, Move, State, View
from reverie.games import load
from reverie.records import RecordError, replay

__all__ = ["CHANCE", "Bot", "Game", "IllegalMove", "Move", "RecordError", "State", "View", "bot", "load", "replay"]
