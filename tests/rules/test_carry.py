from collections import deque

import pytest

from spider import IllegalMoveError, Move
from spider.rules.carry import carriable, carry
from tests.tables import table

MIXED = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]
BLOCKERS = ["AH", "AH", "AD", "AD", "AC", "AC", "AS", "AS"]


def mixed_pile(pieces, spares, under=""):
    position = table(f"{under} {' '.join(MIXED[:pieces])}", "KS", *BLOCKERS[: 8 - spares])
    return position, Move(0, 1, pieces)


def after(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def fewest_by_brute_force(position, goal):
    usable = {0, 1, *position.empty_columns}
    fixed = {position.columns[1].up[0], *position.columns[0].up[:1]} - set(goal[1].up[1:])
    queue, seen = deque([position]), {position.columns}
    while (position := queue.popleft()).columns != goal:
        for move in position.legal_moves():
            lead = position.columns[move.source].up[-move.count]
            if {move.source, move.target} <= usable and lead not in fixed:
                following = position.play(move)
                if following.columns not in seen:
                    seen.add(following.columns)
                    queue.append(following)
    return position.moves


@pytest.mark.parametrize(
    ("pieces", "spares", "under", "moves"),
    [
        (1, 0, "", 1),
        (2, 1, "", 3),
        (3, 2, "", 5),
        (4, 2, "", 9),
        (4, 3, "", 7),
        (8, 3, "2C", 27),
        (8, 3, "", 25),
        (12, 4, "2C", 41),
        (12, 7, "", 31),
    ],
)
def test_carries_the_pile_in_the_fewest_moves(pieces, spares, under, moves):
    position, move = mixed_pile(pieces, spares, under)
    end = after(position, carry(position, move))
    assert [str(card) for card in end.columns[1].up] == ["KS", *MIXED[:pieces]]
    assert end.columns[2:] == position.columns[2:]
    assert (end.moves, end.score) == (moves, 500 - moves)


@pytest.mark.parametrize("under", ["", "2C"])
@pytest.mark.parametrize(("pieces", "spares"), [(2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_no_shorter_way_exists(pieces, spares, under):
    position, move = mixed_pile(pieces, spares, under)
    end = after(position, carry(position, move))
    assert end.moves == fewest_by_brute_force(position, end.columns)


@pytest.mark.parametrize(
    ("pieces", "spares", "message"),
    [
        (2, 0, "2 pieces takes 1 spare empty column, and there are none"),
        (3, 1, "3 pieces takes 2 spare empty columns, and there is 1"),
        (5, 2, "5 pieces takes 3 spare empty columns, and there are 2"),
    ],
)
def test_says_how_much_room_is_lacking(pieces, spares, message):
    with pytest.raises(IllegalMoveError, match=message):
        carry(*mixed_pile(pieces, spares))


def test_runs_in_suit_travel_as_one_piece():
    position = table("9S 8S 7H 6H 5H", "TD", *BLOCKERS[:7])
    assert carriable(position, 0) == 5
    assert list(map(str, carry(position, Move(0, 1, 5)))) == ["1-10x3", "1-2x2", "10-2x3"]


def test_an_empty_target_is_not_spare_room():
    position = table("KD 9S 8H", "TD", *BLOCKERS[:7])
    with pytest.raises(IllegalMoveError, match="there are none"):
        carry(position, Move(0, 9, 2))


def test_the_usual_rules_still_refuse():
    position = table("KD 9S 8H", "JD", "AS")
    with pytest.raises(IllegalMoveError, match="9 of spades cannot go on the Jack"):
        carry(position, Move(0, 1, 2))
    with pytest.raises(IllegalMoveError, match="run down in one suit"):
        carry(position, Move(0, 5, 3))
