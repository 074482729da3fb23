"""Emlékek's sampled positions, its quick turn finder, and how its bots think."""

from pathlib import Path

import pytest

import reverie
from reverie import CHANCE
from reverie.bots.hints import hint
from reverie.bots.review import played
from reverie.bots.review.attempts import turn_goes_on
from reverie.bots.review.lapses import recall_test
from reverie.contracts.tactics import HumanLimits, tactics_of
from reverie.core import derive_seed
from reverie.core.bits import members
from reverie.core.chance import RandomStream
from reverie.games.emlekek.rules.cards import CODES, RANK, points
from reverie.games.emlekek.rules.moves import PLAY, Collect
from reverie.games.emlekek.rules.position import TURN
from reverie.games.emlekek.tactics.turns import TurnFinder
from reverie.text import english
from tests.review.planted import played_by
from tests.support.games import DECKTET, VARIANTS, emlekek, play, positions

OURS = {label: game for label, game in VARIANTS.items() if game.name == "emlekek"}
RUN = "c1=CM b2=8MS a3=6MW a4=5ML b5=AM"
LONG_RUN = (
    "c1=CM b2=9MS a3=8MS a4=7ML b5=6MW c6=5ML d5=AM "
    "c2=AK d2=2WL b3=CY c3=3SK d3=CL e3=AY b4=2SY c4=CW d4=AL e4=CS c5=CK"
)
every_emlekek = pytest.mark.parametrize("game", OURS.values(), ids=OURS)


def samples(state, seat, count=30):
    rng = RandomStream(derive_seed(state.move_count))
    return [tactics_of(state.game).sample_position(state.view(seat), rng) for _ in range(count)]


def revealed(game, position):
    return game.sight_json(game.sight(position, range(game.players), True))


def hidden(game, position, name):
    return next(space["hidden"] for space in revealed(game, position)["spaces"] if space["space"] == name)


def all_cards(position):
    cards = [card for space in range(position.tableau.board.size) for card in position.tableau.stack(space)]
    cards += [card for hand in position.hands for card in members(hand)] + members(position.discarded)
    saved = position.marked() & position.collected & ~position.discarded
    return sorted(
        CODES[c] for c in [*cards, *position.burst_cards, *members(saved), *members(getattr(position, "unplayed", 0))]
    )


@every_emlekek
@pytest.mark.parametrize("style", ["eager", "varied"])
def test_samples_conserve_cards_and_reproduce_the_view(game, style):
    for state in positions(game, seed=5, style=style):
        if state.to_move in (CHANCE, None):
            continue
        for seat in range(game.players):
            view = state.view(seat)
            for position in samples(state, seat, 2):
                assert game.sight(position, [seat]) == view.sight
                assert seat != state.to_move or tuple(position.legal_moves()) == view.legal_moves
                cards = all_cards(position)
                if game.options["burst"]:
                    assert (len(set(cards)), len(cards), "X" in cards) == (44, 44, True)
                else:
                    assert cards == sorted(DECKTET)


@every_emlekek
def test_samples_vary(game):
    state = game.new(seed=1)
    assert len({str(revealed(game, position)) for position in samples(state, 0)}) == 30


def test_a_card_seen_going_under_is_there_in_every_sample():
    state = play(emlekek(up="c3=7SK"), "flip c3")
    assert {hidden(state.game, position, "c3") for position in samples(state, 0)} == {"7SK"}
    assert len({hidden(state.game, position, "c4") for position in samples(state, 0)}) > 5


def test_a_rivals_hand_is_tracked_but_for_what_it_discarded_unseen():
    state = play(emlekek(up=RUN), "end", "collect c1 b2 a3 a4 b5")

    def hands():
        return {frozenset(CODES[card] for card in members(position.hands[0])) for position in samples(state, 1, 100)}

    assert hands() == {frozenset({"8MS", "6MW", "5ML"})}
    play(state, "pass", "discard 6MW", "end")
    assert hands() == {frozenset(pair) for pair in (("8MS", "6MW"), ("8MS", "5ML"), ("6MW", "5ML"))}
    play(state, "pass", "play 5ML c3", "end")
    assert hands() == {frozenset({"8MS"}), frozenset({"6MW"})}


def gain(position, move):
    if isinstance(move, Collect):
        return position.points_kept(move)
    if move.verb != PLAY:
        return 0
    after = position.copy()
    after.apply(move)
    return max(gain(after, following) for following in after.legal_moves()) - RANK[move.card]


@pytest.mark.parametrize(
    "label",
    ["emlekek", "emlekek-castle", "emlekek-bridge", "emlekek-burst", "emlekek-chained", "emlekek-chained-burst"],
)
def test_the_turn_finder_finds_as_much_as_trying_every_legal_turn(label):
    compared = 0
    for seed in range(6):
        for state in positions(OURS[label], seed):
            if state.to_move in (CHANCE, None) or (position := samples(state, state.to_move, 1)[0]).phase != TURN:
                continue
            finder = TurnFinder(position.tableau, None)
            finder.keep = list(RANK)
            best = finder.best_turn(position.tableau, position.hands[position.side], False, 0)
            assert (best.worth if best else 0) == max(gain(position, move) for move in position.legal_moves())
            compared += best is not None and best.then is not None
    assert compared


