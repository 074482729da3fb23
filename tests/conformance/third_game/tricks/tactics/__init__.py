"""What the bots know."""

from reverie.games.tricks.tactics.player import TricksTactics


def tactics_for(variant):
    return TricksTactics()
