"""What a run keeps is decided in one place. Change it there, and previews, events, bots, hints and puzzles follow."""

import json
import os
import subprocess
import sys
from pathlib import Path

import reverie
from reverie.bots.hints import hint
from reverie.games.emlekek.puzzles.turns import position_of, reply
from reverie.text import english
from tests.support.builds import copy_interpreted
from tests.support.games import emlekek, legal, play

RULE = "return bit(first_card) | bit(last_card)"
KEEPING_THE_TOP_CARD = "return bit(last_card)"
# Two runs that cross at the Ace, so that only one can be had. The rest of the row offers nothing.
ROW = (
    "a1=CM b1=3MW c1=AM d1=4MS e1=5ML f1=CK g1=AS h1=CW i1=AL j1=CY k1=AW l1=CS m1=AY n1=CL o1=AK p1=2SY q1=9LK r1=6MW"
)
FROM_THE_CROWN, FROM_THE_FIVE = "collect a1 b1 c1", "collect e1 d1 c1"


def outcomes():
    state = play(emlekek(ROW, layout="o" * 18), "end")
    assert sorted(legal(state, "collect")) == [FROM_THE_CROWN, FROM_THE_FIVE]
    view = state.view(0)
    after = play(state.copy(), FROM_THE_CROWN).view(0, since=state.move_count)
    advice = hint(view)
    return {
        "hand": after.table["hands"][0]["points"],
        "preview": next(each["points"] for each in view.previews() if each["move"] == FROM_THE_CROWN),
        "event": after.events[0]["points"],
        "bot": str(reverie.bot("casual", seed=1).choose(view)),
        "hint": [advice.moves[0], english(advice.reason_phrase)],
        "puzzle": str(reply(position_of(state)).moves[0]),
    }


def test_everything_follows_a_change_to_what_a_run_keeps(tmp_path):
    copy_interpreted(tmp_path)
    rules = tmp_path / "reverie/games/emlekek/rules/runs.py"
    source = rules.read_text(encoding="utf-8")
    assert source.count(RULE) == 1
    rules.write_text(source.replace(RULE, KEEPING_THE_TOP_CARD), encoding="utf-8")
    paths = os.pathsep.join(map(str, [tmp_path, Path(__file__).parents[2]]))
    command = [sys.executable, "-m", "tests.engine.test_one_rule"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    changed = json.loads(done.stdout)

    assert (changed["hand"], changed["preview"], changed["event"]) == (13, 13, 13)
    assert (changed["bot"], changed["hint"][0], changed["puzzle"]) == (FROM_THE_CROWN,) * 3
    assert "keeps 13 points" in changed["hint"][1]


def test_under_the_real_rule_the_other_run_is_better():
    usual = outcomes()
    assert (usual["hand"], usual["preview"], usual["event"]) == (3, 3, 3)
    assert (usual["bot"], usual["puzzle"]) == (FROM_THE_FIVE,) * 2


if __name__ == "__main__":
    print(json.dumps(outcomes()))
