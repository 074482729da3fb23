"""Every explanation that a well-formed move can be refused with, and how the naive rules check that it is true.

A check is given the naive game, the move's words and the pattern's groups.
"""

import re
from itertools import pairwise, permutations

from tests.engine.oracle.emlekek import around, canonical, is_set, rank, share_a_suit


def _named(words):
    return words[1 : words.index("drop")] if "drop" in words else words[1:]


def _tops(game, spaces):
    return [game.up[space][-1] for space in spaces]


def _has_path(spaces, start=()):
    return any(all(b in around(a) for a, b in pairwise([*start, *path])) for path in permutations(spaces))


def _his(game):
    must_play = hasattr(game, "piles") and game.side == 1 and game.phase == "turn"
    return {pile[-1] for pile in game.piles if pile} if must_play else set()


def _items(text):
    return set(re.split(", | or | and ", text))


def _is_run_gap(game, words, first, second):
    high, low = (rank(card) for card in _tops(game, [first, second]))
    between = [card for card in _tops(game, _named(words)) if low < rank(card) < high]
    return high > low and not between and second not in around(first)


def _is_broken_link(game, words, high, low):
    cards = _tops(game, _named(words))
    between = [card for card in cards if card not in (high, low) and rank(low) <= rank(card) <= rank(high)]
    return game.chained and {high, low} <= set(cards) and not between and not share_a_suit(high, low)


def _has_no_chain(game, words, start, rest):
    paths = [[start, *path] for path in permutations(_items(rest))]
    return game.chained and not any(
        all(b in around(a) and share_a_suit(*_tops(game, [a, b])) for a, b in pairwise(path)) for path in paths
    )


def _drops(game, words):
    same = canonical(" ".join(["collect", *_named(words)])) + " drop "
    return {f"drop {move.split()[-1]}" for move in game.legal() if move.startswith(same)}


EMLEKEK = {
    r"the opening flips come first: flip up to (\d) pairs?, or end": lambda g, w, n: (
        g.phase == "opening" and g.flippers.count(g.side) == int(n) and w[0] not in ("flip", "end")
    ),
    r"the Sandman must first play one of his own cards: (.+)": lambda g, w, own: (
        _items(own) == _his(g) and w[0] != "play"
    ),
    r"the Sandman must play one of his own face-up cards: (.+)": lambda g, w, own: (
        _items(own) == _his(g) and w[1] not in _his(g)
    ),
    r"you have already played or discarded this turn.*": lambda g, w: g.phase == "collect" and w[0] != "collect",
    r"after the opening a flip costs a card.*": lambda g, w: g.phase == "turn" and w[0] == "flip",
    r"end follows a play or a discard; to do nothing this turn, pass": lambda g, w: (
        w == ["end"] and "pass" in g.legal()
    ),
    r"(\w+) is not in your hand": lambda g, w, card: g.side == g.to_move and card == w[1] not in g.hands[g.side],
    r"(\w+) is not in the Sandman's hand, and it is his turn": lambda g, w, card: (
        g.side == 1 and card not in g.hands[1]
    ),
    r"(\w+) is not a space of the tableau": lambda g, w, s: s in w and s not in g.layout and not g.up.get(s),
    r"(\w+) is empty and touches no card.*": lambda g, w, s: s in w and not any(map(g.up.get, [s, *around(s)])),
    r"(\w+) is not a pair.*": lambda g, w, s: s == w[-1] and s not in g.pairs(),
    r"(\w+) is named twice.*": lambda g, w, s: _named(w).count(s) > 1,
    r"(\w+) is empty": lambda g, w, s: s in w and not g.up[s],
    r"the Excuse on (\w+) can never be collected": lambda g, w, s: s in w and g.up[s][-1] == "X",
    r"a run or a set needs at least three cards": lambda g, w: len(_named(w)) < 3,
    r"this run ends in several Pawns or Courts, .*: (.+)": lambda g, w, drops: _items(drops) == _drops(g, w),
    r"drop is only for a run that .*": lambda g, w: canonical(" ".join(w[:-2])) in g.legal(),
    r"(\w+) and (\w+) do not touch, and a set follows a path": lambda g, w, a, b: (
        is_set(_tops(g, _named(w))) and b not in around(a) and not _has_path(_named(w))
    ),
    r"no single path of touching spaces .*": lambda g, w: not _has_path(_named(w)),
    r"(\w+) and (\w+) have the same rank.*": lambda g, w, a, b: (
        rank(a) == rank(b) > 0 and {a, b} <= set(_tops(g, _named(w))) and not is_set(_tops(g, _named(w)))
    ),
    r"(\w+) and (\w+) share no suit, and each card must share one with the next": _is_broken_link,
    r"no path of touching spaces leads on from (\w+) through (.+), each sharing a suit with the next": _has_no_chain,
    r"no suit is on all of these cards": lambda g, w: (
        not g.chained
        and not is_set(cards := _tops(g, _named(w)))
        and not set.intersection(*(set(card[1:]) for card in cards))
    ),
    r"(\w+) and (\w+) do not touch, and a run goes .*": _is_run_gap,
    r"no path of touching spaces leads on from (\w+) through (.+)": lambda g, w, s, rest: (
        not _has_path(_items(rest), [s])
    ),
}


