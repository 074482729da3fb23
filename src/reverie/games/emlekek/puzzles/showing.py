"""A puzzle's table. It has all that a seat with a perfect memory would go by, so that nothing needs remembering."""

from reverie.core import State
from reverie.core.view import Json
from reverie.games.emlekek.inference.knowledge import knowledge_of
from reverie.games.emlekek.rules.cards import CODES


def table_for(state: State, seat: int) -> Json:
    """The seat's table with the other hands face up, and the face-down cards that it has seen."""
    view = state.view(seat)
    names, sightings = view.sight.board.names, knowledge_of(state.game.variant, view).sightings
    seen = {names[space]: CODES[sighting.card] for space, sighting in sightings.items()}
    spaces = [{**space, "hidden": seen.get(space["space"])} for space in view.table["spaces"]]
    return {**view.table, "spaces": spaces, "hands": state.revealed()["hands"]}
