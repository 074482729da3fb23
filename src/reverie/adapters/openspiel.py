"""Importing this module registers each game with OpenSpiel, as `reverie_emlekek` and `reverie_memory`.

OpenSpiel serializes a Python game's states with pickle, so never deserialize one that came from someone else.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from itertools import islice
from random import Random
from typing import Any, ClassVar

from reverie.adapters.codec import Codec, codec_of
from reverie.adapters.episode import new_episode
from reverie.adapters.extras import needing
from reverie.bots import Bot
from reverie.contracts.parts import has_part
from reverie.core import CHANCE, Game, IllegalMove, Move, Option, View, derive_seed
from reverie.core.position import NOBODY
from reverie.games import GAMES

with needing("openspiel"):
    import pyspiel  # isort: skip (first, so that it is the one named as missing)
    import numpy as np

__all__ = ["ReverieBot", "ReverieGame", "ReverieState"]

_TERMINAL = int(pyspiel.PlayerId.TERMINAL)
_MOST_SAMPLES = 100_000


class ReverieGame(pyspiel.Game):  # type: ignore[misc]
    """One of our games, as `pyspiel.load_game` makes it. Its parameters are the options of `reverie.load`."""

    kind: ClassVar[type[Game]]

    def __init__(self, params: Mapping[str, object] | None = None) -> None:
        # OpenSpiel fills in the defaults, which must not count as chosen: Sandman has other values for them.
        defaults = _parameters(self.kind.OPTIONS, {})
        game = self.kind({name: value for name, value in (params or {}).items() if value != defaults.get(name)})
        self.codec = codec_of(game)
        super().__init__(_game_type(self.codec), _game_info(self.codec), _stated(game))

    def new_initial_state(self) -> ReverieState:
        return ReverieState(self)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.get_parameters(),)

    def max_chance_nodes_in_history(self) -> int:
        return self.codec.encoding.dealer.most_in_a_game

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Mapping[str, object] | None = None
    ) -> _Observer | None:
        """Make an observer of one player's observation or information state. For other types OpenSpiel expects None."""
        # Called without a type, OpenSpiel passes the parameters in its place.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise ValueError("Reverie's observers take no parameters")
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return None
        return _Observer(self.codec, kind.perfect_recall)


