"""Par and personal bests."""

import asyncio

import reverie
from reverie.app.jobs import Priority, run_inline
from reverie.bots.hints import hint
from tests.app.hosting import Client, hosted
from tests.review.planted import missed_run, played_by, recorded


def with_north(folder, use, runner=run_inline):
    async def run():
        async with hosted(folder, runner) as app:
            return await use(Client(app, "north"))

    return asyncio.run(run())


async def play_at_table(north, state, given=1, count=None):
    """The id of a table at which the game's moves were made, after the first few came with the table."""
    start = state.at(given)
    seats = [{"kind": "person" if seat == start.to_move else "bot"} for seat in range(state.game.players)]
    table = await north.ask("POST /tables", {"record": start.record(), "seats": seats})
    screen = await north.connect(table)
    for move in state.history[given:count]:
        await screen.live.move(screen.connection, screen.live.table.position_id, str(move))
    return table["id"]


def test_par_is_the_score_of_following_the_hints_and_is_worked_out_once_for_a_deal(tmp_path):
    state, searches = recorded("sandman-lapse"), []
    hinted = state.at(1)
    while not hinted.is_over:
        hinted.play(hint(hinted.view(0)).moves[0])
    par = {"points": hinted.scores[0], "won": bool(hinted.winners)}

    async def counting(priority, *job):
        searches.append(priority)
        return await run_inline(priority, *job)

    async def use(north):
        first, second = [await play_at_table(north, state) for _ in range(2)]
        assert [game["par"] for game in (await north.ask("GET /history"))["games"]] == [None, None]
        answers = await asyncio.gather(*(north.ask(f"GET /tables/{first}/par") for _ in range(2)))
        answers.append(await north.ask(f"GET /tables/{second}/par"))
        assert [answer["par"] for answer in answers] == [par] * 3

    with_north(tmp_path, use, counting)
    reading_the_records = [Priority.ANSWER] * 2
    assert searches == reading_the_records + [Priority.BACKGROUND] * (hinted.move_count - 1)
    after_restart = with_north(tmp_path, lambda north: north.ask("GET /history"))
    assert [game["par"] for game in after_restart["games"]] == [par, par]


def test_only_a_finished_solitaire_has_a_par(tmp_path):
    async def use(north):
        await north.ask(f"GET /tables/{await play_at_table(north, recorded('sandman-lapse'), count=3)}/par", status=409)
        await north.ask(f"GET /tables/{await play_at_table(north, missed_run(), given=5)}/par", status=400)
        await north.ask("GET /tables/nothing/par", status=404)

    with_north(tmp_path, use)


def test_each_level_and_kind_has_a_best_and_a_win_beats_any_loss(tmp_path):
    def sandman(level, seed, **options):
        return played_by([level], reverie.load("emlekek", sandman="easy", **options), seed)

    low, high = sorted(
        (game for seed in range(8) if (game := sandman("casual", seed)).winners), key=lambda game: game.scores
    )[:2]
    lost, automatic = recorded("sandman-lapse"), sandman("random", 1, sandman_turn="automatic")
    assert low.scores < high.scores
    assert not lost.winners

    async def use(north):
        async def bests():
            return {best["title"]: (best["table"], best["won"]) for best in (await north.ask("GET /history"))["bests"]}

        first = await play_at_table(north, lost)
        assert await bests() == {"Easy": (first, False)}
        tables = [await play_at_table(north, game) for game in (low, automatic)]
        await play_at_table(north, high, given=high.move_count - 1)
        assert await bests() == {"Easy": (tables[0], True), "Easy, automatic": (tables[1], bool(automatic.winners))}
        [summary] = (await north.ask("GET /history"))["summary"]
        played = [(each["against"], each["won"] + each["lost"]) for each in summary["results"]]
        assert played == [("easy", 3), ("easy, automatic", 1)]
        best, _ = [await play_at_table(north, high) for _ in range(2)]
        assert (await bests())["Easy"] == (best, True)
        await north.ask("DELETE /history")
        assert await bests() == {}

    with_north(tmp_path, use)
