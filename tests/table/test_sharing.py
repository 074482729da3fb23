"""The shortcuts by which a table builds its messages give what the plain way does."""

import pytest

from reverie.games.emlekek.view.cautions import caution, tried
from reverie.table.updates import encoded
from tests.support.games import STYLES, every_variant, positions
from tests.table.harness import as_json


@every_variant
@pytest.mark.parametrize("style", STYLES)
def test_what_is_sent_is_a_views_own(game, style):
    for state in positions(game, 2, style):
        view = state.view(state.to_move if state.legal_moves() else None, since=state.move_count)
        table, previews = view.table, view.previews()
        assert as_json(game.sight_to_send(view.sight, encoded)) == table
        assert as_json(game.previews_to_send(view.sight, view.legal_moves, encoded)) == previews
        for own in (*table.get("spaces", ()), *previews):  # a view's dicts are the caller's to change
            own.clear()
        if game.name == "emlekek":
            for move in (move for move in view.legal_moves if not str(move).startswith(("play", "discard", "flip"))):
                assert caution(view.sight, move, game.variant) == tried(view.sight, move, game.variant)
