"""What could ever be collected against the Sandman, which tells master the games that are lost already."""

import pytest

import reverie
from reverie.core.bits import mask_of, members
from reverie.games.emlekek.rules.cards import BASIC_CARDS, CODES
from reverie.games.emlekek.rules.position import TURN
from reverie.games.emlekek.tactics.player import lookahead_for
from reverie.games.emlekek.tactics.search.masking import masked
from reverie.games.emlekek.tactics.search.network import trained_network
from reverie.games.emlekek.tactics.search.sandman_reach import NEVER, Reach


def cards(codes):
    return [CODES.index(code.lstrip("*")) for code in codes]


def laid_out(stacks, hand, suits="shared"):
    """A position with all his cards out, and its unseen cards.

    Stacks are listed from the top down. A star marks a card of his, and brackets one that is face down and unseen.
    """
    position = reverie.load("emlekek", sandman="expert", sandman_turn="automatic", suits=suits).start()
    tableau, unseen, in_play = position.tableau, [], hand.split()
    for name, stack in stacks.items():
        space, codes = tableau.board.names.index(name), stack.split()[::-1]
        if codes[0].startswith("("):
            codes[0] = codes[0].strip("()")
            unseen.append(codes[0])
            tableau.put_pair(space, *cards(codes[:2]))
        for card in cards(codes[2:] if "(" in stack else codes):
            tableau.put(space, card)
        in_play += codes
    position.phase, position.to_move, position.hands[0] = TURN, 0, mask_of(cards(hand.split()))
    position.own = mask_of(cards(code for code in in_play if code.startswith("*")))
    position.discarded = BASIC_CARDS & ~mask_of(cards(in_play))
    return masked(position, mask_of(cards(unseen))), mask_of(cards(unseen))


def stages(position, unseen):
    reach = Reach(position)
    reach.work_out(position, unseen)
    return {CODES[card]: reach.stage_of(card) for card in members(position.own)}


@pytest.mark.parametrize(
    ("stacks", "hand", "expected"),
    [
        pytest.param({"b1": "*9LK"}, "CL AL", {"9LK": 0}, id="both ends in hand"),
        pytest.param({"b1": "*9LK"}, "CL AK", {"9LK": NEVER}, id="ends of different suits"),
        pytest.param({"b1": "*9LK CL"}, "AL", {"9LK": NEVER}, id="his Crown is under the card itself"),
        pytest.param({"b1": "*9LK", "c1": "CL"}, "AL", {"9LK": 0}, id="the Crown is beside it"),
        pytest.param({"b1": "*9LK", "e3": "CL"}, "AL", {"9LK": NEVER}, id="the Crown is far off"),
        pytest.param({"b1": "*9LK", "e3": "CL"}, "AL CM CS", {"9LK": 1}, id="a set would fetch the Crown"),
        pytest.param({"b1": "*8WL", "c1": "*9LK", "d1": "CL"}, "AL", {"8WL": 0, "9LK": 0}, id="a run through two"),
        pytest.param({"b1": "*9LK", "c1": "*5SW CL"}, "AL AS CS", {"5SW": 0, "9LK": 1}, id="one uncovers the end"),
        pytest.param(
            {"b1": "*9LK CS", "c1": "*9MS CL"}, "AL AS", {"9LK": NEVER, "9MS": NEVER}, id="each on the other's"
        ),
        pytest.param({"b1": "*CM", "d1": "CS"}, "CL", {"CM": 0}, id="a card from the hand bridges a set"),
        pytest.param({"b1": "*CM", "e3": "CS"}, "CL", {"CM": NEVER}, id="the gap is too wide to bridge"),
    ],
)
def test_a_card_of_his_is_within_reach_only_if_what_it_needs_can_be_brought_to_it(stacks, hand, expected):
    assert stages(*laid_out(stacks, hand)) == expected


def test_chained_suits_let_a_run_change_suit_at_his_card():
    assert stages(*laid_out({"b1": "*9LK"}, "CL AK", suits="chained")) == {"9LK": 0}


def test_an_unseen_card_helps_only_where_one_lies_and_only_if_it_is_counted_on():
    position, unseen = laid_out({"b1": "*9LK", "c1": "2SY (CL)"}, "AL")
    assert (stages(position, unseen), stages(position, 0)) == ({"9LK": 0}, {"9LK": NEVER})
    assert stages(*laid_out({"b1": "*9LK", "e3": "2SY (CL)"}, "AL")) == {"9LK": NEVER}


def test_master_gives_no_chance_to_a_game_whose_only_end_is_out_of_reach():
    def chance(space):
        position, unseen = laid_out({"b1": "*9LK", space: "CL"}, "AL 4WL")
        return lookahead_for(position, trained_network("automatic_sandman")).estimate(position, unseen).result

    assert chance("e3") == 0 < chance("c1")
