"""A policy that was trained in one of the environments, as a bot that can sit anywhere that ours can."""

from collections.abc import Callable
from typing import Any

from reverie.adapters.codec import codec_of
from reverie.adapters.episode import decision_in
from reverie.adapters.extras import needing
from reverie.bots.levels import check_view
from reverie.core import Move, View
from reverie.core.errors import quoted

with needing("gymnasium", "policy"):
    import numpy as np

__all__ = ["PolicyBot"]


class PolicyBot:
    """Calls `policy(observation, action_mask)` for each action of a move, with the arrays that PettingZoo gives."""

    def __init__(self, policy: Callable[[Any, Any], Any]) -> None:
        if not callable(policy):
            raise ValueError(f"a policy is a function of an observation and an action mask, not {quoted(policy)}")
        self.policy = policy

    def choose(self, view: View) -> Move:
        """Choose one of the view's legal moves. An action that the mask rules out raises `reverie.IllegalMove`."""
        check_view(view)
        episode = decision_in(codec_of(view.game), view)
        seat = episode.to_move
        while episode.state.last_move is None:
            observation, mask = episode.observation(seat), episode.mask(seat)
            episode.act(self.policy(np.frombuffer(observation, np.float32), np.frombuffer(mask, np.int8)))
        return view.legal_moves[view.legal_moves.index(episode.state.last_move)]