def _offers(game, verb):
    return any(move.startswith(verb) for move in game.legal())


def _is_choosing(game):
    return _offers(game, "match") and not _offers(game, "end")


def _owns(game, slot):
    return slot in game.rows[game.to_move]


def _slots(game):
    return {slot: card for row in game.rows for slot, card in row.items()}


MEMORY = {
    r"first lay a card from your hand on (\w+)": lambda g, w, s: _offers(g, "lay") and _owns(g, s) and not _slots(g)[s],
    r"a vote is open .*": lambda g, w: _offers(g, "agree"),
    r"after a set you may only match again, or end": lambda g, w: _offers(g, "end") and w[0] != "match",
    r"no vote is open.*": lambda g, w: w[0] in ("agree", "refuse") and not _offers(g, "agree"),
    r"you may propose only once a turn.*": lambda g, w: w == ["propose"] and _is_choosing(g),
    r"there is no gap to fill.*": lambda g, w: w[0] == "lay" and _is_choosing(g),
    r"end is only for stopping after a set.*": lambda g, w: w == ["end"] and _is_choosing(g),
    r"you must match now: .* (\d) turns? .*": lambda g, w, n: (
        w[0] in ("draw", "replace") and g.must_match(g.to_move) and int(n) == g.patience
    ),
    r"a house rule says that another card .*": lambda g, w: (
        w[0] == "replace" and g.lays_other and not g.hands[g.to_move]
    ),
    r"a house rule says that (\w+), which you .*": lambda g, w, card: card == w[-1] == g.taken,
    r"both piles are empty.*": lambda g, w: w[0] == "draw" and not g.deck and not g.discard,
    r"the discard pile is empty.*": lambda g, w: w[1] == "discard" and not g.discard,
    r"(\w+) is not in your hand": lambda g, w, card: card == w[-1] not in g.hands[g.to_move],
    r"there is no slot (\w+): .*": lambda g, w, s: s in w and s not in _slots(g),
    r"(\w+) is empty": lambda g, w, s: s in w and not _slots(g)[s],
    r"(\w+) is named twice.*": lambda g, w, s: w.count(s) > 1,
    r"(\w+) is not in your row, which is (\w)": lambda g, w, s, row: not _owns(g, s) and _owns(g, f"{row}1"),
    r"(\w+) and (\w+) are both yours.*": lambda g, w, a, b: _owns(g, a) and _owns(g, b),
    r"neither (\w+) nor (\w+) is yours.*": lambda g, w, a, b: not _owns(g, a) and not _owns(g, b),
    r"\w+ is not yours, and your own slot comes first: (.+)": lambda g, w, move: move in g.legal(),
}


def is_true(game_name, oracle, move, explanation):
    for pattern, check in {"emlekek": EMLEKEK, "memory": MEMORY}[game_name].items():
        if found := re.fullmatch(pattern, explanation):
            return check(oracle, move.split(), *found.groups())
    return False
