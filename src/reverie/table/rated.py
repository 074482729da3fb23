"""Which games count towards a person's rating."""

from reverie.bots import ratings, rung_of
from reverie.bots.own import own_name
from reverie.games import GAMES
from reverie.table.messages import Unrated
from reverie.table.setup import Setup


def why_unrated(setup: Setup) -> list[Unrated]:
    """Nothing, for a game that one person plays unaided against bots of measured strength."""
    if len(setup.seats) == 1:
        return ["solitaire"]
    settings, levels = setup.settings, [seat.level for seat in setup.seats if seat.kind == "bot" and seat.level]
    house_rules = [option for option in GAMES[setup.game].OPTIONS if option.house]
    reasons: dict[Unrated, object] = {
        "people": len(levels) != len(setup.seats) - 1 or setup.former,
        "unmeasured": any(own_name(level) or rung_of(setup.game, level) not in ratings(setup.game) for level in levels),
        "house_rules": any(setup.options.get(each.name, each.default) != each.default for each in house_rules),
        "memory_aid": settings.memory_aid,
        "seed": settings.seed is not None,
        "prepared": setup.prepared or settings.origin,
        "hints": settings.hints or setup.hints_used,
        "undo": setup.undos,
        "record_only": setup.record_only,
    }
    return [reason for reason, applies in reasons.items() if applies]
