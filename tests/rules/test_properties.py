import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spider import Deal, IllegalMoveError, Move, Position
from spider.rules.cards import ordered_deck
from spider.rules.move import DEAL
from spider.rules.record import Record
from spider.rules.variants import VARIANTS

seeded = settings(derandomize=True, deadline=None, max_examples=20, database=None)
every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))


def random_game(data, variant):
    suits = data.draw(st.sampled_from(variant.suit_counts))
    deal = Deal(variant, suits, data.draw(st.from_regex(r"[a-z0-9-]{1,64}", fullmatch=True)))
    chooser = data.draw(st.randoms(use_true_random=True))
    position, moves = deal.start(), []
    for _ in range(data.draw(st.integers(0, 150))):
        if legal := position.legal_moves():
            moves.append(chooser.choice(legal))
            position = position.play(moves[-1])
    return Record(deal, tuple(moves))


@every_variant
@seeded
@given(st.data())
def test_cards_are_conserved(variant, data):
    record = random_game(data, variant)
    deck = Counter((str(c), c.serial) for c in ordered_deck(variant.runs, record.deal.suits))
    for position in record.positions():
        piles = [position.stock, *position.runs, *(c.down + c.up for c in position.columns)]
        assert Counter((str(card), card.serial) for pile in piles for card in pile) == deck


@every_variant
@seeded
@given(st.data())
def test_a_move_plays_if_and_only_if_it_is_listed(variant, data):
    position = random_game(data, variant).positions()[-1]
    places = range(-1, variant.columns + 1)
    counts = range(max(map(len, position.columns)) + 2)
    played = set()
    for move in {DEAL, *(Move(s, t, n) for s in places for t in places for n in counts)}:
        try:
            position.play(move)
        except IllegalMoveError as error:
            assert str(error).endswith(".")
        else:
            played.add(move)
    assert Counter(position.legal_moves()) == Counter(played)


@every_variant
@seeded
@given(st.data())
def test_notation_and_dicts_round_trip(variant, data):
    record = random_game(data, variant)
    assert Record.parse(str(record)) == record
    position = record.positions()[-1]
    assert Position.from_dict(json.loads(json.dumps(position.to_dict()))) == position
    assert all(Move.parse(str(move)) == move for move in position.legal_moves())
