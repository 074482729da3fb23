"""Every lesson against the engine: its moves are legal, and what the coach says is true."""

import re
from typing import NamedTuple

import pytest

from reverie.core import State
from reverie.games import load
from reverie.games.emlekek.rules.cards import CODES, RANK, SUIT_NAMES
from tests.tutorial.lessons import LESSONS

BRACES = re.compile(r"\{(.*?)\}")
RANK_NAMES = {"A": "Ace", "T": "10", "Q": "Queen"}
# What fits the coach on a phone 360 px wide, without pushing the cards down.
LONGEST_TITLE, LONGEST_TEXT = 28, 120

every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


class Moment(NamedTuple):
    """A step, with the game as the step begins and once the learner has moved."""

    step: dict
    seat: int
    before: State
    after: State
    since: int
    """Where the step before began, so that this one can speak of what has just happened."""


def moments(lesson):
    """Play a lesson through, checking that each move is written as the server offers it, and is that side's."""
    state = load(lesson["game"], **lesson["options"], **lesson.get("lessonOptions", {})).new(manual=True)
    for move in lesson["opening"] + lesson.get("played", []):
        state.play(move)
    seat, since = lesson.get("seat", 0), state.move_count
    for step in lesson["steps"]:
        before = state.at(state.move_count)
        for move in step.get("you", []):
            assert state.to_move == seat
            assert move in offered(state)
            state.play(move)
        yield Moment(step, seat, before, state.at(state.move_count), since)
        since = before.move_count
        for move in step.get("north", []):
            assert state.to_move == 1 - seat
            state.play(move)


def offered(state):
    return {preview["move"]: preview for preview in state.view(state.to_move).previews()}


def events(state, seat, since=0):
    return state.view(seat, since=since).as_dict()["events"]


def pointed_cards(moment):
    tops = {
        space["space"]: space["cards"][-1] for space in moment.before.revealed().get("spaces", []) if space["cards"]
    }
    return [tops[word] for word in moment.step.get("point", "").split() if word in tops]


def cards_in_question(moment):
    """Those that the step points at or moves, or else that have just been moved."""
    moved = events(moment.after, moment.seat, moment.before.move_count)
    return pointed_cards(moment) or [card for event in moved if event["kind"] != "turn_up" for card in event["cards"]]


def rank_name(card):
    return RANK_NAMES.get(card[0], card[0])


def score(state, seat):
    hand = state.revealed()["hands"][seat]
    return hand["points"] if "points" in hand and not state.is_over else state.scores[seat]


def is_true(claim, moment):
    state, table = moment.before, moment.before.revealed()
    match claim.split():
        case [suit]:
            cards = cards_in_question(moment)
            return bool(cards) and all(suit in map(SUIT_NAMES.get, card[1:]) for card in cards)
        case ["rank", rank]:
            recent = [card for event in events(state, moment.seat, moment.since) for card in event["cards"]]
            return rank in map(rank_name, cards_in_question(moment) + recent)
        case ["Ace" | "Crown" as rank, worth]:
            return {RANK[CODES.index(card)] for card in pointed_cards(moment) if card[0] == rank[0]} == {int(worth)}
        case ["kept", points]:
            return int(points) == [event["points"] for event in events(state, None) if event["kind"] == "collect"][-1]
        case ["you" | "north" as who, points]:
            return int(points) == score(state, moment.seat if who == "you" else 1 - moment.seat)
        case ["holds" | "lacks" as verb, rank]:
            return (rank in map(rank_name, table["hands"][moment.seat]["cards"])) == (verb == "holds")
        case ["saved", count]:
            return int(count) == len(table["sandman"]["saved"])
        case ["his", count]:
            return int(count) == table["sandman"]["total"]
        case [name, rank]:
            return rank == next(
                rank_name(slot["hidden"]) for row in table["rows"] for slot in row if slot["slot"] == name
            )


def sentences(step):
    return [step[key] for key in ("title", "text", "clue") if key in step]


@every_lesson
def test_the_learner_wins_at_the_last_step(lesson):
    *_, last = moments(lesson)
    assert last.before.is_over
    assert list(last.before.winners) == [last.seat]


@every_lesson
def test_what_the_coach_quotes_is_true(lesson):
    for moment in moments(lesson):
        for sentence in sentences(moment.step):
            assert not re.search(r"\d", BRACES.sub("", sentence)), f"a number outside braces: {sentence}"
            assert [claim for claim in BRACES.findall(sentence) if not is_true(claim, moment)] == [], sentence


@pytest.mark.parametrize("claim", ["kept 12", "you 12", "north 11", "rank 10", "Waves", "lacks 7", "Ace 2"])
def test_a_false_claim_would_be_noticed(claim):
    after_the_first_run = list(moments(LESSONS["emlekek"]))[4]
    assert not is_true(claim, after_the_first_run)


@every_lesson
def test_some_move_is_left_to_find_and_no_true_find_is_refused(lesson):
    unaided = [moment for moment in moments(lesson) if "clue" in moment.step]
    assert unaided
    for moment in unaided:
        moves = offered(moment.before)
        wanted = set(moves[moment.step["you"][0]]["places"])
        assert all(set(each["places"]) <= wanted for each in moves.values() if each["verb"] == "collect")


@every_lesson
def test_nothing_can_be_collected_when_the_table_says_so(lesson):
    for moment in moments(lesson):
        if moment.step.get("you", [""])[0].startswith(("discard", "pass")):
            assert not any(move.startswith("collect") for move in offered(moment.before))


def test_either_card_may_be_dropped_in_the_burst():
    (moment,) = (each for each in moments(LESSONS["burst"]) if "also" in each.step)
    (other,) = moment.step["also"]
    assert other in offered(moment.before)
    moment.before.play(other)
    assert moment.before.revealed()["spaces"] == moment.after.revealed()["spaces"]
    assert score(moment.before, moment.seat) == score(moment.after, moment.seat)


def test_the_run_that_the_sandman_lesson_warns_of_is_fatal():
    (moment,) = (each for each in moments(LESSONS["sandman"]) if each.step.get("you") == ["end"])
    assert offered(moment.before)[f"collect {moment.step['point']}"]["fatal"]


def test_the_sandman_lesson_points_at_the_automatic_sandmans_play():
    (moment,) = (each for each in moments(LESSONS["sandman"]) if "automatic" in each.step["text"])
    table = moment.before.revealed()
    card, space = moment.step["point"].split()
    tops = {each["space"]: each["cards"][-1] for each in table["spaces"] if each["cards"]}
    others = [name for name, top in tops.items() if top not in table["sandman"]["marked"]]
    assert card == next(pair["top"] for pair in table["sandman"]["pairs"] if pair["top"])
    assert space == max(others, key=lambda name: RANK[CODES.index(tops[name])])


@every_lesson
def test_steps_are_brief_and_can_be_bookmarked_by_title(lesson):
    titles = [step["title"] for step in lesson["steps"]]
    assert len(set(titles)) == len(titles)
    for step in lesson["steps"]:
        title, *texts = (BRACES.sub(lambda found: found[1].split()[-1], each) for each in sentences(step))
        assert len(title) <= LONGEST_TITLE, title
        assert all(len(text) <= LONGEST_TEXT for text in texts), texts
