"""Deal codes: they last for ever, forgive sloppy typing and catch mistakes."""

import random
from pathlib import Path

import pytest

import reverie
from reverie.records.codes import CodeError, Deal, deal_of, read_code, write_code
from tests.support.games import every_variant

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
PINNED = [
    sample
    for name in ("codes-format1.txt", "codes-format2.txt")
    for sample in Path(__file__).with_name(name).read_text(encoding="utf-8").strip().split("\n\n")
]
CODE = PINNED[4].split()[0]


def sealed(body):
    """The checksum as docs/researcher/deals.md gives it."""
    value = int("".join(f"{DIGITS.index(digit):05b}" for digit in body), 2)
    check = (value << 20) % 1_048_573
    return body + "".join(DIGITS[check >> shift & 31] for shift in (15, 10, 5, 0))


@pytest.mark.parametrize("pinned", PINNED, ids=[pinned[:5] for pinned in PINNED])
def test_a_code_keeps_its_meaning(pinned):
    code, *lines = pinned.splitlines()
    game = reverie.replay("\n".join(line for line in lines if ":" in line)).game
    deal = Deal(game, tuple(line for line in lines if ":" not in line))
    assert read_code(code) == deal
    assert write_code(deal) == code
    assert sealed(code.replace("-", "")[:-4]) == code.replace("-", "")


def spelled_out(text):
    """The start of a code in format 2, as docs/researcher/deals.md gives it. The rest is zeros: the cards in order."""
    letters = ["", *"abcdefghijklmnopqrstuvwxyz0123456789?=&-_./%+~"]
    value = sum(letters.index(letter) * len(letters) ** place for place, letter in enumerate(text))
    return sealed("2" + "".join(DIGITS[value >> shift & 31] for shift in reversed(range(0, value.bit_length(), 5))))


def test_format_2_is_as_documented():
    game, moves, _ = read_code(spelled_out("memory?players=3&patience=2"))
    assert game == reverie.load("memory", players=3, patience=2)
    assert moves == (" ".join(["deal", *game.catalogue()["cards"]]),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("memory?jokers=2", "newer Reverie: .* no option 'jokers'"),
        ("memory?patience=12", "newer Reverie: Patience must be"),
        ("memory?patience=", "Patience must be"),
        ("canasta?", "newer Reverie: there is no game 'canasta'"),
        ("memory?patience", "does not describe a deal"),
        ("memory", "does not describe a deal"),
    ],
)
def test_no_part_of_a_code_in_format_2_is_passed_over(text, message):
    with pytest.raises(CodeError, match=message):
        read_code(spelled_out(text))


@every_variant
def test_format_2_is_only_for_what_the_first_release_could_not_play(game):
    is_new = game.house_rules() or game.options.get("layout") == "long-bridge"
    deal = Deal(game, tuple(str(game.new(manual=True).shuffled(seed)) for seed in range(len(game.deals()))))
    assert write_code(deal)[0] == ("2" if is_new else "1")


@pytest.mark.parametrize("house", [{}, {"suits": "chained", "flips": "6-6-6", "bonus": "50-50-50"}])
def test_the_longest_match_on_the_largest_layout_fits(house):
    layout = "/".join(f"{'.' * row}o".ljust(18, ".") for row in range(18))
    game = reverie.load("emlekek", players=4, rounds=100, burst=True, layout=layout, redeal=False, **house)
    deal = Deal(game, tuple(str(game.new(manual=True).shuffled(seed)) for seed in range(100)))
    assert read_code(write_code(deal)) == deal


def test_an_unfinished_game_has_no_code():
    with pytest.raises(ValueError, match="finished"):
        deal_of(reverie.load("emlekek").new(seed=1))


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        f' "{CODE.replace("-", " ")}".\r\n',
        CODE.replace("-", "\u00a0–\u200b\n"),
        CODE.replace("1", "l").replace("0", "O"),
        "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),
        f"Try this: http://192.168.1.5:8737/#/deal/{CODE.replace('-', '%20')}/",
    ],
)
def test_case_spacing_and_look_alikes_do_not_matter(typed):
    assert read_code(typed) == read_code(CODE)


def test_every_slip_of_one_character_is_caught():
    digits = CODE.replace("-", "")
    slips = set()
    for at in range(len(digits)):
        slips |= {digits[:at] + other + digits[at + skip :] for other in ["", *DIGITS] for skip in (0, 1)}
        slips |= {digits[:at] + digits[at : at + 2][::-1] + digits[at + 2 :], digits[: at + 1]}
    for slip in slips - {digits}:
        with pytest.raises(CodeError, match="has a mistake"):
            read_code(slip)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" - ", "Type or paste"),
        (CODE + "U", "no code holds 'U'"),
        ("Emlékek", "no code holds 'É'"),
        ("1" * 5000, "too long"),
        ("1" * 1_000_000, "too long"),
        (sealed("4ABCDEF"), "newer Reverie"),
        (sealed("1" + "Z" * 400), "does not describe a deal"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_code_is_explained(typed, message):
    with pytest.raises(CodeError, match=message):
        read_code(typed)


@pytest.mark.parametrize("options", [{"players": 4}, {"players": 4, "patience": 2}])
def test_a_code_keeps_the_seat_at_the_cost_of_one_character(options):
    game = reverie.load("memory", **options)
    deals = [Deal(game, (str(game.new(seed=1).history[0]),), seat) for seat in range(4)]
    codes = [write_code(deal).replace("-", "") for deal in deals]
    assert list(map(read_code, codes)) == deals
    assert [code[0] for code in codes[1:]] == ["3"] * 3
    assert max(map(len, codes)) <= len(codes[0]) + 1
    with pytest.raises(CodeError, match="does not describe"):
        read_code(write_code(deals[0]._replace(seat=4)))


def test_noise_with_a_good_checksum_is_a_playable_deal_or_refused():
    rng = random.Random(1)
    outcomes = set()
    for _ in range(200):
        try:
            game, moves, _ = read_code(sealed("1" + "".join(rng.choices(DIGITS, k=rng.randrange(1, 60)))))
        except CodeError:
            outcomes.add("refused")
        else:
            game.new(manual=True).play(moves[0])
            outcomes.add("playable")
    assert outcomes == {"refused", "playable"}
