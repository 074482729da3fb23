"""Both games as Gymnasium environments, in which one learner plays against bots: `env("memory", "novice")`.

Importing this module registers them too, as `reverie/emlekek-v0` and `reverie/memory-v0`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from reverie.adapters.codec import codec_of
from reverie.adapters.episode import Episode, new_episode
from reverie.adapters.extras import needing
from reverie.adapters.picture import RENDER_MODES, checked_render_mode, rendered
from reverie.bots import Bot, bot
from reverie.bots.own import SEEDS, Choose, Maker, NamedBot, can_choose, is_path, maker
from reverie.contracts.parts import has_part
from reverie.core import IllegalMove, Move, View, derive_seed
from reverie.core.errors import quoted, whole_number
from reverie.core.position import NOBODY
from reverie.core.view import seat_names
from reverie.core.words import counted
from reverie.games import GAMES, load

with needing("gymnasium"):
    import gymnasium  # isort: skip (first, so that it is the one named as missing)
    import numpy as np

__all__ = ["LearnerEnv", "env"]

MOST_REFUSALS = 100
_REWARDS = ("win", "score")
_FLOAT, _INT8, _BOOL = np.dtype(np.float32), np.dtype(np.int8), np.dtype(np.bool_)


def env(game: str, opponents: object = "casual", **options: Any) -> LearnerEnv:
    """Make an environment for a game. `options` are `reward`, `seat`, `render_mode`, and those of `reverie.load`."""
    made = LearnerEnv(game, opponents, **options)
    made.spec = replace(gymnasium.spec(_id_of(made.game.name)), kwargs={"game": game, "opponents": opponents} | options)
    return made


class LearnerEnv(gymnasium.Env[Any, Any]):
    """A game for one learner. A step is one of its actions, and then whatever the bots do until it is to act again."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012 (Gymnasium reads it off the class)

    def __init__(
        self,
        game: str,
        opponents: object = "casual",
        *,
        reward: str = "win",
        seat: int | None = None,
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        self.game = load(game, **options)
        if reward not in _REWARDS:
            raise ValueError(f"reward must be 'win' or 'score', not {quoted(reward)}")
        if seat is not None and not 0 <= (seat := whole_number(seat, "seat")) < self.game.players:
            raise ValueError(f"there is no seat {seat}: seats run from 0 to {self.game.players - 1}")
        self.render_mode = checked_render_mode(render_mode)
        self._codec = codec_of(self.game)
        self.observation_space = gymnasium.spaces.Box(0, 1, (self._codec.size,), np.float32)
        self.action_space = gymnasium.spaces.Discrete(self._codec.encoding.actions.count)
        self.seat = seat or 0
        """The learner's, in this episode."""
        self._is_seat_fixed = seat is not None
        self._rewards_score = reward == "score"
        self._makers = _makers(opponents, self.game.players - 1)
        self._episode: Episode | None = None
        self._bots: dict[int, Choose] = {}
        self._seed = self._lead = self._refusals = 0

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[Any, dict[str, Any]]:
        """Deal as `game.new(seed)` does. The seed also fixes the seat, the bots, and later episodes that have none."""
        super().reset(seed=None if seed is None else whole_number(seed, "a seed"))
        bits = self.np_random.bit_generator
        self._seed = bits.random_raw() << 64 | bits.random_raw() if seed is None else int(seed)
        players = self.game.players
        if not self._is_seat_fixed:
            self.seat = derive_seed(self._seed, "seat") % players
        self._bots = {
            (self.seat + after) % players: make(derive_seed(self._seed, "opponent", after) % SEEDS)
            for after, make in enumerate(self._makers, 1)
        }
        self._episode = episode = new_episode(self._codec, self.seat)
        self._lead = self._refusals = 0
        self._move_on(episode)
        info = {"seat": self.seat}
        return self._observe(episode, info), info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Take an action. One that the mask rules out changes nothing, and `info["illegal"]` says why.

        It cannot raise, since Gymnasium's tools try actions without looking at the mask.
        """
        episode = self._started()
        info: dict[str, Any] = {}
        if episode.to_move == NOBODY:
            raise gymnasium.error.ResetNeeded("the game is over: call reset()")
        try:
            episode.act(action)
        except IllegalMove as error:
            if not (hasattr(action, "__index__") and np.ndim(action) == 0 and 0 <= action < len(self.action_masks())):
                raise
            gymnasium.logger.warn("An action that action_masks() rules out was ignored; see info['illegal'].")
            self._refusals += 1
            info["illegal"] = str(error)
            return self._observe(episode, info), 0.0, False, self._refusals >= MOST_REFUSALS, info
        self._refusals = 0
        if episode.picked and not self.render_mode:  # the move is not complete, so nothing has happened
            return self._observe(episode, info), 0.0, False, False, info
        self._move_on(episode)
        if (ending := episode.position.ending) is not None:
            info = {"score": episode.position.scores[self.seat], "lead": episode.lead(self.seat)}
            info |= {"result": episode.returns()[self.seat], "ending": ending.reason}
        reward = info.get("result", 0.0)
        if self._rewards_score:
            before, self._lead = self._lead, episode.lead(self.seat)
            reward = float(self._lead - before)
        return self._observe(episode, info), reward, ending is not None, False, info

    def action_masks(self) -> Any:
        """Return True for each action that the learner may take now, or for all of them once the game is over."""
        return np.frombuffer(self._mask(self._started()), _BOOL)

    def render(self) -> Any:
        """Draw the table as the learner sees it: returned in "ansi" mode, and printed in "human" mode."""
        names = list(seat_names((), self.game.players))
        names[self.seat] = "Learner"
        return rendered(self.render_mode, self._started(), self.seat, names, gymnasium.logger.warn)

    def view(self) -> View:
        """Return the view that one of Reverie's bots would choose from, in the learner's place."""
        return self._started().view(self.seat)

    def actions_for(self, move: Move | str) -> list[int]:
        """List the actions with which the learner makes, or finishes making, a legal move."""
        return self._started().actions_for(move)

    def action_name(self, action: int) -> str:
        return new_episode(self._codec).name(whole_number(action, "an action"), self.seat)

    def sections(self, observation: Any) -> dict[str, Any]:
        """Split out the named parts of an observation."""
        return self._codec.sections(observation)

    def record(self) -> str:
        """Write the game so far, for `reverie.replay`. It names every card."""
        return self._started().state.record()

    def _move_on(self, episode: Episode) -> None:
        """Let the bots play until the learner is to act."""
        try:
            episode.play_to_learner(self._bots, self._seed)
        except BaseException as error:
            self._episode = None  # it has stopped at the opponent's turn, which the learner must not take
            error.add_note(
                f"The opponent in seat {episode.to_move} gave no legal move, with the deal seed {self._seed}."
            )
            raise
        if self.render_mode == "human":
            self.render()

    def _observe(self, episode: Episode, info: dict[str, Any]) -> Any:
        """Return the observation, and put the mask into `info`."""
        info["action_mask"] = np.frombuffer(self._mask(episode), _INT8)
        return np.frombuffer(episode.observation(self.seat), _FLOAT)

    def _mask(self, episode: Episode) -> bytearray:
        if episode.to_move == NOBODY:
            # Gymnasium's autoreset asks for one more action and ignores it, and a sampler fails if none is allowed.
            return bytearray([1]) * self._codec.encoding.actions.count
        return episode.mask(self.seat)

    def _started(self) -> Episode:
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._episode


def _makers(opponents: object, seats: int) -> list[Maker]:
    """Return what makes the bot for each of the other seats."""
    given = opponents.split(",") if isinstance(opponents, str) else opponents
    makers = [_maker(each) for each in (given if isinstance(given, Sequence) else [given])]
    if len(makers) not in (1, seats):
        raise ValueError(f"{counted(len(makers), 'opponent')} cannot fill {counted(seats, 'other seat')}")
    return makers * seats if len(makers) == 1 else makers


def _maker(given: Any) -> Maker:
    if isinstance(given, str) and is_path(given):
        return maker(NamedBot.at(given).load())
    if isinstance(given, str | int):
        return partial(_reseeded, bot(given))
    # An object is not copied, so that a learner can play against its own changing policy.
    return partial(_unchanged, given.choose) if can_choose(given) else maker(given)


def _reseeded(like: Bot, seed: int) -> Choose:
    return Bot(like.level, seed, like.effort).choose


def _unchanged(choose: Callable[[View], object], seed: int) -> Choose:
    return choose


def _id_of(name: str) -> str:
    return f"reverie/{name}-v0"


for _name, _kind in GAMES.items():
    if has_part(_kind, "encoding"):
        gymnasium.register(_id_of(_name), f"{__name__}:LearnerEnv", kwargs={"game": _name})
