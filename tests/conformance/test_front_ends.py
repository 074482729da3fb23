"""Every game, with its default options, goes through everything that is built on the engine."""

import asyncio
import random

import pyspiel
import pytest
from pettingzoo.test import api_test

import reverie
import reverie.adapters.openspiel
from reverie.adapters import gymnasium
from reverie.adapters.pettingzoo import env
from reverie.adapters.policy import PolicyBot
from reverie.bots import LEVELS
from reverie.bots.hints import hint
from reverie.bots.review import review
from reverie.games import GAMES
from reverie.lab import simulate
from reverie.records.codes import deal_of, read_code, write_code
from tests.app.hosting import Client, hosted
from tests.support.games import every_variant, finished
from tests.table.harness import eventually, in_loop
from tests.terminal.driver import run, saved, write_start

every_game = pytest.mark.parametrize("name", GAMES)
FEW_MOVES = 5


def played(name):
    return finished(reverie.load(name), seed=1, style="random")


@every_variant
def test_a_deal_code_gives_back_the_game_and_all_its_deals(game):
    state = finished(game, 3, "varied")
    deal = read_code(write_code(deal_of(state)))
    assert deal.game == game
    assert list(deal.moves) == [line for line in state.record().splitlines() if line.startswith("deal")]
    assert len(deal.moves) == len(game.deals())


@every_game
def test_every_level_plays_to_the_end_and_a_hint_is_legal(name):
    state = reverie.load(name).new(seed=1)
    advice = hint(state.view(state.to_move))
    assert advice.reason_phrase
    state.play(advice.moves[0])
    bots = [reverie.bot(level, seed=1, effort=0.005) for level in LEVELS]
    while not state.is_over:
        state.play(bots[state.move_count % len(bots)].choose(state.view(state.to_move)))


@every_game
def test_the_lab_reports_on_it(name):
    report = simulate(reverie.load(name), ["novice", "random"], games=4, seed=1, jobs=1)
    assert GAMES[name].title in str(report)
    assert GAMES[name].title in report.as_html()


@every_game
def test_it_is_reviewed(name):
    report = review(played(name).at(FEW_MOVES))
    assert len(report["decisions"]) == report["decision_count"] > 0


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_it_is_a_pettingzoo_environment(name):
    environment = env(name, render_mode="ansi")
    api_test(environment, num_cycles=20)
    environment.reset(seed=1)
    assert GAMES[name].title in environment.render()


@every_game
def test_it_is_a_gymnasium_environment_in_which_a_policy_can_be_the_opponent(name):
    environment = gymnasium.env(name, PolicyBot(lambda observation, mask: mask.argmax()))
    environment.reset(seed=1)
    while not environment.step(environment.action_masks().argmax())[2]:
        pass
    assert reverie.replay(environment.record()).is_over


@every_game
def test_it_is_an_openspiel_game_that_can_be_resampled(name):
    state, rng = pyspiel.load_game(f"reverie_{name}").new_initial_state(), random.Random(1)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    twin = state.resample_from_infostate(0, rng.random)
    assert twin.view(0) == state.view(0)
    assert twin.observation_tensor(0) == state.observation_tensor(0)
    assert reverie.replay(str(twin)).winners == reverie.replay(str(state)).winners


@every_game
def test_it_is_played_and_replayed_in_the_terminal(name, tmp_path):
    game = played(name)
    shuffles = [number for number in range(1, game.move_count) if game.at(number).to_move == reverie.CHANCE]
    start = max(shuffles, default=0) + 1
    write_start(tmp_path, game, start)
    typed = "help\nrules\nmoves\nscore\n" + "".join(f"{move}\n" for move in game.history[start:])
    done = run(tmp_path, f"play {name} --resume game.txt --bots none", typed)
    assert saved(tmp_path / "game.txt").history == game.history
    assert game.ending.text in done.stdout
    assert game.ending.text in run(tmp_path, "replay game.txt").stdout


@every_game
@in_loop
async def test_it_is_offered_played_listed_shared_and_reviewed_in_the_application(name, tmp_path):
    async with hosted(tmp_path) as app:
        north, rng = Client(app, "north"), random.Random(1)
        assert name in [game["name"] for game in (await north.ask("GET /catalogue"))["games"]]
        assert (await north.ask(f"GET /games/{name}/rules"))["title"] == GAMES[name].title
        seats = [{"kind": "person"}] + [{"kind": "bot", "level": "random"}] * (reverie.load(name).players - 1)
        table = await north.ask("POST /tables", {"game": name, "seats": seats, "seed": 1})
        screen = await north.connect(table)
        while (prompt := screen.last("prompt"))["waiting_for"]:
            if prompt["row"]:
                await screen.lay_row()
            elif screen.moves:
                await screen.live.move(screen.connection, screen.position, rng.choice(screen.moves))
            await eventually(lambda prompt=prompt: screen.last("prompt") is not prompt)
        assert [game["id"] for game in (await north.ask("GET /history"))["games"]] == [table["id"]]
        state = reverie.replay(await north.ask(f"GET /tables/{table['id']}/record"))
        assert state.is_over
        code = (await north.ask(f"GET /tables/{table['id']}/deal"))["code"]
        assert read_code(code) == deal_of(state)
        await north.ask("POST /deals/open", {"code": code})
        upload = await north.ask("POST /reviews", state.at(FEW_MOVES).record().encode())
        while not (report := await north.ask(f"GET /reviews/{upload['id']}"))["is_done"]:
            await asyncio.sleep(0.01)
        assert len(report["decisions"]) == report["decision_count"] > 0