def test_lower_levels_overlook_long_paths_but_never_pass_up_a_short_one():
    view = play(emlekek(up=LONG_RUN), "end").view(0)

    def lengths(level):
        return [len(str(reverie.bot(level, seed=seed).choose(view)).split()) - 1 for seed in range(200)]

    novice, casual = lengths("novice"), lengths("casual")
    assert min(novice) >= 3
    assert sum(novice) < sum(casual) < 7 * 200


@pytest.fixture
def buried_nine():
    """Seat 0 holds a 2, and saw the 9 that a long run needs go under b2."""
    up = "c1=CM b2=9MS a3=8MS a4=7ML b5=6MW e3=3SK e4=2SY d5=AS b3=AW c2=AK d2=CY c4=AY b4=CK c3=2WL d3=9LK d4=8WL"
    state = emlekek(up=f"{up} c5=5YK c6=3MW", down="b2=AL e3=4MS e4=6SY d5=CS", rounds=3)
    return play(state, "flip b2", "collect e3 e4 d5", "pass")


def test_a_remembered_card_is_flipped_back_and_a_forgotten_one_is_not(buried_nine):
    view, tactics = buried_nine.view(0), tactics_of(buried_nine.game)
    sharp, blank = HumanLimits(1e9, 1e9, 0, 1, seed=1), HumanLimits(1e-9, 1, 0, 1, seed=1)
    assert str(tactics.quick_move(view, sharp, RandomStream(1))) == "discard 2SY flip b2"
    assert "flip" not in str(tactics.quick_move(view, blank, RandomStream(1)))


def test_a_missed_flip_is_a_lapse_of_memory(buried_nine):
    flipped, passed = (recall_test(played.play(buried_nine.copy(), move)) for move in ("discard 2SY flip b2", "pass"))
    assert (flipped["remembered"], passed["remembered"]) == (True, False)
    assert english(passed["text_phrase"]).startswith("On move 2, 9MS was seen going under b2. Flipping it back gains")


def test_a_hints_reason_has_the_real_numbers():
    state = play(emlekek(up=LONG_RUN), "end")
    advice = hint(state.view(0))
    preview = next(preview for preview in state.view(0).previews() if preview["move"] == advice.moves[0])
    assert english(advice.reason_phrase).startswith(f"That keeps {preview['points']} points. It leaves ")


@pytest.mark.parametrize("level", ["novice", "casual", "strong"])
def test_no_level_throws_away_a_sandmans_card(level):
    game = reverie.load("emlekek", sandman="expert")
    for seed in range(8):
        state, bot = game.new(seed=seed), reverie.bot(level, seed=seed, effort=0.3)
        while not state.is_over:
            state.play(bot.choose(state.view(0)))
        assert state.ending.reason != "sandman_discarded"


def test_master_keeps_its_points_when_it_finds_no_way_to_beat_the_automatic_sandman():
    state = reverie.replay((Path(__file__).parent / "sandman-out-of-reach.txt").read_bytes())
    held = points(samples(state, 0, 1)[0].hands[0])
    while not state.is_over:
        state.play(reverie.bot("master", seed=1).choose(state.view(0)))
    assert not state.winners
    assert state.scores[0] >= held > 0


@pytest.mark.parametrize("level", ["1", "novice", "casual"])
def test_a_quick_bot_mostly_gives_up_against_the_automatic_sandman_before_its_hand_is_spent(level):
    game = reverie.load("emlekek", sandman="normal", sandman_turn="automatic")
    ends = [played_by([level], game, seed) for seed in range(40)]
    lost = [end.scores[0] for end in ends if not end.winners]
    assert sum(points > 0 for points in lost) > 0.7 * len(lost) > 0


def can_win_at_once(state):
    """By trying every turn that flips nothing, in the real game."""
    start = state.view(state.to_move)
    for move in start.legal_moves:
        if "flip" not in str(move):
            after = play(state.copy(), move)
            if after.is_over and after.winners == [start.seat]:
                return True
            if turn_goes_on(after, start) and can_win_at_once(after):
                return True
    return False


@pytest.mark.parametrize(
    "options", [{"sandman": "easy"}, {"sandman": "easy", "sandman_turn": "automatic"}, {"rounds": 1}], ids=str
)
def test_master_takes_any_win_that_is_there_at_once_however_little_it_searches(options):
    master, found = reverie.bot("master", seed=1, effort=0.001), 0
    for seed in range(8):
        game = played_by(["casual"] * 2, reverie.load("emlekek", **options), seed)
        for number in range(game.move_count - 3, game.move_count):
            state = game.at(number)
            view = state.view(state.to_move)
            # What a rival holds after a discard is unknown, so a win that depends on it is not sure.
            is_all_known = not any(tactics_of(state.game).knowledge(view).suspects)
            if is_all_known and can_win_at_once(state):
                assert play(state, *master.plan(view)).winners == [view.seat]
                found += 1
    assert found >= 3
