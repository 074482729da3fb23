"""A finished deal goes to a friend."""

import pytest

from reverie.games import load
from reverie.records.codes import Deal, read_code, write_code
from tests.personal.playing import answer, refusal


def deals_at(visitor, table):
    record = visitor.get(f"/api/tables/{table['id']}/record").text
    return [line for line in record.splitlines() if line.startswith("deal")]


def test_a_friend_gets_every_round_of_a_match_against_any_bot(north, south, shared_server):
    table = north.open("emlekek", "person", "random", options={"rounds": 3, "layout": "castle", "burst": True})
    north.connect(table).finish()
    deal = answer(north.get(f"/api/tables/{table['id']}/deal"))
    assert deal["url"] == f"{shared_server.url}/#/deal/{deal['code']}"
    assert answer(south.post("/api/deals/check", json={"code": deal["url"].lower()})) == deal
    seats = [{"kind": "bot", "level": "novice"}, {"kind": "person"}]
    again = answer(south.post("/api/deals/open", json={"code": deal["code"], "seats": seats}), 201)
    south.connect(again).finish()
    assert again["options"] == table["options"]
    assert len(deals_at(north, table)) == 3
    assert deals_at(south, again) == deals_at(north, table)


def test_a_code_or_link_seats_the_friend_where_the_sender_sat(north, south):
    table = north.open("emlekek", "random", "person", options={"rounds": 1})
    north.connect(table).finish()
    deal = answer(north.get(f"/api/tables/{table['id']}/deal"))
    assert (deal["seat"], deal["url"].partition("/#")[2]) == (1, f"/deal/{deal['code']}")
    assert answer(south.post("/api/deals/check", json={"code": deal["url"].upper()})) == deal
    released_link = f"/#/deal/{write_code(read_code(deal['code'])._replace(seat=0))}?seat=1"
    requests = [{"code": code} for code in (deal["url"], deal["code"], released_link)]
    requests.append({"code": deal["code"], "seat": 0})
    seats = [answer(south.post("/api/deals/open", json=each), 201)["yours"] for each in requests]
    assert seats == [[1], [1], [1], [0]]
    assert "no such seat" in refusal(south.post("/api/deals/open", json={"code": deal["code"], "seat": 2}))[1]


def test_everyone_is_told_that_the_deal_is_prepared(north, south):
    game = load("memory")
    deal = str(game.new(seed=4).history[0])
    request = {"code": write_code(Deal(game, (deal,))), "seats": [{"kind": "person"}, {"kind": "friend"}]}
    table = answer(north.post("/api/deals/open", json=request), 201)
    assert (table["prepared"], table["origin"], south.join(table)["prepared"]) == (True, None, True)
    assert set(south.connect(table).prompt["row"]["cards"]) == set(deal.split()[2:21:2])


@pytest.mark.parametrize("route", ["check", "open"])
def test_a_mistyped_code_opens_nothing(north, route):
    code, message = refusal(north.post(f"/api/deals/{route}", json={"code": "12345-67890"}))
    assert code == "invalid"
    assert "mistake" in message
    assert answer(north.get("/api/tables"))["tables"] == []
