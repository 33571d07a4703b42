import codecs

import pytest

from spider import Deal, IllegalMoveError, Move, NotationError
from spider.rules.record import MAX_MOVES, MAX_RECORD_BYTES, Record

PLAIN = "spider.4.hello 1-6 8-5 deal"


@pytest.mark.parametrize(
    ("text", "canonical"),
    [("3-7", "3-7"), ("3-7x1", "3-7"), ("10-2X13", "10-2x13"), (" DEAL\n", "deal")],
)
def test_moves_read(text, canonical):
    assert str(Move.parse(text)) == canonical


@pytest.mark.parametrize(
    "text", ["", "3", "3-", "0-7", "3-07", "3-7x0", "3-7x", "3 - 7", "\u0663-7", "9" * 5000 + "-1"]
)
def test_malformed_moves(text):
    with pytest.raises(NotationError, match="is not a move") as caught:
        Move.parse(text)
    assert len(str(caught.value)) < 120


def test_deal_ids_ignore_case_and_surrounding_space():
    assert str(Deal.parse("\u00a0 Spider.4.HELLO\n")) == "spider.4.hello"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("spider.4", "VARIANT.SUITS.SEED"),
        ("klondike.4.a", '"klondike" is not a game here'),
        ("spider.3.a", '1, 2 or 4 suits, not "3"'),
        ("spider.04.a", 'not "04"'),
        ("tarantula.2.a", 'with 4 suits, not "2"'),
        ("spider.4.", "this one has 0"),
        ("spider.4." + "a" * 65, "this one has 65"),
        ("spider.4.a.b", 'character 2 of the seed is "."'),
        ("spider.4.a\nb", r'character 2 of the seed is "\\n"'),
        ("spider.4.\u212a", "character 1 of the seed"),
    ],
)
def test_malformed_deal_ids(text, cause):
    with pytest.raises(NotationError, match=cause):
        Deal.parse(text)


@pytest.mark.parametrize(
    "data",
    [
        b"SPIDER.4.Hello\r\n\r\n1-6,8-5x1,\tDeal\r\n",
        b"# caf\xe9\rspider.4.hello\xa01-6 # 9-9\r8-5 deal",
        codecs.BOM_UTF8 + PLAIN.encode(),
        PLAIN.replace(" ", "\u00a0").encode(),
        PLAIN.replace(" ", "\u202f\u200b").encode(),
        *(PLAIN.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
    ],
)
def test_records_read_the_same_however_saved(data):
    assert str(Record.from_bytes(data)) == PLAIN


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing\n", "the record is empty"),
        ("\n\n1-6", "line 3: bad deal id"),
        ("spider.4.hello 1-6\r\n8_5", 'line 2, move 2: "8_5" is not a move'),
    ],
)
def test_malformed_records_name_the_place(text, message):
    with pytest.raises(NotationError, match=message):
        Record.parse(text)


def test_an_illegal_move_names_its_place_and_rule():
    with pytest.raises(IllegalMoveError, match=r"line 2, move 2 \(1-1\): Cards must move"):
        Record.parse("spider.4.hello 1-6\n1-1").positions()


def test_limits():
    longest = "spider.4.hello" + " 1-2" * MAX_MOVES
    assert len(Record.parse(longest).moves) == 20_000
    with pytest.raises(NotationError, match="at most 20,000 moves"):
        Record.parse(longest + " 1-2")
    with pytest.raises(NotationError, match="at most 8 MB"):
        Record.from_bytes(b" " * (MAX_RECORD_BYTES + 1))
