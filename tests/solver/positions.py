"""Positions for the solver's tests, and searches by the rules engine alone to check it against."""

import random
from dataclasses import replace

from spider import Deal, Position
from spider.rules.cards import RUN_LENGTH, ordered_deck
from spider.rules.column import Column
from spider.rules.variants import VARIANTS


def wander(deal, moves, seed=0):
    """The positions and moves of a game played at random."""
    dice, positions, played = random.Random(seed), [Deal.parse(deal).start()], []
    while len(played) < moves and (legal := positions[-1].legal_moves()):
        played.append(dice.choice(legal))
        positions.append(positions[-1].play(played[-1]))
    return positions, played


def small_position(variant_id, seed, stock=0):
    """Two or three runs' cards, scattered over every column, with the other runs gone."""
    dice, variant = random.Random(seed), VARIANTS[variant_id]
    suits = dice.choice(variant.suit_counts)
    deck = ordered_deck(variant.runs, suits)
    kept = RUN_LENGTH * (2 if variant.columns < 10 else 3)
    cards = dice.sample(deck[:kept], kept)
    gone = tuple(
        tuple(reversed(deck[start : start + RUN_LENGTH]))
        for start in range(kept, len(deck), RUN_LENGTH)
    )
    columns = []
    for index in range(variant.columns):
        pile = cards[stock + index :: variant.columns]
        down = dice.randrange(len(pile)) if any(variant.hidden) else 0
        columns.append(Column(tuple(pile[:down]), tuple(pile[down:])))
    return Position(variant, suits, tuple(columns), tuple(cards[:stock]), gone)


def reshuffled(position, seed):
    """The same to a player's eye, with the unseen cards in another order."""
    unseen = [*position.stock, *(card for column in position.columns for card in column.down)]
    random.Random(seed).shuffle(unseen)
    columns = tuple(
        Column(tuple(unseen.pop() for _ in column.down), column.up) for column in position.columns
    )
    return replace(position, columns=columns, stock=tuple(unseen))


def brute_force(start, is_goal, limit):
    """Whether any moves reach a goal, or None if that takes more than `limit` moves to learn."""
    seen, waiting = {(start.columns, start.stock)}, [start]
    while waiting:
        position = waiting.pop()
        for move in position.legal_moves():
            after = position.play(move)
            if is_goal(after):
                return True
            limit -= 1
            if limit < 0:
                return None
            if (after.columns, after.stock) not in seen:
                seen.add((after.columns, after.stock))
                waiting.append(after)
    return False


def play_out(position, moves):
    for move in moves:
        position = position.play(move)
    return position
