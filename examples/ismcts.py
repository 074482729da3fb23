"""OpenSpiel's Python ISMCTS against one of Reverie's bots, in a game for two.

    python examples/ismcts.py memory --bot casual --games 10
    python examples/ismcts.py emlekek --bot master --games 100 --equal-time

Each deal is played twice, with the seats swapped. It needs the `openspiel` extra.
"""

import random
import time
from dataclasses import dataclass
from typing import Annotated

import numpy as np
import pyspiel
import typer
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from win_rate import win_rate

import reverie
from reverie.adapters.openspiel import ReverieBot

EXPLORATION = 2.0
FEWEST_SIMULATIONS = 2


@dataclass
class Clock:
    """One side's CPU time. A move can take several actions, and ISMCTS searches before each."""

    seconds: float = 0.0
    moves: int = 0

    def per_move(self) -> float:
        return self.seconds / max(1, self.moves)


class Searcher:
    """ISMCTS with a fixed number of simulations, or with as many as keep its clock level with a rival's."""

    def __init__(self, simulations: int, rival: Clock | None, seed: int) -> None:
        self.clock = Clock()
        self.simulated = 0
        self._simulations = simulations
        self._rival = rival
        self._luck = np.random.RandomState(seed)

    def step(self, state: pyspiel.State) -> int:
        if len(state.legal_actions()) == 1:
            return state.legal_actions()[0]
        simulations = self._affordable()
        self.simulated += simulations
        evaluator = RandomRolloutEvaluator(1, self._luck)
        # Not pyspiel.ISMCTSBot: the C++ version crashes on games written in Python.
        search = ISMCTSBot(state.get_game(), evaluator, EXPLORATION, simulations, random_state=self._luck)
        search.set_resampler(lambda root, player: root.resample_from_infostate(player, self._luck.uniform))
        return search.step(state)

    def _affordable(self) -> int:
        """Each search spends a third of the time saved up, which leaves some for the rest of the move."""
        if self._rival is None:
            return self._simulations
        if not self.simulated:
            return FEWEST_SIMULATIONS
        saved = self._rival.per_move() * (self.clock.moves + 1) - self.clock.seconds
        return max(FEWEST_SIMULATIONS, round(saved / 3 * self.simulated / self.clock.seconds))


def play(game: pyspiel.Game, players: list, clocks: list[Clock], deal: str) -> list[float]:
    state = game.new_initial_state()
    shuffler = random.Random(deal)
    while not state.is_terminal():
        if state.is_chance_node():
            cards, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(shuffler.choices(cards, odds)[0])
            continue
        seat = state.current_player()
        moves = state.view(seat).move_count
        start = time.process_time()
        action = players[seat].step(state)
        clocks[seat].seconds += time.process_time() - start
        state.apply_action(action)
        clocks[seat].moves += state.view(seat).move_count - moves
    return state.returns()


def main(
    game: Annotated[str, typer.Argument(help="emlekek or memory, or with options: 'emlekek(rounds=1)'.")] = "emlekek",
    bot: Annotated[str, typer.Option(help="The level of Reverie's bot.")] = "casual",
    games: Annotated[int, typer.Option(min=1)] = 2,
    simulations: Annotated[int, typer.Option(min=FEWEST_SIMULATIONS, help="For each action of ISMCTS.")] = 30,
    equal_time: Annotated[bool, typer.Option(help="Instead, give ISMCTS the bot's CPU time per move.")] = False,
    seed: Annotated[int, typer.Option(min=0)] = 1,
) -> None:
    try:
        reverie.load(game.partition("(")[0])  # for a shorter error than OpenSpiel's list of all its games
        loaded, opponent = pyspiel.load_game(f"reverie_{game}"), ReverieBot(reverie.bot(bot, seed=seed))
    except (ValueError, pyspiel.SpielError) as error:
        raise typer.BadParameter(str(error)) from None
    if loaded.num_players() != 2:
        raise typer.BadParameter("this example is for two players")
    clock = Clock()
    searcher = Searcher(simulations, clock if equal_time else None, seed)
    wins = 0.0
    for number in range(games):
        seat = number % 2
        order = 1 if seat == 0 else -1
        returns = play(loaded, [opponent, searcher][::order], [clock, searcher.clock][::order], f"{seed}/{number // 2}")
        wins += (returns[seat] + 1) / 2
        print(f"after game {number + 1}: {bot} {wins:g}, ISMCTS {number + 1 - wins:g}", flush=True)
    print(f"{bot} won {win_rate(wins, games)} of {games} games against ISMCTS, with ties shared")
    print(f"CPU seconds per move: {bot} {clock.per_move():.4f}, ISMCTS {searcher.clock.per_move():.4f}")
    print(f"ISMCTS ran {searcher.simulated / searcher.clock.moves:.0f} simulations per move")


if __name__ == "__main__":
    typer.run(main)
