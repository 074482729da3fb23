"""How a game of Competitive Memory is scored at a real table."""

from reverie.contracts.score_pad import ScorePad
from reverie.games.memory.game import Memory
from reverie.games.memory.rules.cards import DECK
from reverie.text import phrase, plural, seat_arg, sentences

OPTIONS = ("players", "goal")


def score_pad(game: Memory) -> ScorePad:
    """Describe the game's one round, in which only sets count."""
    sets = len(DECK) // 2
    too_many = plural("The deck makes only {count} set.", "The deck makes only {count} sets.", sets)
    instruction = phrase("Count each player's sets, as they are made or at the end.")
    if goal := game.variant.goal:
        race = plural("The first to make {count} set wins.", "The first to make {count} sets wins.", goal)
        instruction = sentences(race, instruction)
    start = game.start()
    opening = [phrase("{player} starts.", player=seat_arg(start.turn))]
    return {
        "instruction_phrase": instruction,
        "items": [{"name_phrase": None, "points": 1, "supply": sets, "too_many_phrase": too_many}],
        "rounds": [{"opening": opening, "bonus": list(start.scores)}],
        "goal": goal or None,
    }