class ReverieState(pyspiel.State):  # type: ignore[misc]
    """A game in progress, which knows every card. An illegal action raises IllegalMove and changes nothing."""

    def __init__(self, game: ReverieGame) -> None:
        super().__init__(game)
        self._episode = new_episode(game.codec)

    def current_player(self) -> int:
        seat = self._episode.to_move
        return _TERMINAL if seat == NOBODY else seat

    def is_terminal(self) -> bool:
        return self._episode.to_move == NOBODY

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._episode.to_move != CHANCE:
            raise ValueError("this is not a chance node")
        cards = self._episode.legal_actions
        chance = 1 / len(cards)
        return [(card, chance) for card in cards]

    def returns(self) -> list[float]:
        return self._episode.returns()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> ReverieState:
        """Draw a state with a whole history of its own, which that player could not tell from this one."""
        player = int(player)
        known = self._episode.information_state(player)
        rng = Random(derive_seed(float(sampler()), float(sampler())))
        # A sample is rejected only if whether the game has ended tells something, as it does with Memory's auto_end.
        for history in islice(self._episode.sample_histories(player, rng), _MOST_SAMPLES):
            state: ReverieState = self.get_game().new_initial_state()
            try:
                for action in history:
                    state.apply_action(action)
            except IllegalMove:
                continue
            if state._episode.information_state(player) == known:
                return state
        raise RuntimeError(f"none of {_MOST_SAMPLES} samples agreed with what player {player} has seen")

    def view(self, player: int) -> View:
        """Return the view that Reverie's bots choose from."""
        return self._episode.view(player)

    def actions_for(self, move: Move | str) -> list[int]:
        """List the actions with which the current player makes, or finishes making, a legal move."""
        return self._episode.actions_for(move)

    def __str__(self) -> str:
        """Write a record that `reverie.replay` reads."""
        picks = self._episode.picks_seen_by(self._episode.to_move)
        return self._episode.state.record() + (f"# picked: {picks}\n" if picks else "")

    def _legal_actions(self, player: int) -> list[int]:
        return list(self._episode.legal_actions)

    def _apply_action(self, action: int) -> None:
        self._episode.act(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self._episode.name(action, player)

    # The inherited versions of these give the same answers, by way of C++ and several calls back into Python.

    def is_chance_node(self) -> bool:
        return self._episode.to_move == CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        episode = self._episode
        return list(episode.legal_actions) if player is None or episode.to_move in (player, CHANCE) else []

    def observation_tensor(self, player: int | None = None) -> list[float]:
        return self._episode.observation(self.current_player() if player is None else int(player)).tolist()


class ReverieBot(pyspiel.Bot):  # type: ignore[misc]
    """One of Reverie's bots as an OpenSpiel bot. It is shown only its view of the state, and can play any seat."""

    def __init__(self, bot: Bot) -> None:
        super().__init__()
        self._bot = bot
        self._decided: tuple[View, Move] | None = None

    def step(self, state: ReverieState) -> int:
        view = state.view(state.current_player())
        # A move takes several actions, and is thought about once.
        if self._decided is None or self._decided[0] != view:
            self._decided = view, self._bot.choose(view)
        return state.actions_for(self._decided[1])[0]

    def restart_at(self, state: ReverieState) -> None:
        """Do nothing, since every view holds the whole game."""


class _Observer:
    """Writes what one player has seen. With perfect recall that is a string, since no tensor holds it all."""

    def __init__(self, codec: Codec, perfect_recall: bool) -> None:
        self._floats = codec.blank[:]
        self.tensor = None if perfect_recall else np.frombuffer(self._floats, np.float32)
        self.dict = {} if self.tensor is None else codec.sections(self.tensor)

    def set_from(self, state: ReverieState, player: int) -> None:
        if self.tensor is not None:
            self._floats[:] = state._episode.observation(int(player))

    def string_from(self, state: ReverieState, player: int) -> str:
        episode, player = state._episode, int(player)
        if self.tensor is None:
            return episode.information_state(player)
        seen = {"seat": player, "to_move": state.current_player(), "scores": episode.position.scores}
        return json.dumps(seen | {"table": episode.table(player), "picked": episode.picks_seen_by(player)})


def _parameters(options: tuple[Option, ...], values: Mapping[str, object]) -> dict[str, object]:
    """List every option's value. OpenSpiel has no None, so one left out shows its default, or else "none"."""
    return {
        option.name: next(value for value in (values.get(option.name), option.default, "none") if value is not None)
        for option in options
    }


def _stated(game: Game) -> dict[str, object]:
    """List the parameters that OpenSpiel writes into a game's string. It would misread 0-4-3, so that is 0/4/3."""
    stated = _parameters(game.OPTIONS, game.options)
    for option in game.OPTIONS:
        if option.numbers:
            stated[option.name] = str(stated[option.name]).replace("-", "/")
    return stated


def _game_type(codec: Codec) -> Any:
    game, kinds = codec.game, pyspiel.GameType
    return kinds(
        short_name=f"reverie_{game.name}",
        long_name=f"Reverie {game.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if game.players > 1 else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=next(option.high for option in game.OPTIONS if option.name == "players"),
        min_num_players=codec.encoding.fewest_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game.OPTIONS, {}),
    )


def _game_info(codec: Codec) -> Any:
    players = codec.game.players
    return pyspiel.GameInfo(
        num_distinct_actions=codec.encoding.actions.count,
        max_chance_outcomes=len(codec.encoding.dealer.codes),
        num_players=players,
        min_utility=-1 / max(1, players - 1),
        max_utility=1.0,
        utility_sum=0.0 if players > 1 else None,
        max_game_length=codec.encoding.actions.most_in_a_game,
    )


def _register(kind: type[Game]) -> None:
    # OpenSpiel lets go of this after Python has shut down. That is safe with a class, but not with a function.
    name = f"{kind.__name__}Game"
    globals()[name] = type(name, (ReverieGame,), {"kind": kind, "__module__": __name__})
    pyspiel.register_game(_game_type(codec_of(kind({}))), globals()[name])


for _kind in GAMES.values():
    if has_part(_kind, "encoding"):
        _register(_kind)
