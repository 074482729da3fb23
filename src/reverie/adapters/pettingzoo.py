"""Both games as PettingZoo environments, in which agents take turns: `env("memory", players=3)`."""

from __future__ import annotations

from typing import Any

from reverie.adapters.codec import codec_of
from reverie.adapters.episode import Episode, new_episode
from reverie.adapters.extras import needing
from reverie.adapters.picture import RENDER_MODES, checked_render_mode, rendered
from reverie.core import CHANCE, Game, Move, View, derive_seed, new_seed
from reverie.core.errors import quoted, whole_number
from reverie.core.position import NOBODY
from reverie.games import load

with needing("pettingzoo"):
    from pettingzoo import AECEnv  # isort: skip (first, so that it is the one named as missing)
    import numpy as np
    from gymnasium import logger, spaces

__all__ = ["ReverieEnv", "env"]

_FLOAT, _INT8 = np.dtype(np.float32), np.dtype(np.int8)


def env(name: str, /, render_mode: str | None = None, **options: object) -> ReverieEnv:
    """Make an environment for a game, with the options that `reverie.load` takes."""
    return ReverieEnv(load(name, **options), render_mode)


class ReverieEnv(AECEnv):  # type: ignore[misc]
    """A game in which every seat is an agent. It checks actions and the order of calls, so it needs no wrappers."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "name": f"reverie_{game.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._codec = codec_of(game)
        self._action_count = self._codec.encoding.actions.count
        self._seats = {f"player_{seat}": seat for seat in range(game.players)}
        self._seed: int | None = None
        self._episode: Episode | None = None
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(self._action_count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self._codec.size,), np.float32),
                action_mask=spaces.Box(0, 1, (self._action_count,), np.int8),
            )
            for agent in self._seats
        }
        self.state_space = spaces.Box(0, 1, (game.players * self._codec.size,), np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Deal as `game.new(seed)` does. With no seed, the next one follows from the last. `options` are ignored."""
        if seed is None:
            seed = new_seed() if self._seed is None else derive_seed(self._seed, "next episode")
        self._seed = whole_number(seed, "a seed")
        self._episode = new_episode(self._codec)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on(self._episode)

    def step(self, action: Any) -> None:
        """Take an action. One that the mask rules out raises `reverie.IllegalMove` and changes nothing."""
        episode = self._started()
        if not self.agents:
            raise RuntimeError("the game is over and every agent has left: call reset()")
        if not (self.terminations[self.agent_selection] or self.truncations[self.agent_selection]):
            episode.act(action)
            return self._move_on(episode)
        # If it is a wrapper that has stopped this agent, the others cannot play on without it.
        if action is None:
            self.truncations |= {agent: True for agent in self.agents if not self.terminations[agent]}
        self._was_dead_step(action)
        return None

    def observe(self, agent: str) -> dict[str, Any]:
        episode, seat = self._started(), self._seat(agent)
        return {
            "observation": np.frombuffer(episode.observation(seat), _FLOAT),
            "action_mask": np.frombuffer(episode.mask(seat), _INT8),
        }

    def last(self, observe: bool = True) -> Any:
        self._started()
        agent = self.agent_selection
        observation = self.observe(agent) if observe else None
        reward, info = self._cumulative_rewards[agent], self.infos[agent]
        return observation, reward, self.terminations[agent], self.truncations[agent], info

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._started()
        return super().agent_iter(max_iter)

    def render(self) -> str | None:
        """Draw the table as the selected agent sees it: returned in "ansi" mode, and printed in "human" mode."""
        episode = self._started()
        return rendered(self.render_mode, episode, self._seat(self.agent_selection), self.possible_agents, logger.warn)

    def state(self) -> Any:
        """Join every agent's observation in the order of seats: all that anyone knows, for a central critic."""
        episode = self._started()
        return np.concatenate([np.frombuffer(episode.observation(seat), _FLOAT) for seat in self._seats.values()])

    def close(self) -> None:
        """There is nothing to release."""

    def view(self, agent: str) -> View:
        """Return the view that Reverie's bots choose from."""
        return self._started().view(self._seat(agent))

    def actions_for(self, move: Move | str) -> list[int]:
        """List the actions with which the selected agent makes, or finishes making, a legal move."""
        return self._started().actions_for(move)

    def action_name(self, agent: str, action: int) -> str:
        return new_episode(self._codec).name(whole_number(action, "an action"), self._seat(agent))

    def sections(self, observation: Any) -> dict[str, Any]:
        """Split out the named parts of an "observation" array."""
        return self._codec.sections(observation)

    def record(self) -> str:
        """Write the game so far, for `reverie.replay`. It names every card."""
        return self._started().state.record()

    def _move_on(self, episode: Episode) -> None:
        while episode.to_move == CHANCE:
            assert self._seed is not None
            episode.shuffle(self._seed)
        if episode.to_move == NOBODY:
            self._finish(episode)
        else:
            self.agent_selection = self.possible_agents[episode.to_move]
        if self.render_mode == "human":
            self.render()

    def _finish(self, episode: Episode) -> None:
        position = episode.position
        assert position.ending is not None
        self.rewards = dict(zip(self.agents, episode.returns(), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {
            agent: {"score": score, "ending": position.ending.reason}
            for agent, score in zip(self.agents, position.scores, strict=True)
        }

    def _started(self) -> Episode:
        if self._episode is None:
            raise RuntimeError("call reset() first")
        return self._episode

    def _seat(self, agent: str) -> int:
        if agent not in self._seats:
            raise ValueError(f"there is no agent {quoted(agent)}; there are {', '.join(self._seats)}")
        return self._seats[agent]
